#include "proving/pack_check.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "proving/fruit_levels.hpp"

namespace minolab::proving {
namespace {

bool canBeWon(const io::BlocksDocument& level) {
    return search::hasWayToWin(level.spec.settings);
}

bool canBeWon(const io::FruitDocument& level) {
    return io::hasGoal(level);
}

Standing standingOf(search::Verdict verdict) {
    switch (verdict) {
        case search::Verdict::Solved: return Standing::Solved;
        case search::Verdict::Impossible: return Standing::Impossible;
        case search::Verdict::OutOfBudget: break;
    }
    return Standing::OutOfBudget;
}

/// Both leave a win in the game's inputs.
LevelCheck solveInto(Recording<blocks::Game>& game, const search::SolveOptions& options,
                     Progress& progress) {
    search::Solution solution =
        search::solveLevel(*game.rules, game.start, game.seed, options, progress);
    game.inputs = InputLog<blocks::Input>(solution.inputs);
    return {standingOf(solution.verdict), std::move(solution.summary),
            std::move(solution.assumptions)};
}

LevelCheck solveInto(Recording<fruit::Game>& game, const search::SolveOptions& options,
                     Progress& progress) {
    const fruit::State start = beginningOf(game).state;
    const fruit::Solution solution = fruit::solve(
        *game.rules, start, {.seconds = options.seconds, .nodes = options.positions, .threads = 1},
        progress);
    game = withDrags(game, solution.moves);
    const std::string points = counted(solution.score, "point");
    if (solution.won) {
        return {Standing::Solved,
                fmt::format("Won with {}.", counted(std::ssize(solution.moves), "drag"))};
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
        if (level.solution && G::isWon(endOf(io::solutionGame(level)).state)) {
            return {Standing::Solved, "Its own solution wins."};
        }
        Recording<G> game = io::newGame(level);
        LevelCheck check = solveInto(game, options, progress);
        if (check.standing == Standing::Solved) {
            level.solution = {game.seed, std::move(game.inputs)};
            check.isNewSolution = true;
        }
        return check;
    } catch (const InputError& error) {
        return {Standing::Invalid, error.what()};
    }
}

}  // namespace

std::string_view describe(Standing standing) {
    constexpr std::array kNames = {"solved", "impossible", "out of budget", "no goal", "invalid"};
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
