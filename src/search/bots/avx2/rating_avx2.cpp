// Each 16-bit lane holds one row of the board as one drop would leave it. Two passes over the rows
// give every feature of eight drops, with no branch on any of them. A row that a drop completes is
// never removed: a mask makes both passes step over it.
#include "search/bots/avx2/rating_avx2.hpp"

#ifdef MINOLAB_RATING_AVX2

#include "search/bots/avx2/screen.hpp"

namespace minolab::bots {
namespace lanes {
namespace {

using LaneRows = std::array<Words, kMaxLaneRows>;

/// One piece over one stack.
struct Scene {
    const Field& field;
    const Stack& stack;
    const Drops& drops;
    const Weights& weights;
    int stackCells;
};

/// Up to eight drops, in order of place. The last fills any lanes left over.
struct Batch {
    std::array<int, kWords> places;
    Words form;
    Words columnBit;
    Words bottom;
    Words top;
    int rowCount;
};

/// Takes the drops out of `set`, which is not empty.
MINOLAB_LANES void gather(const Scene& scene, const Screen& screen, DropSet& set, Batch& batch) {
    constexpr Bytes kLowBit = {1, 2, 4, 8, 16, 32, 64, -128};
    Words drops{};
    // Once the set is empty this names its last drop, with no branch to mispredict.
    const DropSet last = std::bit_floor(set);
#pragma GCC unroll 8
    for (int lane = 0; lane < kWords; ++lane) {
        const int place = __builtin_ctzll(set | last);
        set &= set - 1;
        batch.places[lane] = place;
        drops[lane] = screen.landing(place);
    }
    const Words column = drops >> 8 & 0xF;
    batch.form = drops >> 12 | kLowByteOnly;
    batch.columnBit = lookUp(kLowBit, column | (column ^ 8) << 8);
    batch.bottom = drops & 0xFF;
    batch.top = batch.bottom + lookUp(load(&scene.drops.tables.heights), batch.form);
    const int highestTop = 0xFFFF - as<Words>(_mm_minpos_epu16(raw(~batch.top)))[0];
    batch.rowCount = std::max(scene.stack.height, std::min(highestTop, scene.field.safeRows));
}

/// From the floor up: puts each piece into `rows`, and counts what needs no row above.
MINOLAB_LANES void passUp(const Scene& scene, const Batch& batch, Words clearedRow, LaneRows& rows,
                          FeaturesOf<Words>& features) {
    const Field& field = scene.field;
    const ShapeTables& tables = scene.drops.tables;
    const Words tableStart = (batch.form & 1) * ShapeTables::kRowsAShape | kLowByteOnly;
    const Words inSecondTable = equal(batch.form & 2, everyWord(2));
    const Words walls = everyWord(1U << field.width | 1U);
    Words shapeRow = -batch.bottom;
    Words lines{};
    Words stackCellsInLines{};
    Words transitions{};
    Words grounded = everyWord(field.fullRow());
    Words groundedCells{};
    for (int y = 0; y < batch.rowCount; ++y) {
        // Below the shape the row number wraps round; either way it is held at 7, an empty row.
        const Words place = as<Words>(_mm_min_epu16(raw(shapeRow), raw(everyWord(7)))) | tableStart;
        shapeRow += 1;
        const auto piece = as<Words>(_mm_blendv_epi8(raw(lookUp(load(&tables.rows.front()), place)),
                                                     raw(lookUp(load(&tables.rows.back()), place)),
                                                     raw(inSecondTable)));
        const Words row = everyWord(scene.stack.rows[y]) | piece * batch.columnBit;
        const Words cleared = equal(row, clearedRow);
        rows[y] = row;
        lines -= cleared;
        stackCellsInLines += everyWord(std::popcount(scene.stack.rows[y])) & cleared;
        transitions += countInBytes(row ^ (row + row) ^ walls);
        grounded &= row;
        groundedCells += countInBytes(grounded) & ~cleared;
    }
    const Words cellsInLines = lines * everyWord(field.width);
    features.eroded = lines * (cellsInLines - stackCellsInLines);
    features.rowTransitions =
        total(transitions) + 2 * (lines + everyWord(field.height - batch.rowCount));
    features.holeDepth = everyWord(scene.stackCells) + lookUp(load(&tables.cells), batch.form) -
                         cellsInLines - total(groundedCells);
}

/// For each column, the well cells met so far in its current run of empty cells: a binary counter
/// with one register for each digit. Summed over all empty cells, that is the feature.
template <int kDigits, int kDigit = 0>
MINOLAB_LANES Words countWells(std::array<Words, kDigits>& counter, Words filled, Words carry) {
    const Words digit = counter[kDigit] & ~filled;
    counter[kDigit] = digit ^ carry;
    const Words count = countInBytes<kDigit>(counter[kDigit]);
    if constexpr (kDigit + 1 < kDigits) {
        return count + countWells<kDigits, kDigit + 1>(counter, filled, digit & carry);
    }
    return count;
}

/// From the sky down: what depends on the cells above.
template <int kDigits>
MINOLAB_LANES void passDown(const Field& field, int rowCount, Words clearedRow,
                            const LaneRows& rows, FeaturesOf<Words>& features) {
    const Words lastColumn = everyWord(1U << (field.width - 1));
    std::array<Words, kDigits> counter{};
    Words above{};
    Words covered{};
    Words roofs{};
    Words holes{};
    Words wells{};
    Words rowsWithHoles = everyWord(rowCount);
    for (int y = rowCount - 1; y >= 0; --y) {
        const Words row = rows[y];
        const Words cleared = equal(row, clearedRow);
        const Words filled = row & ~cleared;
        const Words holesHere = covered & ~row;
        holes += countInBytes(holesHere);
        roofs += countInBytes(above & ~row);
        rowsWithHoles += equal(holesHere, Words{});
        covered |= filled;
        above = filled | (above & cleared);
        const Words wellCells = ((row + row) | 1) & (row >> 1 | lastColumn) & ~row;
        wells += total(countWells<kDigits>(counter, filled, wellCells)) & ~cleared;
    }
    features.columnTransitions = 2 * total(roofs) + everyWord(field.width);
    features.holes = total(holes);
    features.wells = wells;
    features.rowsWithHoles = rowsWithHoles;
}

/// A rating for each of the eight lanes.
struct Sums {
    Wide low;
    Wide high;
};

MINOLAB_LANES void addPair(Sums& sums, Words a, int aWeight, Words b, int bWeight) {
    const __m128i both = _mm_set1_epi32(bWeight * 0x10000 + (aWeight & 0xFFFF));
    sums.low += as<Wide>(_mm_madd_epi16(_mm_unpacklo_epi16(raw(a), raw(b)), both));
    sums.high += as<Wide>(_mm_madd_epi16(_mm_unpackhi_epi16(raw(a), raw(b)), both));
}

MINOLAB_LANES Sums rateBatch(const Scene& scene, const Batch& batch) {
    const Field& field = scene.field;
    const Weights& weights = scene.weights;
    // No row equals it where lines do not clear.
    const Words clearedRow = everyWord(field.clearsLines ? field.fullRow() : 0xFFFF);
    LaneRows rows;
    FeaturesOf<Words> features{.landing = batch.bottom + batch.top - 1};
    passUp(scene, batch, clearedRow, rows, features);
    // No well is deeper than the rows in use, and each digit saved is a tenth of the work.
    if (batch.rowCount < 8) {
        passDown<3>(field, batch.rowCount, clearedRow, rows, features);
    } else if (batch.rowCount < 16) {
        passDown<4>(field, batch.rowCount, clearedRow, rows, features);
    } else {
        passDown<5>(field, batch.rowCount, clearedRow, rows, features);
    }

    Sums sums{};
    addPair(sums, features.landing, weights.landing, features.eroded, weights.eroded);
    addPair(sums, features.rowTransitions, weights.rowTransitions, features.columnTransitions,
            weights.columnTransitions);
    addPair(sums, features.holes, weights.holes, features.wells, weights.wells);
    addPair(sums, features.holeDepth, weights.holeDepth, features.rowsWithHoles,
            weights.rowsWithHoles);
    const auto lowTop = as<Wide>(_mm_unpacklo_epi16(raw(batch.top), raw(Words{})));
    const auto highTop = as<Wide>(_mm_unpackhi_epi16(raw(batch.top), raw(Words{})));
    return {lowTop > field.safeRows ? kLosing - lowTop : sums.low,
            highTop > field.safeRows ? kLosing - highTop : sums.high};
}

MINOLAB_LANES BestDrop bestOf(const Screen& screen, const Batch& batch, const Sums& sums) {
    __m128i highest = _mm_max_epi32(raw(sums.low), raw(sums.high));
    highest = _mm_max_epi32(highest, _mm_shuffle_epi32(highest, 0x4E));
    highest = _mm_max_epi32(highest, _mm_shuffle_epi32(highest, 0xB1));
    const __m128i matches = _mm_packs_epi32(_mm_cmpeq_epi32(raw(sums.low), highest),
                                            _mm_cmpeq_epi32(raw(sums.high), highest));
    const int place = batch.places[__builtin_ctz(_mm_movemask_epi8(matches)) / 2];
    return {place, screen.bottomRow(place), _mm_cvtsi128_si32(highest)};
}

MINOLAB_LANES Scene setScene(const Field& field, const Stack& stack, const Drops& drops,
                             const Weights& weights, Screen& screen) {
    const Survey seen = survey(field, stack, weights);
    if (drops.longestSide <= 4) {
        screen.run<4>(field, seen, drops, weights);
    } else {
        screen.run<blocks::kMaxShapeSide>(field, seen, drops, weights);
    }
    return {field, stack, drops, weights, seen.cells};
}

DropSet everyDrop(const Drops& drops) {
    return (DropSet{1} << drops.list.size()) - 1;
}

[[gnu::target("avx2,bmi,popcnt")]] void rateAll(const Field& field, const Stack& stack,
                                                const Drops& drops, const Weights& weights,
                                                Ratings& ratings) {
    Screen screen;
    const Scene scene = setScene(field, stack, drops, weights, screen);
    for (DropSet left = everyDrop(drops); left != 0;) {
        Batch batch;
        gather(scene, screen, left, batch);
        const Sums sums = rateBatch(scene, batch);
        const int first = batch.places[0];
        _mm_storeu_si128(reinterpret_cast<__m128i*>(&ratings.values[first]), raw(sums.low));
        _mm_storeu_si128(reinterpret_cast<__m128i*>(&ratings.values[first + 4]), raw(sums.high));
        _mm_storeu_si64(&ratings.bottomRows[first],
                        _mm_packus_epi16(raw(batch.bottom), raw(batch.bottom)));
    }
}

[[gnu::target("avx2,bmi,popcnt")]] BestDrop findBest(const Field& field, const Stack& stack,
                                                     const Drops& drops, const Weights& weights) {
    Screen screen;
    const Scene scene = setScene(field, stack, drops, weights, screen);
    BestDrop best{.rating = 2 * kLosing};
    DropSet unrated = everyDrop(drops);
    for (DropSet wanted = screen.promising() & unrated; wanted != 0;
         wanted = screen.mayReach(best.rating) & unrated) {
        Batch batch;
        unrated &= ~wanted;
        gather(scene, screen, wanted, batch);
        unrated |= wanted;
        const BestDrop found = bestOf(screen, batch, rateBatch(scene, batch));
        if (found.rating > best.rating ||
            (found.rating == best.rating && found.place < best.place)) {
            best = found;
        }
    }
    return best;
}

}  // namespace
}  // namespace lanes

void rateInLanes(const Field& field, const Stack& stack, const Drops& drops, const Weights& weights,
                 Ratings& ratings) {
    lanes::rateAll(field, stack, drops, weights, ratings);
}

BestDrop bestInLanes(const Field& field, const Stack& stack, const Drops& drops,
                     const Weights& weights) {
    return lanes::findBest(field, stack, drops, weights);
}

}  // namespace minolab::bots

#endif
