#include "search/bots/rating.hpp"

#include <bit>
#include <span>

#include "search/bots/avx2/rating_avx2.hpp"

namespace minolab::bots {
namespace {

using ColumnHeights = std::array<int, blocks::kMaxBoardWidth>;

ColumnHeights columnHeightsOf(const Stack& stack) {
    ColumnHeights heights{};
    RowBits covered = 0;
    for (int y = stack.height - 1; y >= 0; --y) {
        for (RowBits tops = stack.rows[y] & ~covered; tops != 0; tops &= tops - 1) {
            heights[std::countr_zero(tops)] = y + 1;
        }
        covered |= stack.rows[y];
    }
    return heights;
}

int restingRow(const ColumnHeights& heights, const blocks::Shape& shape, int column) {
    int bottom = 0;
    shape.forEachCell({-shape.left, -shape.bottom}, [&](Point cell) {
        bottom = std::max(bottom, heights[column + cell.x] - cell.y);
    });
    return bottom;
}

void countRowsAndWells(const Field& field, const Stack& stack, Features& features) {
    const std::uint64_t rightWall = std::uint64_t{1} << field.width;
    features.rowTransitions = 2 * (field.height - stack.height);
    for (int y = 0; y < stack.height; ++y) {
        const std::uint64_t row = stack.rows[y] | rightWall;
        const std::uint64_t leftFilled = std::uint64_t{stack.rows[y]} << 1U | 1U;
        features.rowTransitions += std::popcount(row ^ leftFilled);
        std::uint64_t shafts = ~row & leftFilled & row >> 1U;
        for (int below = y - 1; shafts != 0; --below) {
            features.wells += std::popcount(shafts);
            shafts = below >= 0 ? shafts & ~std::uint64_t{stack.rows[below]} : 0;
        }
    }
}

void countHoles(const Field& field, const Stack& stack, Features& features) {
    // Each column changes once at its surface, and twice more for each roofed gap.
    features.columnTransitions = field.width;
    RowBits covered = 0;
    for (int y = stack.height - 1; y >= 0; --y) {
        const RowBits holes = covered & ~stack.rows[y];
        features.columnTransitions += 2 * std::popcount(stack.rows[y + 1] & holes);
        features.holes += std::popcount(holes);
        features.rowsWithHoles += holes != 0 ? 1 : 0;
        covered |= stack.rows[y];
    }
    RowBits gapBelow = 0;
    for (int y = 0; y < stack.height; ++y) {
        features.holeDepth += std::popcount(stack.rows[y] & gapBelow);
        gapBelow |= ~stack.rows[y];
    }
}

Features measure(const Field& field, Stack& stack, const blocks::Shape& shape, Point corner) {
    Features features{.landing = 2 * corner.y + shape.height - 1};
    const blocks::RowSet cleared = stack.place(field, shape, corner);
    for (int y = 0; y < shape.height; ++y) {
        if ((cleared >> (corner.y + y) & 1U) != 0) {
            features.eroded += std::popcount(cleared) * std::popcount(shape.rows[y]);
        }
    }
    countRowsAndWells(field, stack, features);
    countHoles(field, stack, features);
    return features;
}

void rateEachDrop(const Field& field, const Stack& stack, const Drops& drops,
                  const Weights& weights, Ratings& ratings) {
    const ColumnHeights heights = columnHeightsOf(stack);
    for (int i = 0; i < static_cast<int>(drops.list.size()); ++i) {
        const blocks::Shape& shape = drops.shape(drops.list[i]);
        const int column = drops.list[i].column;
        const int bottom = restingRow(heights, shape, column);
        const int top = bottom + shape.height;
        ratings.bottomRows[i] = static_cast<std::uint8_t>(bottom);
        ratings.values[i] = kLosing - top;
        if (top <= field.safeRows) {
            Stack after = stack;
            ratings.values[i] = weigh(measure(field, after, shape, {column, bottom}), weights);
        }
    }
}

#ifdef MINOLAB_RATING_AVX2
/// The plain path again, compiled with the instruction that counts bits.
[[gnu::target("popcnt"), gnu::flatten]] void rateWithPopcount(const Field& field,
                                                              const Stack& stack,
                                                              const Drops& drops,
                                                              const Weights& weights,
                                                              Ratings& ratings) {
    rateEachDrop(field, stack, drops, weights, ratings);
}
#endif

}  // namespace

Features featuresOf(const Field& field, Stack stack, const blocks::Shape& shape, Point corner) {
    return measure(field, stack, shape, corner);
}

void ratePlainly(const Field& field, const Stack& stack, const Drops& drops, const Weights& weights,
                 Ratings& ratings) {
#ifdef MINOLAB_RATING_AVX2
    if (__builtin_cpu_supports("popcnt")) {
        rateWithPopcount(field, stack, drops, weights, ratings);
        return;
    }
#endif
    rateEachDrop(field, stack, drops, weights, ratings);
}

void rate(const Field& field, const Stack& stack, const Drops& drops, const Weights& weights,
          Ratings& ratings) {
#ifdef MINOLAB_RATING_AVX2
    if (suitsLanes(stack, drops)) {
        rateInLanes(field, stack, drops, weights, ratings);
        return;
    }
#endif
    ratePlainly(field, stack, drops, weights, ratings);
}

BestDrop bestDrop(const Field& field, const Stack& stack, const Drops& drops,
                  const Weights& weights) {
#ifdef MINOLAB_RATING_AVX2
    if (suitsLanes(stack, drops)) {
        return bestInLanes(field, stack, drops, weights);
    }
#endif
    Ratings ratings;
    ratePlainly(field, stack, drops, weights, ratings);
    const std::span values = std::span(ratings.values).first(drops.list.size());
    const auto place = static_cast<int>(std::ranges::max_element(values) - values.begin());
    return {place, ratings.bottomRows[place], values[place]};
}

}  // namespace minolab::bots
