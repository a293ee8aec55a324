// How good each drop of a piece is: a weighted sum of features of the board that it leaves.
#pragma once

#include "search/bots/drops.hpp"

namespace minolab::bots {

/// docs/lab.md defines each. All but the first two describe the board after rows clear.
template <class Number>
struct FeaturesOf {
    Number landing{};  ///< In half rows.
    Number eroded{};
    Number rowTransitions{};
    Number columnTransitions{};
    Number holes{};
    Number wells{};
    Number holeDepth{};
    Number rowsWithHoles{};

    bool operator==(const FeaturesOf&) const = default;
};

using Features = FeaturesOf<int>;
/// In thousandths. Whole numbers make every processor choose the same move.
using Weights = FeaturesOf<std::int16_t>;
using Rating = std::int32_t;

inline constexpr Weights kDellacherieWeights{-500, 1000, -1000, -1000, -4000, -1000, 0, 0};
inline constexpr Weights kBctsWeights{-6315, 6602, -9216, -19774, -13083, -10487, -1612, -24041};

/// A drop that sticks out above the safe rows is rated this, less the row above its top.
inline constexpr Rating kLosing = -1'000'000'000;

/// By a drop's place in its list.
struct Ratings {
    alignas(32) std::array<Rating, kMaxDrops> values{};
    alignas(32) std::array<std::uint16_t, kMaxDrops> bottomRows{};  ///< Where each comes to rest.
    int best = 0;                                                   ///< The first of the highest.
};

/// Of `shape` locked with the bottom left of its cells at `corner`, inside the board.
Features featuresOf(const Field& field, Stack stack, const blocks::Shape& shape, Point corner);

/// Takes the fastest path that the board and the processor allow. `drops.list` is not empty.
void rate(const Field& field, const Stack& stack, const Drops& drops, const Weights& weights,
          Ratings& ratings);

/// The same ratings, one drop at a time, on any board and processor.
void ratePlainly(const Field& field, const Stack& stack, const Drops& drops, const Weights& weights,
                 Ratings& ratings);

}  // namespace minolab::bots
