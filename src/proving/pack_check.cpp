#include "proving/pack_check.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "proving/fruit_levels.hpp"
#include "proving/verdicts.hpp"

namespace minolab::proving {
namespace {

bool canBeWon(const io::BlocksDocument& level) {
    return search::hasWayToWin(level.spec.settings);
}

bool canBeWon(const io::FruitDocument& level) {
    return io::hasGoal(level);
}

constexpr const char* kOwnSolutionWins = "Its own solution wins.";

/// Both leave a new win in the level.
LevelCheck solveInto(io::BlocksDocument& level, bool isSolved, search::SolveOptions options,
                     Progress& progress) {
    options.shortening = 0;
    search::Solution known{search::Verdict::Solved, kOwnSolutionWins};
    for (Frame frame = 1; isSolved && frame <= level.solution->inputs.length(); ++frame) {
        known.inputs.push_back(level.solution->inputs.at(frame));
    }
    LevelVerdict verdict = isSolved
                               ? judgeLevel(level, level.solution->seed, options, progress, known)
                               : judgeLevel(level, Seed{}, options, progress);
    const bool isNew = verdict.hasWin() && !isSolved;
    if (isNew) {
        level.solution = {verdict.seed, InputLog<blocks::Input>(verdict.solution.inputs)};
    }
    return {verdict.standing, std::move(verdict.solution.summary),
            std::move(verdict.solution.assumptions), isNew};
}

LevelCheck solveInto(io::FruitDocument& level, bool isSolved, const search::SolveOptions& options,
                     Progress& progress) {
    if (isSolved) {
        return {Standing::Solved, kOwnSolutionWins};
    }
    const Recording<fruit::Game> game = io::newGame(level);
    const fruit::State start = beginningOf(game).state;
    const fruit::Solution solution = fruit::solve(
        *game.rules, start, {.seconds = options.seconds, .nodes = options.positions, .threads = 1},
        progress);
    const std::string points = counted(solution.score, "point");
    if (solution.won) {
        level.solution = {game.seed, withDrags(game, solution.moves).inputs};
        return {.standing = Standing::Solved,
                .summary = fmt::format("Won with {}.", counted(std::ssize(solution.moves), "drag")),
                .isNewSolution = true};
    }
    if (solution.provenBest && !solution.moveLimit) {
        return {Standing::Impossible, fmt::format("No drags score more than {}.", points)};
    }
    return {Standing::OutOfBudget, fmt::format("The best drags found score {}.", points)};
}

template <Playable G>
LevelCheck checkLevel(io::Document<G>& level, const search::SolveOptions& options,
                      Progress& progress) {
    if (!canBeWon(level)) {
        return {Standing::NoGoal, "There is nothing to win."};
    }
    try {
        return solveInto(level, level.solution && checkSolution(level).wins, options, progress);
    } catch (const InputError& error) {
        return {Standing::Invalid, error.what()};
    }
}

}  // namespace

std::string_view describe(Standing standing) {
    constexpr std::array kNames = {"solved",  "impossible", "out of budget",
                                   "no goal", "invalid",    "some deals"};
    return kNames.at(static_cast<std::size_t>(standing));
}

int PackCheck::count(Standing standing) const {
    return static_cast<int>(std::ranges::count(levels, standing, &LevelCheck::standing));
}

bool PackCheck::passes() const {
    return count(Standing::Solved) + count(Standing::NoGoal) == std::ssize(levels);
}

PackCheck checkPack(io::Pack pack, const search::SolveOptions& options, int threads,
                    Progress& progress) {
    const std::size_t levels = pack.levels.size();
    std::vector<LevelCheck> checks(levels, {Standing::OutOfBudget, "The check was cancelled."});
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> done = 0;
    runOnThreads(threads, [&](int) {
        for (std::size_t i = next++; i < levels && !progress.cancelled(); i = next++) {
            Progress part(&progress);
            checks[i] = std::visit([&](auto& level) { return checkLevel(level, options, part); },
                                   pack.levels[i]);
            progress.report(static_cast<double>(++done) / static_cast<double>(levels));
        }
    });
    return {std::move(checks), std::move(pack)};
}

}  // namespace minolab::proving
