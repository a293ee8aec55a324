#include "search/placements/landings.hpp"

#include "search/placements/flood.hpp"

namespace minolab::search {
namespace {

using blocks::LastMove;
using blocks::Spin;
using SpinPlan = LandingFinder::SpinPlan;

/// A piece that starts higher than this is taken to start here, so that a word holds its rows.
constexpr int kHighestStart = kColumnRows - blocks::kMaxShapeSide;
constexpr int kMostStrokes = 2 * blocks::kMaxBoardWidth;

/// Positions by form and column.
using PositionGrid = std::array<std::array<Column, blocks::kMaxBoardWidth>, kForms>;

Column restingIn(Column fits) {
    return fits & ~(fits >> 1U);
}

/// The positions, and all that they fall through.
Column fallenThrough(Column positions, Column fits) {
    return (((fits + positions) ^ fits) | positions) & fits;
}

/// Few positions, of which only the columns that hold any are visited or ever read.
class Wave {
public:
    void add(int form, int x, Column positions) {
        const ColumnSet column = ColumnSet{1} << x;
        grid_[form][x] = positions | ((columns_[form] & column) != 0 ? grid_[form][x] : 0);
        columns_[form] |= column;
    }
    bool isEmpty() const { return (columns_[0] | columns_[1] | columns_[2] | columns_[3]) == 0; }
    void clear() { columns_ = {}; }

    template <class Visit>
    MINOLAB_INLINE void forEachIn(int form, Visit visit) const {
        for (ColumnSet left = columns_[form]; left != 0; left &= left - 1) {
            const int x = std::countr_zero(left);
            visit(x, grid_[form][x]);
        }
    }

private:
    std::array<ColumnSet, kForms> columns_{};
    PositionGrid grid_;
};

/// One search: one piece on one board.
class LandingSearch {
public:
    LandingSearch(const PiecePlan& plan, const Field& field, const Column* solid)
        : plan_(plan), field_(field), flood_(plan, solid) {}

    /// With time to spare, every position that the piece can be in is one to move on from.
    void fillFromSky(int startForm) {
        flood_.fromSky(startForm);
        forEachSlot([&](int form, int x) {
            ready_[form][x] = flood_.reached(form, x);
            reached_[form][x] = ready_[form][x];
        });
    }

    /// Stroke by stroke; between two, the piece falls as far as the pace says, or further.
    void fillInTime(int startForm, Point corner, const Tempo& pace, blocks::MoveOrder order) {
        flood_.survey(startForm);
        forEachSlot([&](int form, int x) { ready_[form][x] = reached_[form][x] = 0; });
        if (corner.x < 0 || corner.x >= flood_.columns(startForm) || corner.y < 0) {
            return;
        }
        Wave moved;
        Wave waiting;
        Wave halfway;
        moved.add(startForm, corner.x,
                  bitOfRow(std::min(corner.y, kHighestStart)) & flood_.fits(startForm, corner.x));
        for (int stroke = 0; stroke < kMostStrokes && !moved.isEmpty(); ++stroke) {
            fall(moved, pace.fallBefore(stroke), pace.restsOnStack, waiting);
            if (order == blocks::MoveOrder::ShiftFirst) {
                shift(waiting, halfway);
                rotate(halfway, moved);
            } else {
                rotate(waiting, halfway);
                shift(halfway, moved);
            }
        }
    }

    void list(const SpinPlan& spins, std::vector<Landing>& found) const {
        forEachSlot([&](int form, int x) {
            const Column fits = flood_.fits(form, x);
            const Column resting = restingIn(fits) & reached_[form][x];
            const Column openAbove = fits | ~lowestRows(topPosition(form) + 1);
            const Column sheltered = openAbove & (openAbove + 1);
            Column plain = resting & ~reachedByEarlierTwin(form, x);
            if (spins.rule != blocks::SpinRule::Off && resting != 0) {
                const Column spun = listSpins(spins, form, x, resting, sheltered, found);
                plain &= ~spun | reached_[form][x] << 1U;
            }
            append({}, form, x, plain, sheltered, found);
        });
    }

private:
    template <class Visit>
    MINOLAB_INLINE void forEachSlot(Visit visit) const {
        for (int form = flood_.firstForm(); form < flood_.endForm(); ++form) {
            for (int x = 0, end = flood_.columns(form); x < end; ++x) {
                visit(form, x);
            }
        }
    }

