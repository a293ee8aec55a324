#include "search/solver/bounds.hpp"

#include <bit>
#include <numeric>

#include "blocks/goals.hpp"

namespace minolab::search {
namespace {

/// The fewest cells that complete `lines` rows.
std::int64_t cellsForLines(const blocks::Board& board, int lines) {
    if (lines <= 0) {
        return 0;
    }
    std::array<int, blocks::kMaxBoardHeight> filled{};
    const int rows = board.stackHeight();
    for (int y = 0; y < rows; ++y) {
        filled[y] = std::popcount(board.row(y));
    }
    std::sort(filled.begin(), filled.begin() + rows, std::greater<>());
    return std::int64_t{lines} * board.width() -
           std::accumulate(filled.begin(), filled.begin() + std::min(lines, rows), 0);
}

/// Whether whole pieces could fill the gaps of `rows` on each side of every seam that none crosses.
bool partsDivideEvenly(const blocks::Board& board, blocks::RowSet rows, int divisor) {
    blocks::RowBits seams = board.fullRow();
    for (blocks::RowSet left = rows; left != 0; left &= left - 1) {
        const blocks::RowBits row = board.row(std::countr_zero(left));
        seams &= row | row >> 1U;
    }
    for (; seams != 0; seams &= seams - 1) {
        const blocks::RowBits leftOfSeam = seams ^ (seams - 1);
        int gaps = 0;
        for (blocks::RowSet left = rows; left != 0; left &= left - 1) {
            gaps += std::popcount(leftOfSeam & ~board.row(std::countr_zero(left)));
        }
        if (gaps % divisor != 0) {
            return false;
        }
    }
    return true;
}

bool mayEmptyBoard(const blocks::Board& board, const PieceCells& pieces, std::int64_t cells) {
    blocks::RowSet used = 0;
    const int height = board.stackHeight();
    for (int y = 0; y < height; ++y) {
        used |= blocks::RowSet{board.row(y) != 0 ? 1U : 0U} << y;
    }
    const int gaps = gapsIn(board, used);
    if (gaps > cells) {
        return false;
    }
    const int spareRows =
        static_cast<int>(std::min<std::int64_t>((cells - gaps) / board.width(), board.height()));
    // Cells that lock above the board are lost, and then nothing need divide evenly.
    if (height + spareRows + blocks::kMaxShapeSide > board.height()) {
        return true;
    }
    for (int newRows = 1; newRows <= spareRows; ++newRows) {
        if ((gaps + newRows * board.width()) % pieces.divisor == 0) {
            return true;
        }
    }
    return used != 0 && gaps % pieces.divisor == 0 &&
           (!pieces.joined || partsDivideEvenly(board, used, pieces.divisor));
}

bool maySpinWithin(const blocks::Rules& rules, const blocks::State& state, int pieces) {
    const auto spins = [&](blocks::PieceId id) {
        return rules.has(id) && rules.pieceSpec(id).spins;
    };
    return pieces > blocks::kMaxPreviews || spins(state.piece->id) || spins(state.held) ||
           std::ranges::any_of(state.dealer.coming().first(pieces), spins);
}

struct StillNeeded {
    int lines = 0;
    int pieces = 0;
};

StillNeeded neededForClears(const blocks::Rules& rules, const blocks::State& state) {
    StillNeeded most;
    StillNeeded sum;
    // One clear may count for several entries, but not if they differ in size or come in order.
    std::array<int, blocks::kMaxBoardHeight + 1> countOfSize{};
    for (std::size_t place = 0; place < rules.goalPlan.clears.size(); ++place) {
        const blocks::ClearGoal& clear = rules.goalPlan.clears[place];
        const int left = clearsLeft(rules, state, place);
        most = {std::max(most.lines, left * clear.fewestLines()), std::max(most.pieces, left)};
        int more = rules.settings().goal.inOrder ? left : 0;
        if (more == 0 && clear.lines) {
            more = std::max(left - countOfSize[*clear.lines], 0);
            countOfSize[*clear.lines] += more;
        }
        sum = {sum.lines + more * clear.fewestLines(), sum.pieces + more};
    }
    return {std::max(most.lines, sum.lines), std::max(most.pieces, sum.pieces)};
}

StillNeeded neededForGoals(const blocks::Rules& rules, const blocks::State& state) {
    const blocks::GoalRules& goal = rules.settings().goal;
    StillNeeded needed =
        rules.goalPlan.clears.empty() ? StillNeeded{} : neededForClears(rules, state);
    const int combo = state.goals.bestCombo < goal.combo ? goal.combo + 1 - state.combo : 0;
    const int chain = state.goals.bestBackToBack < goal.backToBack
                          ? goal.backToBack - (state.lastClearDifficult ? state.backToBack : -1)
                          : 0;
    const bool needsSpin = goal.spin != blocks::SpinGoal::None && !state.spinGoalMet;
    return {std::max({needed.lines, combo, chain, goal.lines - state.lines,
                      needsSpin ? goal.spinLines : 0}),
            std::max({needed.pieces, combo, chain})};
}

bool mayBuildShape(const blocks::Rules& rules, const blocks::Board& board, std::int64_t cells) {
    std::int64_t spare = cells;
    for (int y = board.stackHeight() - 1; y >= 0; --y) {
        spare += std::popcount(board.row(y));
    }
    for (const blocks::ShapeGoalRow& row : rules.goalPlan.shape) {
        spare -= std::popcount(row.filled);
    }
    if (spare >= board.width() && rules.settings().board.clearLines &&
        cellsForLines(board, 1) <= cells) {
        return true;
    }
    // No row can clear on the way, so every cell stays where it is.
    const blocks::ShapeFaults faults = compareWithShape(rules, board);
    return faults.wrong == 0 && faults.missing <= cells;
}

bool asksForSpin(const blocks::Rules& rules) {
    return rules.settings().goal.spin != blocks::SpinGoal::None ||
           std::ranges::any_of(rules.goalPlan.clears, [](const blocks::ClearGoal& clear) {
               return clear.spin != blocks::Spin::None;
           });
}

}  // namespace

int gapsIn(const blocks::Board& board, blocks::RowSet rows) {
    int gaps = 0;
    for (; rows != 0; rows &= rows - 1) {
        gaps += board.width() - std::popcount(board.row(std::countr_zero(rows)));
    }
    return gaps;
}

std::optional<int> pieceLimit(const blocks::Rules& rules, const blocks::State& start) {
    const blocks::Settings& settings = rules.settings();
    std::optional<int> limit;
    if (settings.limit.pieces > 0) {
        limit = settings.limit.pieces - start.piecesLocked;
    }
    blocks::Dealer dealer = start.dealer;
    int pieces = settings.deal.hold && start.held != blocks::PieceId::None ? 2 : 1;
    for (int dealt = 0; settings.limit.queueOnly && dealt <= blocks::kMaxQueueLength; ++dealt) {
        if (dealer.take(rules) == blocks::PieceId::None) {
            return std::min(pieces, limit.value_or(pieces));
        }
        ++pieces;
    }
    return limit;
}

bool lacksSpin(const blocks::Rules& rules, const blocks::State& state) {
    for (std::size_t place = 0; place < rules.goalPlan.clears.size(); ++place) {
        if (rules.goalPlan.clears[place].spin != blocks::Spin::None &&
            clearsLeft(rules, state, place) > 0) {
            return true;
        }
    }
    return rules.settings().goal.spin != blocks::SpinGoal::None && !state.spinGoalMet;
}

bool mayWinWithin(const Puzzle& puzzle, const blocks::State& state, int pieces) {
    const blocks::Rules& rules = puzzle.rules();
    return mayWinWithAnyPieces(puzzle, state, pieces) &&
           (!puzzle.canCountCells() || !lacksSpin(rules, state) ||
            maySpinWithin(rules, state, pieces));
}

bool mayWinWithAnyPieces(const Puzzle& puzzle, const blocks::State& state, int pieces) {
    const blocks::Rules& rules = puzzle.rules();
    const blocks::GoalRules& goal = rules.settings().goal;
    if (pieces <= 0 || !puzzle.canCountCells()) {
        return pieces > 0;
    }
    const std::int64_t cells = std::int64_t{pieces} * puzzle.pieceCells().most;
    const StillNeeded needed = neededForGoals(rules, state);
    return needed.pieces <= pieces && cellsForLines(state.board, needed.lines) <= cells &&
           (!goal.markedCells || gapsIn(state.board, markedRows(state.board)) <= cells) &&
           (rules.goalPlan.shape.empty() || state.goals.shapeBuilt ||
            mayBuildShape(rules, state.board, cells)) &&
           (!goal.perfectClear || state.perfectClears > 0 ||
            mayEmptyBoard(state.board, puzzle.pieceCells(), cells));
}

PlacementSieve::PlacementSieve(const Puzzle& puzzle, const blocks::State& state, int pieces) {
    if (!puzzle.canCountCells()) {
        return;
    }
    const blocks::Board& board = state.board;
    const std::int64_t cellsAfter = std::int64_t{pieces - 1} * puzzle.pieceCells().most;
    marked_ = puzzle.rules().settings().goal.markedCells ? markedRows(board) : 0;
    dueToMarks_ = gapsIn(board, marked_) - cellsAfter;

    const int lines = neededForGoals(puzzle.rules(), state).lines;
    const std::int64_t cells = cellsForLines(board, lines);
    dueToLines_ = cells - cellsAfter;
    if (dueToLines_ <= 0) {
        return;
    }
    const int gapsOfLast = static_cast<int>(cells - cellsForLines(board, lines - 1));
    lag_.fill(static_cast<std::uint8_t>(board.width() - gapsOfLast));
    for (int y = board.stackHeight() - 1; y >= 0; --y) {
        lag_[y] = static_cast<std::uint8_t>(std::max(lag_[y] - std::popcount(board.row(y)), 0));
    }
}

bool PlacementSieve::passes(const blocks::Shape& shape, Point origin) const {
    if (dueToLines_ <= 0 && dueToMarks_ <= 0) {
        return true;
    }
    int toLines = 0;
    int toMarks = 0;
    for (int row = 0, y = origin.y + shape.bottom; row < shape.height && y < std::ssize(lag_);
         ++row, ++y) {
        const int added = std::popcount(shape.rows[row]);
        toLines += std::max(added - lag_[y], 0);
        toMarks += (marked_ >> y & 1U) != 0 ? added : 0;
    }
    return toLines >= dueToLines_ && toMarks >= dueToMarks_;
}

std::optional<std::string> findContradiction(const blocks::Rules& rules,
                                             const blocks::State& start) {
    const blocks::Settings& settings = rules.settings();
    const blocks::GoalRules& goal = settings.goal;
    const bool needsSpin = asksForSpin(rules);
    if (start.isOver()) {
        return std::string("The game ends at once: ").append(describe(start.ending)).append(".");
    }
    if (settings.level.maxEndsGame || !unmodelledMechanics(rules, Timing::Ignored).empty()) {
        return std::nullopt;
    }
    if (!settings.board.clearLines &&
        (neededForGoals(rules, start).lines > 0 || goal.perfectClear ||
         (goal.markedCells && start.board.markedCells() > 0 &&
          unmodelledMechanics(rules).empty()))) {
        return "The goals need rows to clear, and the rules clear none.";
    }
    if (needsSpin && (settings.turn.spins == blocks::SpinRule::Off ||
                      std::ranges::none_of(rules.spec.pieces, &blocks::PieceSpec::spins))) {
        return "The goals need a spin, and the rules count none.";
    }
    if (goal.attack > 0 && !settings.attack.enabled) {
        return "The goals need an attack, and the rules send none.";
    }
    if (settings.score.cap > 0 && goal.score > settings.score.cap) {
        return "The goal score is above the score's cap.";
    }
    if (rules.limitFrames > 0 && rules.surviveFrames > rules.limitFrames) {
        return "The time limit is shorter than the time to survive.";
    }
    return std::nullopt;
}

}  // namespace minolab::search
