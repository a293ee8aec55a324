// How good each drop of a piece is: a weighted sum of features of the board that it leaves.
#pragma once

#include "search/bots/drops.hpp"

namespace minolab::bots {

/// docs/players.md defines each. All but the first two describe the board after rows clear.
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
/// In thousandths. Whole numbers make every processor choose the same move. Every feature but
/// `eroded` is a fault, whose weight is 0 or less: `bestDrop` relies on that.
using Weights = FeaturesOf<std::int16_t>;
using Rating = std::int32_t;

inline constexpr Weights kDellacherieWeights{-500, 1000, -1000, -1000, -4000, -1000, 0, 0};
inline constexpr Weights kBctsWeights{-6315, 6602, -9216, -19774, -13083, -10487, -1612, -24041};

constexpr Rating weigh(const Features& features, const Weights& weights) {
    return features.landing * weights.landing + features.eroded * weights.eroded +
           features.rowTransitions * weights.rowTransitions +
           features.columnTransitions * weights.columnTransitions + features.holes * weights.holes +
           features.wells * weights.wells + features.holeDepth * weights.holeDepth +
           features.rowsWithHoles * weights.rowsWithHoles;
}

/// A drop that sticks out above the safe rows is rated this, less the row above its top.
inline constexpr Rating kLosing = -1'000'000'000;

/// By a drop's place in its list.
struct Ratings {
    std::array<Rating, kMaxDrops> values{};
    std::array<std::uint8_t, kMaxDrops> bottomRows{};  ///< Where each comes to rest.
};

/// The first of the highest.
struct BestDrop {
    int place = 0;
    int bottomRow = 0;
    Rating rating = 0;

    bool operator==(const BestDrop&) const = default;
};

/// Of `shape` locked with the bottom left of its cells at `corner`, inside the board.
Features featuresOf(const Field& field, Stack stack, const blocks::Shape& shape, Point corner);

/// Takes the fastest path that the board and the processor allow. `drops.list` is not empty.
void rate(const Field& field, const Stack& stack, const Drops& drops, const Weights& weights,
          Ratings& ratings);

/// The best of those same ratings, found without working out most of the others.
BestDrop bestDrop(const Field& field, const Stack& stack, const Drops& drops,
                  const Weights& weights);

/// The same ratings, one drop at a time, on any board and processor.
void ratePlainly(const Field& field, const Stack& stack, const Drops& drops, const Weights& weights,
                 Ratings& ratings);

}  // namespace minolab::bots
