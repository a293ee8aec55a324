#include "search/solver/spin_slots.hpp"

#include <bit>

#include "blocks/goals.hpp"

namespace minolab::search {
namespace {

/// Filled cells beyond the rows that clear: the roof, and what stops the earlier kicks.
constexpr int kMostProps = 3;
constexpr int kRowsOverASlot = 2;
constexpr std::size_t kMostSlotsAPlace = 3;
/// In cells still to fill.
constexpr double kFurthestSlot = 200;
constexpr double kCostOfProp = 2;
constexpr double kCostOfCover = 2;
constexpr double kCostOfGapBelow = 0.3;
/// In the units of `promiseOf`.
constexpr double kWorthOfACell = 10;
constexpr double kWorthOfHoldingThePiece = 12;

struct SpinWanted {
    blocks::PieceId piece = blocks::PieceId::None;  ///< None for any.
    std::optional<blocks::Spin> spin;               ///< Either if absent.
    int lines = 0;
};

/// Finds the fewest props with which a piece spins into one pose on the floor.
class SlotFinder {
public:
    SlotFinder(const Puzzle& puzzle, blocks::PieceId piece, blocks::Pose pose,
               std::optional<blocks::Spin> spin, unsigned fullRows)
        : puzzle_(puzzle),
          piece_(piece),
          pose_(pose),
          shape_(puzzle.finder().shape(piece, pose.orientation)),
          spin_(spin),
          board_(puzzle.rules().spec.boardSize()) {
        const int left = pose.origin.x + shape_.left;
        for (int y = 0; y < shape_.height + kRowsOverASlot; ++y) {
            for (int x = 0; x < board_.width(); ++x) {
                if (shape_.covers(Point{x, y} - pose.origin)) {
                    continue;
                }
                if ((fullRows >> y & 1U) != 0) {
                    board_.set({x, y}, blocks::Cell::grey());
                } else if (x >= left - 1 && x <= left + shape_.width) {
                    places_.push_back({x, y});
                }
            }
        }
    }

    std::vector<SpinSlot> find() {
        for (int props = 0; props <= kMostProps && slots_.empty(); ++props) {
            addProps(props, 0);
        }
        return std::move(slots_);
    }

private:
    void addProps(int props, std::size_t from) {
        if (props == 0) {
            tryBoard();
        }
        for (std::size_t i = from;
             props > 0 && i < places_.size() && slots_.size() < kMostSlotsAPlace; ++i) {
            board_.set(places_[i], blocks::Cell::grey());
            addProps(props - 1, i + 1);
            board_.set(places_[i], {});
        }
    }

    void tryBoard() {
        const Mover mover(puzzle_.rules(), board_, piece_);
        if (mover.spinAt({pose_, blocks::LastMove::Turn}) == blocks::Spin::None) {
            return;
        }
        puzzle_.finder().find(Field(board_), piece_, poses_);
        if (std::ranges::none_of(poses_,
                                 [&](auto pose) { return mover.coverSameCells(pose, pose_); })) {
            return;
        }
        const PiecePlan& plan = puzzle_.finder().plan(piece_);
        const int openRows = plan.highestStackUnderSky(plan.spawn) - height();
        const blocks::Pose from = plan.spawn.moved({0, -std::max(openRows - 1, 0)});
        for (const blocks::LastMove last :
             {blocks::LastMove::Turn, blocks::LastMove::FullSpinKick}) {
            const Arrival arrival{pose_, last};
            if (spin_.value_or(mover.spinAt(arrival)) != mover.spinAt(arrival)) {
                continue;
            }
            if (const std::optional<Route> route = mover.route(from, arrival)) {
                keep(mover, from, *route);
                return;
            }
        }
    }

    void keep(const Mover& mover, blocks::Pose pose, const Route& route) {
        SpinSlot slot{piece_, std::vector<SpinSlot::Row>(height())};
        for (const Move move : route) {
            pose = mover.apply(pose, move).value_or(Arrival{pose}).pose;
            puzzle_.finder()
                .shape(piece_, pose.orientation)
                .forEachCell(pose.origin, [&](Point cell) {
                    if (cell.y < height()) {
                        slot.rows[cell.y].kept |= blocks::RowBits{1} << cell.x;
                    }
                });
        }
        for (int y = 0; y < height(); ++y) {
            SpinSlot::Row& row = slot.rows[y];
            row.needed = board_.row(y);
            row.clears = (row.needed | row.kept) == board_.fullRow();
        }
        if (supportProps(slot)) {
            slots_.push_back(std::move(slot));
        }
    }

    /// A prop needs a column of cells down to the rows that clear: under it, or else beside it.
    bool supportProps(SpinSlot& slot) const {
        for (const Point prop : places_) {
            if (board_.at(prop).isEmpty()) {
                continue;
            }
            const auto isFreeColumn = [&](int x) {
                return x >= 0 && x < board_.width() &&
                       std::none_of(
                           slot.rows.begin(), slot.rows.begin() + prop.y + 1,
                           [x](const SpinSlot::Row& row) { return (row.kept >> x & 1U) != 0; });
            };
            const std::array columns = {prop.x, prop.x - 1, prop.x + 1};
            const auto* const column = std::ranges::find_if(columns, isFreeColumn);
            if (column == columns.end()) {
                return false;
            }
            for (int y = 0; y <= prop.y; ++y) {
                slot.rows[y].needed |= blocks::RowBits{1} << *column;
            }
        }
        return true;
    }

