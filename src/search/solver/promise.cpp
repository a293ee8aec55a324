#include "search/solver/promise.hpp"

#include <bit>

#include "blocks/collision.hpp"
#include "search/solver/bounds.hpp"

namespace minolab::search {
namespace {

constexpr double kGoalMet = 400;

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

/// How ready the rows of a placement are to clear, if the piece is wedged there as after a spin.
double worthOfSlot(const blocks::Rules& rules, const blocks::Board& board,
                   const blocks::Shape& shape, Point origin) {
    for (const Point way : {Point{0, 1}, Point{-1, 0}, Point{1, 0}}) {
        if (fits(board, rules.settings().board.ceiling, shape, origin + way)) {
            return 0;
        }
    }
    std::vector<int> gaps;
    for (int y = 0; y < shape.height && origin.y + shape.bottom + y < board.height(); ++y) {
        gaps.push_back(board.width() - std::popcount(board.row(origin.y + shape.bottom + y)) -
                       std::popcount(shape.rows[y]));
    }
    const auto lines = static_cast<std::size_t>(rules.settings().goal.spinLines);
    if (gaps.size() < lines) {
        return 0;
    }
    std::ranges::sort(gaps);
    double worth = 60;
    for (std::size_t row = 0; row < lines; ++row) {
        worth -= 2.5 * gaps[row];
    }
    return worth;
}

double bestSlot(const Puzzle& puzzle, const blocks::Board& board) {
    const Field field(board);
    std::vector<blocks::Pose> poses;
    double best = 0;
    for (const blocks::PieceSpec& piece : puzzle.rules().spec.pieces) {
        if (!piece.spins) {
            continue;
        }
        puzzle.finder().find(field, piece.id, poses);
        for (const blocks::Pose pose : poses) {
            const blocks::Shape& shape = puzzle.finder().shape(piece.id, pose.orientation);
            best = std::max(best, worthOfSlot(puzzle.rules(), board, shape, pose.origin));
        }
    }
    return best;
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

}  // namespace

double promiseOf(const Puzzle& puzzle, const blocks::State& state, Style style) {
    const blocks::Settings& settings = puzzle.rules().settings();
    const blocks::GoalRules& goal = settings.goal;
    const bool saves = style == Style::Thrifty && state.score < goal.score;
    const blocks::RowBits well = saves ? 1U << (state.board.width() - 1) : 0;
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
    if (goal.spin != blocks::SpinGoal::None) {
        promise += state.spinGoalMet ? kGoalMet : bestSlot(puzzle, state.board);
    }
    return promise + (state.ending == blocks::Ending::Won ? kGoalMet : 0);
}

}  // namespace minolab::search
