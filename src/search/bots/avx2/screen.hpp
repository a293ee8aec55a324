// A quick look at every drop, sixteen at a time: where it rests, and the least that it can cost.
//
// A drop that clears no row only adds cells. Its landing, new holes and new column transitions then
// follow from the columns' heights, and so does a floor under its row transitions. Hole depth and
// rows with holes cannot fall, and wells are at least none. That bound rules out nine drops in ten.
#pragma once

#include <bit>
#include <limits>

#include "search/bots/avx2/lanes.hpp"
#include "search/bots/rating.hpp"

namespace minolab::bots::lanes {

/// Bit n is the drop at place n of its list. Four groups cover any board that suits lanes.
using DropSet = std::uint64_t;
inline constexpr int kMaxGroups = 4;

/// What all the drops onto one stack share.
struct Survey {
    Bytes heights;     ///< By column, and above all else at `kWallColumn`.
    Bytes emptyCells;  ///< In each of the lowest sixteen rows.
    int cells;
    bool hasFullRow;      ///< Only painting leaves one.
    Rating withoutWells;  ///< Of the stack as it stands.
};

MINOLAB_LANES Survey survey(const Field& field, const Stack& stack, const Weights& weights) {
    constexpr Bytes kByteOfColumn = {0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1};
    constexpr Bytes kBitOfColumn = {1, 2, 4, 8, 16, 32, 64, -128, 1, 2, 4, 8, 16, 32, 64, -128};
    const RowBits walls = 1U << field.width | 1U;
    Survey seen{.emptyCells = everyByte(field.width)};
    Features features{.rowTransitions = 2 * (field.height - stack.height)};
    RowBits covered = 0;
    RowBits grounded = field.fullRow();
    int roofs = 0;
    for (int y = stack.height - 1; y >= 0; --y) {
        const RowBits row = stack.rows[y];
        const RowBits holes = covered & ~row;
        const int cells = std::popcount(row);
        covered |= row;
        grounded &= stack.rows[stack.height - 1 - y];
        features.rowTransitions += std::popcount(row ^ (row + row) ^ walls);
        features.holes += std::popcount(holes);
        features.rowsWithHoles += holes != 0 ? 1 : 0;
        features.holeDepth += cells - std::popcount(grounded);
        roofs += std::popcount(stack.rows[y + 1] & ~row);
        seen.cells += cells;
        seen.emptyCells = as<Bytes>(_mm_slli_si128(raw(seen.emptyCells), 1) |
                                    _mm_cvtsi32_si128(field.width - cells));
        const auto coveredBytes = as<Bytes>(_mm_cvtsi32_si128(static_cast<int>(covered)));
        seen.heights -= (lookUp(coveredBytes, kByteOfColumn) & kBitOfColumn) == kBitOfColumn;
        seen.hasFullRow |= cells == field.width;
    }
    seen.heights[kWallColumn] = std::numeric_limits<std::int8_t>::max();
    features.columnTransitions = field.width + 2 * roofs;
    seen.withoutWells = weigh(features, weights);
    return seen;
}

class Screen {
public:
    /// No shape of the piece is longer than `kSide`.
    template <int kSide>
    MINOLAB_LANES void run(const Field& field, const Survey& seen, const Drops& drops,
                           const Weights& weights) {
        withoutWells_ = seen.withoutWells;
        costs_ = {};
        const CutWeights cutWeights = cut(weights);
        Bytes cheapest = everyByte(kDearest);
        std::size_t i = 0;
        for (const DropGroup& group : drops.groups) {
            const Rest rest = restOf<kSide>(seen, group);
            const Sides sides = sidesOf<kSide>(seen, group, rest.bottom);
            const Bytes top = rest.bottom + load(&group.height);
            const Bytes cost = costOf(cutWeights, rest.bottom + top - 1, rest, sides) |
                               (top > everyByte(field.safeRows));
            const Bytes mayClear =
                sides.fillsRow | (top > kGroupSize) | everyByte(seen.hasFullRow ? -1 : 0);
            cheapest = as<Bytes>(_mm_min_epu8(raw(cheapest), raw(cost | mayClear)));
            costs_[i] = cost & ~mayClear;
            const __m128i poses = raw(load(&group.formAndColumn));
            auto* landings = reinterpret_cast<__m128i*>(&landings_[i++ * kGroupSize]);
            _mm_store_si128(landings, _mm_unpacklo_epi8(raw(rest.bottom), poses));
            _mm_store_si128(landings + 1, _mm_unpackhi_epi8(raw(rest.bottom), poses));
        }
        const __m128i lowBytes = _mm_min_epu8(raw(cheapest), _mm_srli_epi16(raw(cheapest), 8));
        cheapest_ = as<Words>(_mm_minpos_epu16(lowBytes))[0];
    }

    /// The bottom row in the low byte, and `DropGroup::formAndColumn` in the high one.
    std::uint16_t landing(int place) const { return landings_[place]; }
    int bottomRow(int place) const { return landings_[place] & 0xFF; }