    int topPosition(int form) const {
        return std::max(plan_.board.height - plan_.forms[form].shape.height, 0);
    }

    /// Leaves in `waiting` the positions in which the hands are ready for the first time.
    void fall(const Wave& moved, int rows, bool restsOnStack, Wave& waiting) {
        waiting.clear();
        for (int form = 0; form < kForms; ++form) {
            moved.forEachIn(form, [&](int x, Column positions) {
                const Column fits = flood_.fits(form, x);
                const Column passed = fallenThrough(positions, fits);
                reached_[form][x] |= passed;
                for (int row = 0; row < rows && positions != 0; ++row) {
                    positions = positions << 1U & fits;
                }
                const Column rested = restsOnStack ? passed & restingIn(fits) : 0;
                const Column fresh = (fallenThrough(positions, fits) | rested) & ~ready_[form][x];
                if (fresh != 0) {
                    ready_[form][x] |= fresh;
                    waiting.add(form, x, fresh);
                }
            });
        }
    }

    /// These two keep the positions that they start from: a stroke need not do both.
    void shift(const Wave& from, Wave& to) const {
        to.clear();
        for (int form = 0; form < kForms; ++form) {
            from.forEachIn(form, [&](int x, Column positions) {
                for (int column = x - 1; column <= x + 1; ++column) {
                    if (const Column free = positions & flood_.fits(form, column); free != 0) {
                        to.add(form, column, free);
                    }
                }
            });
        }
    }

    void rotate(const Wave& from, Wave& to) const {
        to.clear();
        for (int form = 0; form < kForms; ++form) {
            from.forEachIn(form, [&](int x, Column positions) { to.add(form, x, positions); });
        }
        for (const TurnPlan& turn : plan_.turns) {
            from.forEachIn(turn.from, [&](int x, Column positions) {
                flood_.turnFrom(turn, x, positions, [&](std::size_t, int column, Column arrived) {
                    to.add(turn.to, column, arrived);
                });
            });
        }
    }

    Column reachedByEarlierTwin(int form, int x) const {
        const int twin = plan_.forms[form].twin;
        Column reached = 0;
        for (int earlier = std::max(twin, flood_.firstForm()); earlier < form; ++earlier) {
            reached |= plan_.forms[earlier].twin == twin ? reached_[earlier][x] : 0;
        }
        return reached;
    }

    /// The positions in column `x` at which the cell `offset` away is blocked.
    Column blockedAt(int x, Point offset) const {
        const int column = x + offset.x;
        if (column < 0 || column >= field_.width()) {
            return ~Column{0};
        }
        const Column solid = field_.column(column);
        const Column cells =
            offset.y >= 0 ? solid << offset.y : solid >> -offset.y | lowestRows(-offset.y);
        const int underCeiling = std::clamp(plan_.board.height - offset.y, 0, kColumnRows);
        return plan_.ceiling == blocks::Ceiling::Solid ? cells | ~lowestRows(underCeiling) : cells;
    }

    struct SpinPlaces {
        Column any = 0;
        Column minis = 0;
    };

    SpinPlaces spinPlaces(const SpinPlan& spins, int form, int x) const {
        if (spins.rule != blocks::SpinRule::Corners) {
            return {~(flood_.fits(form, x - 1) | flood_.fits(form, x + 1) |
                      flood_.fits(form, x) << 1U)};
        }
        Column oneOpen = 0;
        Column twoOpen = 0;
        Column openInFront = 0;
        for (const LandingFinder::SpinCorner& corner : spins.corners[form]) {
            const Column open = ~blockedAt(x, corner.offset);
            twoOpen |= oneOpen & open;
            oneOpen |= open;
            openInFront |= corner.inFront ? open : 0;
        }
        return {~twoOpen, openInFront};
    }

