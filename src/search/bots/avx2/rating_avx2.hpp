// The vector path of rating.cpp, and private to it.
#pragma once

#include "search/bots/rating.hpp"

#if defined(__x86_64__) && defined(__GNUC__)
#define MINOLAB_RATING_AVX2

namespace minolab::bots {

/// Above this many rows, the counts kept in single bytes could overflow.
inline constexpr int kMaxLaneRows = 31;

inline bool suitsLanes(const Stack& stack, const Drops& drops) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           !drops.groups.empty() && stack.height + drops.longestSide <= kMaxLaneRows;
}

/// These two need `suitsLanes`.
void rateInLanes(const Field& field, const Stack& stack, const Drops& drops, const Weights& weights,
                 Ratings& ratings);
BestDrop bestInLanes(const Field& field, const Stack& stack, const Drops& drops,
                     const Weights& weights);

}  // namespace minolab::bots

#endif
