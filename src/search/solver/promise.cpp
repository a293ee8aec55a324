#include "search/solver/promise.hpp"

#include <bit>

#include "blocks/goals.hpp"
#include "search/solver/bounds.hpp"

namespace minolab::search {
namespace {

constexpr double kGoalMet = 400;
constexpr double kClearMade = 60;

/// Holes, ragged edges and height: what makes rows hard to clear. The columns of `well` count as
/// wall, and each cell in them costs.
double untidiness(const blocks::Board& board, blocks::RowBits well) {
    const std::uint64_t walls = 1U | std::uint64_t{2} << board.width();
    const std::uint64_t seams = (std::uint64_t{2} << board.width()) - 1;
    blocks::RowBits covered = 0;
    blocks::RowBits above = well;
    double cost = 0;
    for (int y = board.stackHeight() - 1; y >= 0; --y) {
        const blocks::RowBits row = board.row(y) | well;
        cost += 12.0 * std::popcount(board.row(y) & well);
        const std::uint64_t walled = std::uint64_t{row} << 1U | walls;
        const blocks::RowBits holes = covered & ~row;
        const auto wells = static_cast<blocks::RowBits>(walled & walled >> 2U & ~row);
        cost += std::popcount((walled ^ walled >> 1U) & seams) - 2;
        cost += 1.5 * std::popcount(row ^ above) + std::popcount(wells & ~covered);
        cost += 2.0 * std::popcount(holes) + (holes != 0 ? 3 : 0);
        cost += 0.15 * y * std::popcount(row);
        covered |= row;
        above = row;
    }
    return cost + 1.5 * std::popcount(board.fullRow() & ~above);
}

/// The gaps in the marked rows, and the cells that lie over those gaps.
double diggingLeft(const blocks::Board& board) {
    const blocks::RowSet marked = markedRows(board);
    blocks::RowBits shafts = 0;
    double cost = 8.0 * std::popcount(marked) + 2.0 * gapsIn(board, marked);
    for (int y = 0, height = board.stackHeight(); y < height; ++y) {
        cost += 3.0 * std::popcount(shafts & board.row(y));
        shafts |= (marked >> y & 1U) != 0 ? ~board.row(y) : 0;
    }
    return cost;
}

/// Roughly what a row pays in the best plain clear.
double bestPointsARow(const blocks::ScoreRules& rules, int level) {
    if (rules.formula == blocks::ScoreFormula::Tgm) {
        return level + 4.0;
    }
    double best = 1;
    for (std::size_t lines = 1; lines <= rules.lines.size(); ++lines) {
        best = std::max(best,
                        static_cast<double>(rules.lines[lines - 1]) / static_cast<double>(lines));
    }
    switch (rules.multiplier) {
        case blocks::LevelMultiplier::Level: return best * std::max(level, 1);
        case blocks::LevelMultiplier::LevelPlusOne: return best * (level + 1);
        case blocks::LevelMultiplier::None: break;
    }
    return best;
}

/// The columns on the right to keep open, for the goals that need rows saved up.
blocks::RowBits wellFor(const blocks::Rules& rules, const blocks::State& state, Style style) {
    const blocks::GoalRules& goal = rules.settings().goal;
    const blocks::RowBits full = state.board.fullRow();
    if (state.goals.bestCombo < goal.combo) {
        return full & ~(full >> (style == Style::Thrifty ? 3U : 2U));
    }
    bool saves = (style == Style::Thrifty && state.score < goal.score) ||
                 state.goals.bestBackToBack < goal.backToBack || state.attack < goal.attack;
    for (std::size_t place = 0; place < rules.goalPlan.clears.size(); ++place) {
        if (const blocks::ClearGoal& clear = rules.goalPlan.clears[place];
            clearsLeft(rules, state, place) > 0) {
            saves = clear.spin == blocks::Spin::None && !clear.perfect && clear.fewestLines() > 1;
            break;
        }
    }
    return saves ? full & ~(full >> 1U) : 0;
}

/// A combo is worth beginning once there are rows enough beside the well to finish it.
double promiseOfCombo(const blocks::State& state, int combo, blocks::RowBits well) {
    if (state.goals.bestCombo >= combo) {
        return combo > 0 ? kGoalMet + kClearMade * combo : 0;
    }
    const auto ready =
        static_cast<int>(std::ranges::count_if(state.board.rows(), [&](blocks::RowBits row) {
            return (row | well) == state.board.fullRow();
        }));
    const int links = std::min(ready + state.combo, combo + 1);
    return 20.0 * links + (links > combo ? kClearMade * state.combo : 0);
}

/// The cells of the shape that are still to fill, under something.
int buriedInShape(const blocks::Rules& rules, const blocks::Board& board) {
    int buried = 0;
    blocks::RowBits over = 0;
    for (int y = board.stackHeight() - 1; y >= 0; --y) {
        if (y < std::ssize(rules.goalPlan.shape)) {
            buried += std::popcount(rules.goalPlan.shape[y].filled & ~board.row(y) & over);
        }
        over |= board.row(y);
    }
    return buried;
}

double promiseOfFeats(const blocks::Rules& rules, const blocks::State& state) {
    const blocks::GoalRules& goal = rules.settings().goal;
    double promise = kClearMade * std::min(state.attack, goal.attack);
    for (std::size_t place = 0; place < rules.goalPlan.clears.size(); ++place) {
        promise += kGoalMet * state.goals.clears[place];
        if (rules.goalPlan.clears[place].perfect && clearsLeft(rules, state, place) > 0) {
            promise -= 4.0 * state.board.stackHeight();
        }
    }
    if (goal.backToBack > 0) {
        const int chain = state.lastClearDifficult ? state.backToBack + 1 : 0;
        promise += kGoalMet *
                   (state.goals.bestBackToBack >= goal.backToBack ? goal.backToBack + 1 : chain);
    }
    if (!rules.goalPlan.shape.empty()) {
        const blocks::ShapeFaults faults = compareWithShape(rules, state.board);
        promise += state.goals.shapeBuilt
                       ? kGoalMet
                       : -20.0 * faults.missing -
                             kGoalMet * (faults.wrong + buriedInShape(rules, state.board));
    }
    return promise;
}

}  // namespace

double promiseOf(const Puzzle& puzzle, const blocks::State& state, Style style) {
    const blocks::Settings& settings = puzzle.rules().settings();
    const blocks::GoalRules& goal = settings.goal;
    const bool saves = style == Style::Thrifty && state.score < goal.score;
    const blocks::RowBits well = wellFor(puzzle.rules(), state, style);
    double promise = 2.0 * std::min(state.lines, goal.lines) - untidiness(state.board, well);
    if (goal.score > 0) {
        const double rowsEarned = static_cast<double>(std::min<Score>(state.score, goal.score)) /
                                  bestPointsARow(settings.score, settings.level.start);
        promise += saves ? 60 * rowsEarned - 52.0 * state.lines : 60 * rowsEarned;
    }
    if (goal.markedCells) {
        promise -= diggingLeft(state.board);
    }
    if (goal.perfectClear) {
        promise += state.perfectClears > 0 ? kGoalMet : -4.0 * state.board.stackHeight();
    }
    if (goal.spin != blocks::SpinGoal::None && state.spinGoalMet) {
        promise += kGoalMet;
    }
    promise += promiseOfFeats(puzzle.rules(), state) + promiseOfCombo(state, goal.combo, well);
    return promise + (state.ending == blocks::Ending::Won ? kGoalMet : 0);
}

}  // namespace minolab::search
