// Each 16-bit lane holds one row of the board as one drop would leave it. Two passes over the rows
// give every feature of sixteen drops, with no branch on any of them. A row that a drop completes
// is never removed: a mask makes both passes step over it.
#include "search/bots/rating_avx2.hpp"

#ifdef MINOLAB_RATING_AVX2

#include <immintrin.h>

#include <bit>

#define MINOLAB_LANES [[gnu::target("avx2,popcnt"), gnu::always_inline]] inline

namespace minolab::bots {
namespace {

/// Operators work lane by lane. A comparison gives all ones or all zeros.
using Lanes = std::uint16_t __attribute__((vector_size(32)));
using WideLanes = std::int32_t __attribute__((vector_size(32)));
using LaneRows = std::array<Lanes, kMaxLaneRows>;

MINOLAB_LANES __m256i raw(Lanes lanes) {
    return reinterpret_cast<__m256i>(lanes);
}
MINOLAB_LANES Lanes lanesOf(__m256i bits) {
    return reinterpret_cast<Lanes>(bits);
}
MINOLAB_LANES Lanes load(const void* from) {
    return lanesOf(_mm256_load_si256(static_cast<const __m256i*>(from)));
}
MINOLAB_LANES Lanes every(std::int64_t value) {
    return lanesOf(_mm256_set1_epi16(static_cast<std::int16_t>(value)));
}
MINOLAB_LANES Lanes equal(Lanes a, Lanes b) {
    return lanesOf(_mm256_cmpeq_epi16(raw(a), raw(b)));
}
/// Each byte of `places` picks a byte of `table`; one with its top bit set picks zero.
MINOLAB_LANES Lanes lookUp(Lanes table, Lanes places) {
    return lanesOf(_mm256_shuffle_epi8(raw(table), raw(places)));
}
/// Makes `lookUp` leave a lane's upper byte zero.
constexpr std::uint16_t kLowByteOnly = 0x8000;

/// The bits of each byte, times 2 to the power of `kShift`. `total` adds a lane's two bytes.
template <int kShift = 0>
MINOLAB_LANES Lanes countInBytes(Lanes bits) {
    const Lanes counts = lanesOf(_mm256_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4, 0,
                                                  1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4))
                         << kShift;
    return lookUp(counts, bits & 0x0F0F) + lookUp(counts, bits >> 4 & 0x0F0F);
}
MINOLAB_LANES Lanes total(Lanes bytes) {
    return lanesOf(_mm256_maddubs_epi16(raw(bytes), _mm256_set1_epi8(1)));
}

/// What all the drops of one piece share.
struct Scene {
    Lanes heights;  ///< Of the columns, a byte each, in both halves.
    Lanes allColumns;
    Lanes clearedRow;  ///< No row equals it where lines do not clear.
    LaneRows rows;
    int rowCount;
    int cells;
};

MINOLAB_LANES void survey(const Field& field, const Stack& stack, int longestSide, Scene& scene) {
    constexpr Lanes kColumnBits = {0x1,   0x2,   0x4,   0x8,   0x10,   0x20,   0x40,   0x80,
                                   0x100, 0x200, 0x400, 0x800, 0x1000, 0x2000, 0x4000, 0x8000};
    scene.rowCount = std::max(stack.height, std::min(stack.height + longestSide, field.safeRows));
    scene.allColumns = every(field.fullRow());
    scene.clearedRow = field.clearsLines ? scene.allColumns : every(-1);
    Lanes covered{};
    Lanes heights{};
    int cells = 0;
    for (int y = scene.rowCount - 1; y >= 0; --y) {
        scene.rows[y] = every(stack.rows[y]);
        covered |= scene.rows[y] & kColumnBits;
        heights -= equal(covered, kColumnBits);
        cells += __builtin_popcount(stack.rows[y]);
    }
    scene.cells = cells;
    scene.heights =
        lanesOf(_mm256_permute4x64_epi64(_mm256_packus_epi16(raw(heights), raw(heights)), 0x88));
}

MINOLAB_LANES Lanes restingRows(const Scene& scene, const DropLanes& drops) {
    const Lanes column = load(&drops.column) | kLowByteOnly;
    __m256i bottom = _mm256_setzero_si256();
#pragma GCC unroll 6
    for (int x = 0; x < blocks::kMaxShapeSide; ++x) {
        const Lanes height = lookUp(scene.heights, column + every(x));
        bottom = _mm256_max_epu16(bottom,
                                  _mm256_subs_epu16(raw(height), raw(load(&drops.underside[x]))));
    }
    return lanesOf(bottom);
}

/// From the floor up: puts each piece into `rows`, and counts what needs no row above.
MINOLAB_LANES void passUp(const Field& field, const Scene& scene, const DropLanes& drops,
                          Lanes bottom, LaneRows& rows, FeaturesOf<Lanes>& features) {
    const Lanes table = load(&drops.table) | kLowByteOnly;
    const Lanes walls = every(1U << field.width | 1U);
    Lanes shapeRow = -bottom;
    Lanes lines{};
    Lanes cellsInLines{};
    Lanes transitions{};
    Lanes grounded = scene.allColumns;
    Lanes groundedCells{};
    for (int y = 0; y < scene.rowCount; ++y) {
        // Below the shape the row number wraps round; either way it is held at 7, an empty row.
        const Lanes place = lanesOf(_mm256_min_epu16(raw(shapeRow), raw(every(7)))) | table;
        shapeRow += 1;
        const Lanes row =
            scene.rows[y] | lookUp(load(&drops.shapeRows), place) * load(&drops.columnBit);
        const Lanes cleared = equal(row, scene.clearedRow);
        rows[y] = row;
        lines -= cleared;
        cellsInLines += lookUp(load(&drops.shapeRowCells), place) & cleared;
        transitions += countInBytes(row ^ (row + row) ^ walls);
        grounded &= row;
        groundedCells += countInBytes(grounded) & ~cleared;
    }
    features.eroded = lines * cellsInLines;
    features.rowTransitions =
        total(transitions) + 2 * (lines + every(field.height - scene.rowCount));
    features.holeDepth =
        every(scene.cells) + load(&drops.cells) - lines * every(field.width) - total(groundedCells);
}

/// For each column, the well cells met so far in its current run of empty cells: a binary counter
/// with one register for each digit. Summed over all empty cells, that is the feature.
template <int kDigits, int kDigit = 0>
MINOLAB_LANES Lanes countWells(std::array<Lanes, kDigits>& counter, Lanes filled, Lanes carry) {
    const Lanes digit = counter[kDigit] & ~filled;
    counter[kDigit] = digit ^ carry;
    const Lanes count = countInBytes<kDigit>(counter[kDigit]);
    if constexpr (kDigit + 1 < kDigits) {
        return count + countWells<kDigits, kDigit + 1>(counter, filled, digit & carry);
    }
    return count;
}

/// From the sky down: what depends on the cells above.
template <int kDigits>
MINOLAB_LANES void passDown(const Field& field, const Scene& scene, const LaneRows& rows,
                            FeaturesOf<Lanes>& features) {
    const Lanes lastColumn = every(1U << (field.width - 1));
    std::array<Lanes, kDigits> counter{};
    Lanes above{};
    Lanes covered{};
    Lanes roofs{};
    Lanes holes{};
    Lanes wells{};
    Lanes rowsWithHoles = every(scene.rowCount);
    for (int y = scene.rowCount - 1; y >= 0; --y) {
        const Lanes row = rows[y];
        const Lanes cleared = equal(row, scene.clearedRow);
        const Lanes filled = row & ~cleared;
        const Lanes holesHere = covered & ~row;
        holes += countInBytes(holesHere);
        roofs += countInBytes(above & ~row);
        rowsWithHoles += equal(holesHere, Lanes{});
        covered |= filled;
        above = filled | (above & cleared);
        const Lanes wellCells = ((row + row) | 1) & (row >> 1 | lastColumn) & ~row;
        wells += total(countWells<kDigits>(counter, filled, wellCells)) & ~cleared;
    }
    features.columnTransitions = 2 * total(roofs) + every(field.width);
    features.holes = total(holes);
    features.wells = wells;
    features.rowsWithHoles = rowsWithHoles;
}

/// 32-bit sums, in the order that interleaving leaves them: lanes 0-3 and 8-11, then the rest.
struct Sums {
    WideLanes low;
    WideLanes high;
};

MINOLAB_LANES void addPair(Sums& sums, Lanes a, int aWeight, Lanes b, int bWeight) {
    const __m256i both = _mm256_set1_epi32(bWeight * 0x10000 + (aWeight & 0xFFFF));
    sums.low +=
        reinterpret_cast<WideLanes>(_mm256_madd_epi16(_mm256_unpacklo_epi16(raw(a), raw(b)), both));
    sums.high +=
        reinterpret_cast<WideLanes>(_mm256_madd_epi16(_mm256_unpackhi_epi16(raw(a), raw(b)), both));
}

/// Writes sixteen ratings, and returns the higher of each two.
MINOLAB_LANES WideLanes weighLanes(const Field& field, const FeaturesOf<Lanes>& features,
                                   const Weights& weights, Lanes top, Rating* ratings) {
    Sums sums{};
    addPair(sums, features.landing, weights.landing, features.eroded, weights.eroded);
    addPair(sums, features.rowTransitions, weights.rowTransitions, features.columnTransitions,
            weights.columnTransitions);
    addPair(sums, features.holes, weights.holes, features.wells, weights.wells);
    addPair(sums, features.holeDepth, weights.holeDepth, features.rowsWithHoles,
            weights.rowsWithHoles);
    const auto lowTop = reinterpret_cast<WideLanes>(_mm256_unpacklo_epi16(raw(top), raw(Lanes{})));
    const auto highTop = reinterpret_cast<WideLanes>(_mm256_unpackhi_epi16(raw(top), raw(Lanes{})));
    const WideLanes low = lowTop > field.safeRows ? kLosing - lowTop : sums.low;
    const WideLanes high = highTop > field.safeRows ? kLosing - highTop : sums.high;
    auto* out = reinterpret_cast<__m256i*>(ratings);
    const auto lowBits = reinterpret_cast<__m256i>(low);
    const auto highBits = reinterpret_cast<__m256i>(high);
    _mm256_store_si256(out, _mm256_permute2x128_si256(lowBits, highBits, 0x20));
    _mm256_store_si256(out + 1, _mm256_permute2x128_si256(lowBits, highBits, 0x31));
    return low > high ? low : high;
}

/// `highest` holds the highest rating in one of its lanes. Four groups cover any board in lanes.
MINOLAB_LANES int firstOfHighest(const Ratings& ratings, WideLanes highest) {
    auto best = reinterpret_cast<__m256i>(highest);
    best = _mm256_max_epi32(best, _mm256_permute2x128_si256(best, best, 1));
    best = _mm256_max_epi32(best, _mm256_shuffle_epi32(best, 0x4E));
    best = _mm256_max_epi32(best, _mm256_shuffle_epi32(best, 0xB1));
    // Ratings left from another piece may match too, but they come later.
    std::uint64_t matches = 0;
#pragma GCC unroll 8
    for (int i = 0; i < 4 * kLaneCount; i += 8) {
        const __m256i same = _mm256_cmpeq_epi32(raw(load(&ratings.values[i])), best);
        matches |= static_cast<std::uint64_t>(_mm256_movemask_ps(_mm256_castsi256_ps(same))) << i;
    }
    return __builtin_ctzll(matches);
}

template <int kDigits>
MINOLAB_LANES void rateGroups(const Field& field, const Scene& scene, const Drops& drops,
                              const Weights& weights, Ratings& ratings) {
    WideLanes highest = WideLanes{} + 2 * kLosing;
    std::size_t first = 0;
    for (const DropLanes& group : drops.lanes) {
        const Lanes bottom = restingRows(scene, group);
        const Lanes top = bottom + load(&group.height);
        _mm256_store_si256(reinterpret_cast<__m256i*>(&ratings.bottomRows[first]), raw(bottom));
        LaneRows rows;
        FeaturesOf<Lanes> features{.landing = bottom + top - 1};
        passUp(field, scene, group, bottom, rows, features);
        passDown<kDigits>(field, scene, rows, features);
        const WideLanes higher = weighLanes(field, features, weights, top, &ratings.values[first]);
        highest = higher > highest ? higher : highest;
        first += kLaneCount;
    }
    ratings.best = firstOfHighest(ratings, highest);
}

[[gnu::target("avx2,popcnt")]] void rateScene(const Field& field, const Stack& stack,
                                              const Drops& drops, const Weights& weights,
                                              Ratings& ratings) {
    Scene scene;
    survey(field, stack, drops.longestSide, scene);
    // No well is deeper than the rows in use, and each digit saved is a tenth of the work.
    if (scene.rowCount < 8) {
        rateGroups<3>(field, scene, drops, weights, ratings);
    } else if (scene.rowCount < 16) {
        rateGroups<4>(field, scene, drops, weights, ratings);
    } else {
        rateGroups<5>(field, scene, drops, weights, ratings);
    }
}

}  // namespace

void rateInLanes(const Field& field, const Stack& stack, const Drops& drops, const Weights& weights,
                 Ratings& ratings) {
    rateScene(field, stack, drops, weights, ratings);
}

}  // namespace minolab::bots

#undef MINOLAB_LANES
#endif