    int height() const { return std::min(shape_.height + kRowsOverASlot, board_.height()); }

    const Puzzle& puzzle_;
    blocks::PieceId piece_;
    blocks::Pose pose_;
    const blocks::Shape& shape_;
    std::optional<blocks::Spin> spin_;
    blocks::Board board_;
    std::vector<Point> places_;
    std::vector<blocks::Pose> poses_;
    std::vector<SpinSlot> slots_;
};

void addSlotsOfPiece(const Puzzle& puzzle, blocks::PieceId piece, const SpinWanted& wanted,
                     const Progress& progress, std::vector<SpinSlot>& slots) {
    for (const blocks::Orientation orientation : blocks::kOrientations) {
        const Form& form = puzzle.finder().plan(piece).forms[indexOf(orientation)];
        for (unsigned rows = 0; rows < 1U << form.shape.height; ++rows) {
            for (int x = 0;
                 std::popcount(rows) == wanted.lines && x < form.columns && !progress.cancelled();
                 ++x) {
                const blocks::Pose pose{form.originOf({x, 0}), orientation};
                std::ranges::move(SlotFinder(puzzle, piece, pose, wanted.spin, rows).find(),
                                  std::back_inserter(slots));
            }
        }
    }
}

std::vector<SpinSlot> findSlots(const Puzzle& puzzle, const SpinWanted& wanted,
                                const Progress& progress) {
    std::vector<SpinSlot> slots;
    for (const blocks::PieceSpec& piece : puzzle.rules().spec.pieces) {
        if (piece.spins && (wanted.piece == blocks::PieceId::None || wanted.piece == piece.id)) {
            addSlotsOfPiece(puzzle, piece.id, wanted, progress, slots);
        }
    }
    return slots;
}

/// A board, with what lies over each of its rows.
class SlotSite {
public:
    explicit SlotSite(const blocks::Board& board) : board_(board), stack_(board.stackHeight()) {
        for (int y = stack_ - 1; y > 0; --y) {
            over_[y - 1] = over_[y] | board.row(y);
        }
    }

    /// The cells to fill for the nearest of the slots, at any height; awkward ones count for more.
    std::pair<double, const SpinSlot*> nearest(const std::vector<SpinSlot>& slots) const {
        std::pair<double, const SpinSlot*> best{kFurthestSlot, nullptr};
        double gapsBelow = 0;
        for (int y = 0; y <= stack_ && y < board_.height() && gapsBelow < best.first; ++y) {
            for (const SpinSlot& slot : slots) {
                const double distance = gapsBelow + distanceTo(slot, y);
                best = distance < best.first ? std::pair(distance, &slot) : best;
            }
            gapsBelow +=
                kCostOfGapBelow * std::popcount(board_.fullRow() & ~(board_.row(y) | over_[y]));
        }
        return best;
    }

private:
    double distanceTo(const SpinSlot& slot, int bottom) const {
        const int top = bottom + static_cast<int>(slot.rows.size()) - 1;
        if (top >= board_.height() || (over_[top] & slot.rows.back().kept) != 0) {
            return kFurthestSlot;
        }
        double distance = 0;
        for (int y = top; y >= bottom; --y) {
            const SpinSlot::Row& row = slot.rows[y - bottom];
            if ((board_.row(y) & row.kept) != 0) {
                return kFurthestSlot;
            }
            const blocks::RowBits missing = row.needed & ~board_.row(y);
            if (missing != 0) {
                distance += std::popcount(missing) * (row.clears ? 1 : kCostOfProp) +
                            kCostOfCover * std::popcount(missing & over_[y]);
            }
        }
        return distance;
    }

    const blocks::Board& board_;
    int stack_;
    std::array<blocks::RowBits, blocks::kMaxBoardHeight> over_{};
};

}  // namespace

SpinSlots::SpinSlots(const Puzzle& puzzle, const Progress& progress) : puzzle_(puzzle) {
    const blocks::GoalRules& goal = puzzle.rules().settings().goal;
    if (goal.spin != blocks::SpinGoal::None) {
        const bool isFull = goal.spin == blocks::SpinGoal::Full;
        forSpinGoal_ = findSlots(puzzle,
                                 {.spin = isFull ? std::optional(blocks::Spin::Full) : std::nullopt,
                                  .lines = goal.spinLines},
                                 progress);
    }
    for (const blocks::ClearGoal& clear : puzzle.rules().goalPlan.clears) {
        forClearGoals_.push_back(
            clear.spin == blocks::Spin::None
                ? std::vector<SpinSlot>{}
                : findSlots(puzzle, {clear.piece, clear.spin, clear.lines.value_or(1)}, progress));
    }
}

const std::vector<SpinSlot>* SpinSlots::slotsWanted(const blocks::State& state) const {
    for (std::size_t place = 0; place < forClearGoals_.size(); ++place) {
        if (clearsLeft(puzzle_.rules(), state, place) > 0) {
            return &forClearGoals_[place];
        }
    }
    return state.spinGoalMet ? nullptr : &forSpinGoal_;
}

double SpinSlots::promiseOf(const blocks::State& state) const {
    const std::vector<SpinSlot>* slots = slotsWanted(state);
    if (slots == nullptr || slots->empty()) {
        return 0;
    }
    const auto [distance, slot] = SlotSite(state.board).nearest(*slots);
    const bool holdsPiece = slot != nullptr && state.held == slot->piece;
    return (holdsPiece ? kWorthOfHoldingThePiece : 0) - kWorthOfACell * distance;
}

}  // namespace minolab::search
