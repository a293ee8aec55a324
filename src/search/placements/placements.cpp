#include "search/placements/placements.hpp"

#include "search/placements/flood.hpp"

namespace minolab::search {
namespace {

/// Rows kept free above the start and the stack under an open ceiling, for kicks to climb into.
constexpr int kClimbingRoom = 24;

/// A column of twice the usual rows, for the tallest boards.
struct TallColumn {
    static constexpr int kRows = 2 * kColumnRows;

    Column lower = 0;
    Column upper = 0;

    static TallColumn topRow() { return {0, 1}; }
    bool any() const { return (lower | upper) != 0; }

    TallColumn operator~() const { return {~lower, ~upper}; }
    TallColumn operator&(TallColumn b) const { return {lower & b.lower, upper & b.upper}; }
    TallColumn operator|(TallColumn b) const { return {lower | b.lower, upper | b.upper}; }
    TallColumn operator+(TallColumn b) const {
        const Column sum = upper + b.upper;
        return {lower + b.lower + (sum < upper ? 1 : 0), sum};
    }
    TallColumn operator<<(int rows) const {
        return rows == 0 ? *this
                         : TallColumn{lower << rows | upper >> (kColumnRows - rows), upper << rows};
    }
    TallColumn operator>>(int rows) const {
        if (rows >= kColumnRows) {
            return {0, lower >> (rows - kColumnRows)};
        }
        return rows == 0 ? *this
                         : TallColumn{lower >> rows, upper >> rows | lower << (kColumnRows - rows)};
    }
};

void listRows(Column rows, blocks::Pose onFloor, std::vector<blocks::Pose>& found) {
    for (; rows != 0; rows &= rows - 1) {
        found.push_back(onFloor.moved({0, heightOf(rows) - 1}));
    }
}

void listRows(TallColumn rows, blocks::Pose onFloor, std::vector<blocks::Pose>& found) {
    listRows(rows.upper, onFloor.moved({0, kColumnRows}), found);
    listRows(rows.lower, onFloor, found);
}

template <class Word>
void floodAndList(const PiecePlan& plan, const Field& field, blocks::Pose from, bool fromSky,
                  std::vector<blocks::Pose>& found) {
    std::array<Word, blocks::kMaxBoardWidth> solid;
    for (int x = 0; x < field.width(); ++x) {
        solid[x] = Word{field.column(x)};
    }
    Flood<Word> flood(plan, solid.data());
    const int start = static_cast<int>(from.orientation);
    if (fromSky) {
        flood.fromSky(start);
    } else {
        flood.fromCorner(start, plan.forms[start].cornerOf(from.origin));
    }
    for (int form = flood.firstForm(); form < flood.endForm(); ++form) {
        for (int x = 0; x < flood.columns(form); ++x) {
            listRows(flood.placements(form, x),
                     {plan.forms[form].originOf({x, 0}), blocks::kOrientations[form]}, found);
        }
    }
}

}  // namespace

PlacementFinder::PlacementFinder(const blocks::Rules& rules) : placeOfPiece_(rules.placeOfPiece) {
    for (const blocks::Piece& piece : rules.pieces) {
        plans_.push_back(planPiece(rules, piece.id));
    }
}

void PlacementFinder::find(const Field& field, blocks::PieceId piece, blocks::Pose from,
                           std::vector<blocks::Pose>& found) const {
    found.clear();
    const PiecePlan& piecePlan = plan(piece);
    const int stack = field.stackHeight();
    const bool fromSky = stack <= piecePlan.highestStackUnderSky(from) &&
                         stack + piecePlan.sky.margin <= kColumnRows;
    if (fromSky || piecePlan.ceiling == blocks::Ceiling::Solid ||
        std::max(stack, from.origin.y) + kClimbingRoom <= kColumnRows) {
        floodAndList<Column>(piecePlan, field, from, fromSky, found);
    } else {
        floodAndList<TallColumn>(piecePlan, field, from, false, found);
    }
}

}  // namespace minolab::search