    /// The drops most worth rating first. The best is among them nine times in ten.
    MINOLAB_LANES DropSet promising() const { return costingAtMost(cheapest_ + kPromisingMargin); }
    /// Every drop that is not sure to be rated lower than `rating`.
    MINOLAB_LANES DropSet mayReach(Rating rating) const {
        return costingAtMost((((withoutWells_ - rating) >> kFineShift) + kBias + kRounding) >>
                             kCoarseShift);
    }

private:
    /// Weights are cut to bytes and costs to bytes again, always downward.
    static constexpr int kFineShift = 8;
    static constexpr int kCoarseShift = 3;
    /// Fewer row transitions are a negative cost: this keeps most costs above zero.
    static constexpr int kBias = 256;
    /// Cutting a weight overstates a negative cost, by less than one for each pair of transitions.
    static constexpr int kRounding = 3 * blocks::kMaxShapeSide;
    static constexpr int kDearest = 255;
    static constexpr int kPromisingMargin = 24;

    struct Rest {
        Bytes bottom;
        Bytes holes;
        Bytes roofs;
    };
    struct Sides {
        Bytes transitionPairs;
        Bytes fillsRow;
    };

    template <int kSide>
    MINOLAB_LANES static Rest restOf(const Survey& seen, const DropGroup& group) {
        Rest rest{};
        std::array<Bytes, kSide> touchesAt;
#pragma GCC unroll 6
        for (int x = 0; x < kSide; ++x) {
            const DropGroup::Column& column = group.columns[x];
            touchesAt[x] = lookUp(seen.heights, load(&column.place)) - load(&column.underside);
            rest.bottom = as<Bytes>(_mm_max_epi8(raw(rest.bottom), raw(touchesAt[x])));
        }
#pragma GCC unroll 6
        for (int x = 0; x < kSide; ++x) {
            const Bytes gap = (rest.bottom - touchesAt[x]) & ~(load(&group.columns[x].place) < 0);
            rest.holes = as<Bytes>(_mm_adds_epi8(raw(rest.holes), raw(gap)));
            rest.roofs -= gap > 0;
        }
        return rest;
    }

    /// It takes any cell below a column's height for a filled one, which can only lower the cost.
    template <int kSide>
    MINOLAB_LANES static Sides sidesOf(const Survey& seen, const DropGroup& group, Bytes y) {
        Sides sides{.transitionPairs = load(&group.transitionPairs)};
#pragma GCC unroll 6
        for (int i = 0; i < kSide; ++i, y += 1) {
            const DropGroup::Row& row = group.rows[i];
            sides.transitionPairs += (lookUp(seen.heights, load(&row.left)) > y) +
                                     (lookUp(seen.heights, load(&row.right)) > y);
            sides.fillsRow |= lookUp(seen.emptyCells, y) == load(&row.cells);
        }
        return sides;
    }

    /// Pairs of bytes, to multiply pairs of features by.
    struct CutWeights {
        Twins landingAndTransitions;
        Twins holesAndRoofs;
    };

    MINOLAB_LANES static CutWeights cut(const Weights& weights) {
        enum Place { Landing, Eroded, RowTransitions, ColumnTransitions, Holes };
        // Transitions are counted in pairs, so they weigh double.
        constexpr std::uint16_t kOne = 0x10000 >> kFineShift;
        constexpr Words kScales = {kOne, 0, 2 * kOne, 2 * kOne, kOne};
        const __m128i scaled = _mm_mulhi_epu16(raw(-std::bit_cast<Words>(weights)), raw(kScales));
        const Twins bytes = twice(_mm_packus_epi16(scaled, scaled));
        return {lookUp(bytes, everyTwin(Landing | RowTransitions << 8)),
                lookUp(bytes, everyTwin(Holes | ColumnTransitions << 8))};
    }

    MINOLAB_LANES static __m256i weighPairs(Twins weights, Bytes first, Bytes second) {
        return _mm256_maddubs_epi16(raw(weights),
                                    _mm256_setr_m128i(_mm_unpacklo_epi8(raw(first), raw(second)),
                                                      _mm_unpackhi_epi8(raw(first), raw(second))));
    }

    MINOLAB_LANES static Bytes costOf(const CutWeights& weights, Bytes landing, const Rest& rest,
                                      const Sides& sides) {
        const __m256i sum = _mm256_adds_epi16(
            weighPairs(weights.landingAndTransitions, landing, sides.transitionPairs),
            weighPairs(weights.holesAndRoofs, rest.holes, rest.roofs));
        const __m256i coarse =
            _mm256_srai_epi16(_mm256_adds_epi16(sum, raw(everyTwin(kBias))), kCoarseShift);
        return as<Bytes>(
            _mm_packus_epi16(_mm256_castsi256_si128(coarse), _mm256_extracti128_si256(coarse, 1)));
    }

    /// It may include places past the end of the list.
    MINOLAB_LANES DropSet costingAtMost(int limit) const {
        const __m128i most = raw(everyByte(std::clamp(limit, 0, kDearest)));
        DropSet set = 0;
#pragma GCC unroll 4
        for (int i = 0; i < kMaxGroups; ++i) {
            const __m128i within = _mm_cmpeq_epi8(_mm_max_epu8(raw(costs_[i]), most), most);
            set |= static_cast<DropSet>(_mm_movemask_epi8(within)) << i * kGroupSize;
        }
        return set;
    }

    std::array<Bytes, kMaxGroups> costs_;  ///< Unsigned; 0 for a drop that may clear rows.
    alignas(16) std::array<std::uint16_t, std::size_t{kMaxGroups} * kGroupSize> landings_;
    int cheapest_;
    Rating withoutWells_;
};

}  // namespace minolab::bots::lanes
