// Rates sixteen drops at once. Private to rating.cpp, which checks the processor first.
#pragma once

#include "search/bots/rating.hpp"

#if defined(__x86_64__) && defined(__GNUC__)
#define MINOLAB_RATING_AVX2

namespace minolab::bots {

/// Above this many rows, the counts kept in single bytes could overflow.
inline constexpr int kMaxLaneRows = 31;

/// Needs `drops.lanes`, and a stack no higher than `kMaxLaneRows` with the piece on top.
void rateInLanes(const Field& field, const Stack& stack, const Drops& drops, const Weights& weights,
                 Ratings& ratings);

}  // namespace minolab::bots

#endif