    /// Returns the positions that it listed.
    Column listSpins(const SpinPlan& spins, int form, int x, Column resting, Column sheltered,
                     std::vector<Landing>& found) const {
        const SpinPlaces places = spinPlaces(spins, form, x);
        if ((places.any & resting) == 0) {
            return 0;
        }
        Column byTurn = 0;
        Column byFullKick = 0;
        for (const TurnPlan& turn : plan_.turns) {
            for (std::size_t i = 0; turn.to == form && i < turn.tests.size(); ++i) {
                const int source = x - turn.tests[i].x;
                if (source < 0 || source >= flood_.columns(turn.from)) {
                    continue;
                }
                Column& arrivals = (turn.fullSpinTests >> i & 1U) != 0 ? byFullKick : byTurn;
                flood_.turnFrom(turn, source, ready_[turn.from][source],
                                [&](std::size_t test, int, Column arrived) {
                                    arrivals |= test == i ? arrived & places.any & resting : 0;
                                });
            }
        }
        const Column full = byTurn & ~places.minis;
        append({.lastMove = LastMove::Turn, .spin = Spin::Full}, form, x, full, sheltered, found);
        append({.lastMove = LastMove::Turn, .spin = Spin::Mini}, form, x, byTurn & ~full, sheltered,
               found);
        append({.lastMove = LastMove::FullSpinKick, .spin = Spin::Full}, form, x,
               byFullKick & ~full, sheltered, found);
        return byTurn | byFullKick;
    }

    static void append(Landing kind, int form, int x, Column rows, Column sheltered,
                       std::vector<Landing>& found) {
        kind.form = static_cast<std::uint8_t>(form);
        kind.x = static_cast<std::uint8_t>(x);
        for (; rows != 0; rows &= rows - 1) {
            kind.y = static_cast<std::uint8_t>(heightOf(rows) - 1);
            kind.sheltered = (sheltered & bitOfRow(kind.y)) != 0;
            found.push_back(kind);
        }
    }

    const PiecePlan& plan_;
    const Field& field_;
    Flood<Column> flood_;
    PositionGrid ready_;    ///< Where the piece can be with the hands ready for a stroke.
    PositionGrid reached_;  ///< Where it can be at all.
};

SpinPlan spinPlanOf(const blocks::Rules& rules, const blocks::Piece& piece) {
    SpinPlan plan;
    if (blocks::PieceMoves(rules, blocks::Board(), piece.id).canSpin()) {
        plan.rule = rules.settings().turn.spins;
    }
    const Point pivot = piece.body.pivot.cell();
    for (int form = 0; form < kForms; ++form) {
        const blocks::Shape& shape = piece.body.shapes[form];
        for (int i = 0; i < 4; ++i) {
            const Point way{i % 2 * 2 - 1, i / 2 * 2 - 1};
            plan.corners[form][i] = {
                pivot + way - Point{shape.left, shape.bottom},
                shape.covers(pivot + Point{way.x, 0}) && shape.covers(pivot + Point{0, way.y})};
        }
    }
    return plan;
}

}  // namespace

int Tempo::fallenBy(int stroke) const {
    int rows = 0;
    for (int earlier = 0; earlier <= stroke; ++earlier) {
        rows += fallBefore(earlier);
    }
    return rows;
}

LandingFinder::LandingFinder(const blocks::Rules& rules)
    : placements_(rules), placeOfPiece_(rules.placeOfPiece), order_(rules.settings().timing.order) {
    for (const blocks::Piece& piece : rules.pieces) {
        spins_.push_back(spinPlanOf(rules, piece));
    }
}

void LandingFinder::find(const Field& field, blocks::PieceId piece, blocks::Pose from,
                         const Tempo& pace, std::vector<Landing>& found) const {
    found.clear();
    const PiecePlan& piecePlan = plan(piece);
    std::array<Column, blocks::kMaxBoardWidth> solid;
    for (int x = 0; x < field.width(); ++x) {
        solid[x] = field.column(x);
    }
    LandingSearch search(piecePlan, field, solid.data());
    const int start = static_cast<int>(from.orientation);
    const Point corner = piecePlan.forms[start].cornerOf(from.origin);
    const int stack = field.stackHeight();
    const int strokesToAWall = std::max(corner.x, field.width() - 1 - corner.x);
    if (pace.restsOnStack && stack + piecePlan.sky.margin <= kColumnRows &&
        stack + pace.fallenBy(strokesToAWall) <= piecePlan.highestStackUnderSky(from)) {
        search.fillFromSky(start);
    } else {
        search.fillInTime(start, corner, pace, order_);
    }
    search.list(spins_[placeOfPiece_[indexOf(piece)] - 1U], found);
}

}  // namespace minolab::search
