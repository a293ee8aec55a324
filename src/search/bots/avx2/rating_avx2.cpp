// Each 16-bit lane holds one row of the board as one drop would leave it. Two passes over the rows
// give every feature of eight drops, with no branch on any of them. A row that a drop completes is
// never removed: a mask makes both passes step over it.
#include "search/bots/avx2/rating_avx2.hpp"

#ifdef MINOLAB_RATING_AVX2

#include "search/bots/avx2/screen.hpp"

namespace minolab::bots {
namespace lanes {
namespace {

using LaneRows = std::array<Twins, kMaxLaneRows>;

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
MINOLAB_LANES void passUp(const Scene& scene, const Batch& batch, Twins clearedRow, LaneRows& rows,
                          FeaturesOf<Words>& features) {
    const Field& field = scene.field;
    const ShapeTables& tables = scene.drops.tables;
    const Twins tableStart = twice((batch.form & 1) * ShapeTables::kRowsAShape | kLowByteOnly);
    const Twins inSecondTable = twice(equal(batch.form & 2, everyWord(2)));
    const Twins firstTable = twice(load(&tables.rows.front()));
    const Twins secondTable = twice(load(&tables.rows.back()));
    const Twins columnBit = twice(batch.columnBit);
    const Twins walls = everyTwin(1U << field.width | 1U);
    Twins shapeRow = twice(-batch.bottom);
    Words lines{};
    Twins pieceCellsInLines{};
    Twins transitions{};
    Twins grounded = everyTwin(field.fullRow());
    Twins groundedCells{};
    for (int y = 0; y < batch.rowCount; ++y) {
        // Below the shape the row number wraps round; either way it is held at 7, an empty row.
        const Twins place =
            as<Twins>(_mm256_min_epu16(raw(shapeRow), raw(everyTwin(7)))) | tableStart;
        shapeRow += 1;
        const auto piece = as<Twins>(_mm256_blendv_epi8(
            raw(lookUp(firstTable, place)), raw(lookUp(secondTable, place)), raw(inSecondTable)));
        const Twins row = everyTwin(scene.stack.rows[y]) | piece * columnBit;
        const Twins cleared = equal(row, clearedRow);
        rows[y] = row;
        lines -= once(cleared);
        pieceCellsInLines += countInBytes(piece) & cleared;
        transitions += countInBytes(row ^ (row + row) ^ walls);
        grounded &= row;
        groundedCells += countInBytes(grounded) & ~cleared;
    }
    features.eroded = lines * total(pieceCellsInLines);
    features.rowTransitions =
        total(transitions) + 2 * (lines + everyWord(field.height - batch.rowCount));
    features.holeDepth = everyWord(scene.stackCells) + lookUp(load(&tables.cells), batch.form) -
                         lines * everyWord(field.width) - total(groundedCells);
}

/// For each column, the well cells met so far in its current run of empty cells: a binary counter
/// with one register for each digit. Summed over all empty cells, that is the feature.
template <int kDigits, int kDigit = 0>
MINOLAB_LANES Twins countWells(std::array<Twins, kDigits>& counter, Twins filled, Twins carry) {
    const Twins digit = counter[kDigit] & ~filled;
    counter[kDigit] = digit ^ carry;
    const Twins count = countInBytes<kDigit>(counter[kDigit]);
    if constexpr (kDigit + 1 < kDigits) {
        return count + countWells<kDigits, kDigit + 1>(counter, filled, digit & carry);
    }
    return count;
}

/// From the sky down: what depends on the cells above.
template <int kDigits>
MINOLAB_LANES void passDown(const Field& field, int rowCount, Twins clearedRow,
                            const LaneRows& rows, FeaturesOf<Words>& features) {
    const Twins lastColumn = everyTwin(1U << (field.width - 1));
    std::array<Twins, kDigits> counter{};
    Twins above{};
    Twins covered{};
    Twins roofs{};
    Twins holes{};
    Twins wells{};
    Words rowsWithHoles = everyWord(rowCount);
    for (int y = rowCount - 1; y >= 0; --y) {
        const Twins row = rows[y];
        const Twins cleared = equal(row, clearedRow);
        const Twins filled = row & ~cleared;
        const Twins holesHere = covered & ~row;
        holes += countInBytes(holesHere);
        roofs += countInBytes(above & ~row);
        rowsWithHoles += equal(once(holesHere), Words{});
        covered |= filled;
        above = filled | (above & cleared);
        const Twins wellCells = ((row + row) | 1) & (row >> 1 | lastColumn) & ~row;
        wells += addBytes(countWells<kDigits>(counter, filled, wellCells)) & ~cleared;
    }
    features.columnTransitions = 2 * total(roofs) + everyWord(field.width);
    features.holes = total(holes);
    features.wells = addHalves(wells);
    features.rowsWithHoles = rowsWithHoles;
}

/// A rating for each of the eight lanes.
struct Sums {
    Wide low;
    Wide high;
};

/// `kPair` counts pairs of features, in the order of their declaration.
template <int kPair>
MINOLAB_LANES void addPair(Sums& sums, Words a, Words b, const Weights& weights) {
    const __m128i both = _mm_set1_epi32(std::bit_cast<Wide>(weights)[kPair]);
    sums.low += as<Wide>(_mm_madd_epi16(_mm_unpacklo_epi16(raw(a), raw(b)), both));
    sums.high += as<Wide>(_mm_madd_epi16(_mm_unpackhi_epi16(raw(a), raw(b)), both));
}

MINOLAB_LANES Sums rateBatch(const Scene& scene, const Batch& batch) {
    const Field& field = scene.field;
    const Weights& weights = scene.weights;
    // No row equals it where lines do not clear.
    const Twins clearedRow = everyTwin(field.clearsLines ? field.fullRow() : 0xFFFF);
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
    addPair<0>(sums, features.landing, features.eroded, weights);
    addPair<1>(sums, features.rowTransitions, features.columnTransitions, weights);
    addPair<2>(sums, features.holes, features.wells, weights);
    addPair<3>(sums, features.holeDepth, features.rowsWithHoles, weights);
    const auto lowTop = as<Wide>(_mm_unpacklo_epi16(raw(batch.top), raw(Words{})));
    const auto highTop = as<Wide>(_mm_unpackhi_epi16(raw(batch.top), raw(Words{})));
    return {lowTop > field.safeRows ? kLosing - lowTop : sums.low,
            highTop > field.safeRows ? kLosing - highTop : sums.high};
}

/// A rating and a place in one number, which is higher for the better drop, or else the earlier.
enum class Rank : std::int64_t {};
constexpr int kPlaceBits = 7;
static_assert(kMaxDrops == 1 << kPlaceBits);

constexpr Rank rankOf(Rating rating, int place) {
    return Rank{std::int64_t{rating} * kMaxDrops + (kMaxDrops - 1 - place)};
}
constexpr Rating ratingOf(Rank rank) {
    return static_cast<Rating>(static_cast<std::int64_t>(rank) >> kPlaceBits);
}
constexpr int placeOf(Rank rank) {
    return static_cast<int>(~static_cast<std::int64_t>(rank) & (kMaxDrops - 1));
}

MINOLAB_LANES Rank bestOf(const Batch& batch, const Sums& sums) {
    __m128i highest = _mm_max_epi32(raw(sums.low), raw(sums.high));
    highest = _mm_max_epi32(highest, _mm_shuffle_epi32(highest, 0x4E));
    highest = _mm_max_epi32(highest, _mm_shuffle_epi32(highest, 0xB1));
    const __m128i matches = _mm_packs_epi32(_mm_cmpeq_epi32(raw(sums.low), highest),
                                            _mm_cmpeq_epi32(raw(sums.high), highest));
    return rankOf(_mm_cvtsi128_si32(highest),
                  batch.places[__builtin_ctz(_mm_movemask_epi8(matches)) / 2]);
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
    Rank best = rankOf(2 * kLosing, 0);
    DropSet unrated = everyDrop(drops);
    for (DropSet wanted = screen.promising() & unrated; wanted != 0;
         wanted = screen.mayReach(ratingOf(best)) & unrated) {
        Batch batch;
        unrated &= ~wanted;
        gather(scene, screen, wanted, batch);
        unrated |= wanted;
        best = std::max(best, bestOf(batch, rateBatch(scene, batch)));
    }
    return {placeOf(best), screen.bottomRow(placeOf(best)), ratingOf(best)};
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
