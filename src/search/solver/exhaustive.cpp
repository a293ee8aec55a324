#include "search/solver/exhaustive.hpp"

#include "blocks/game.hpp"
#include "search/solver/bounds.hpp"
#include "search/solver/promise.hpp"

namespace minolab::search {
namespace {

/// About 160 MB.
constexpr std::size_t kMostLostPositions = 4'000'000;
/// Each piece is a level of recursion with a state on the stack. Longer wins are the beam's.
constexpr int kFurthestHorizon = 48;

}  // namespace

ExhaustiveSearch::ExhaustiveSearch(const Attempt& attempt, const Pace& pace)
    : attempt_(attempt), pace_(pace), limit_(pieceLimit(attempt.puzzle.rules(), attempt.start)) {
    if (limit_ && !mayWinWithin(attempt.puzzle, attempt.start, *limit_)) {
        horizon_ = *limit_ + 1;
        finished_ = true;
    }
}

std::optional<Win> ExhaustiveSearch::resume(std::int64_t positions) {
    pauseAt_ = attempt_.budget.spent() + positions;
    while (!finished_ && horizon_ <= kFurthestHorizon) {
        line_.clear();
        if (!mayWinWithin(attempt_.puzzle, attempt_.start, horizon_)) {
            cutAtHorizon_ = true;
        } else if (const Result result = explore(attempt_.start); result != Result::NoWin) {
            return result == Result::Won ? std::optional(Win{line_, pace_, wonBy_}) : std::nullopt;
        }
        finished_ = !cutAtHorizon_ || horizon_ == limit_;
        cutAtHorizon_ = false;
        lost_.clear();
        ++horizon_;
    }
    return std::nullopt;
}

ExhaustiveSearch::Result ExhaustiveSearch::explore(const blocks::State& state) {
    if (attempt_.budget.spent() >= pauseAt_ || attempt_.budget.isUsedUp()) {
        return Result::Paused;
    }
    const Puzzle& puzzle = attempt_.puzzle;
    const std::size_t depth = line_.size();
    std::vector<std::pair<double, Play>> hopeful;
    blocks::State after;
    for (Play& play : puzzle.plays(state)) {
        attempt_.budget.spend(1);
        after = state;
        puzzle.apply(after, play);
        if (after.isOver() && !blocks::Game::isWon(after)) {
            continue;
        }
        if (!after.isOver() && !mayWinWithin(puzzle, after, horizon_ - after.piecesLocked)) {
            cutAtHorizon_ = true;
        } else if (after.isOver() || !lost_.contains(puzzle.key(after))) {
            hopeful.emplace_back(promiseOf(puzzle, after, Style::Tidy), play);
        }
    }
    std::ranges::stable_sort(hopeful, std::greater<>(), &std::pair<double, Play>::first);

    for (auto& [promise, play] : hopeful) {
        after = state;
        puzzle.apply(after, play);
        line_.resize(depth);
        line_.push_back(play);
        Result result = Result::NoWin;
        if (after.isOver()) {
            result = tryWin();
        } else if (!lost_.contains(puzzle.key(after))) {
            result = explore(after);
        }
        if (result != Result::NoWin && (result != Result::Backtrack || badPlay_ < depth)) {
            return result;
        }
    }
    if (lost_.size() < kMostLostPositions) {
        lost_.insert(puzzle.key(state));
    }
    return Result::NoWin;
}

ExhaustiveSearch::Result ExhaustiveSearch::tryWin() {
    if (attempt_.budget.isUsedUp()) {
        return Result::Paused;
    }
    attempt_.budget.spend(kCostOfPerforming * line_.size());
    Performance game{attempt_.start};
    const std::size_t made = attempt_.performer.perform(game, line_, pace_);
    if (blocks::Game::isWon(game.state)) {
        wonBy_ = std::move(game.inputs);
        return Result::Won;
    }
    if (attempt_.budget.isUsedUp()) {
        return Result::Paused;
    }
    shortestUnplayed_ = std::min(shortestUnplayed_, static_cast<int>(line_.size()));
    if (made < line_.size() && !game.state.isOver()) {
        metUnreachableWin_ = true;
        metFalseWin_ = metFalseWin_ || game.gaveUp;
        badPlay_ = made;
        return Result::Backtrack;
    }
    metFalseWin_ = true;
    return Result::NoWin;
}

}  // namespace minolab::search
