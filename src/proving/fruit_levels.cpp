#include "proving/fruit_levels.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "fruit/generator.hpp"

namespace minolab::proving {

FruitRecording withDrags(FruitRecording game, const std::vector<Rect>& drags) {
    constexpr Frame kWatchablePace = fruit::kFrameRate / 2;
    const Playhead<fruit::Game> end = endOf(game);
    for (const fruit::Input input : paceMoves(*end.rules, end.state, drags, kWatchablePace)) {
        game.inputs.append(input);
    }
    return game;
}

io::FruitDocument withSolution(io::FruitDocument level, const FruitRecording& game) {
    const fruit::State end = endOf(game).state;
    if (!end.won || game.rules->settings().goal == fruit::GoalRules{}) {
        level.spec.settings.goal = {static_cast<int>(std::min<Score>(end.score, fruit::kMaxGoal))};
    }
    level.start.board = beginningOf(game).state.grid;
    // With a board of its own, only refills are left to the seed.
    if (level.spec.settings.gaps.refill() || level.seed) {
        level.seed = game.seed;
    }
    level.solution = {game.seed, game.inputs};
    return level;
}

ClearableLevel dealClearable(io::FruitDocument level, Seed seed) {
    // A score to reach could end the game before the last fruit.
    level.spec.settings.goal.score = 0;
    FruitRecording game = io::newGame(level);
    fruit::ClearableBoard dealt =
        generateClearable(*game.rules, beginningOf(game).state.grid, seed);
    game.start.board = dealt.board;
    game = withDrags(std::move(game), dealt.proof);
    if (const fruit::State end = endOf(game).state; !end.won) {
        const bool lacksDrags = end.ending == fruit::Ending::OutOfDrags;
        throw InputError({}, fmt::format("the {} limit is too short for the {} drags that clear "
                                         "this board; raise {}",
                                         lacksDrags ? "drag" : "time", dealt.proof.size(),
                                         lacksDrags ? "limit.drags" : "time.seconds"));
    }
    return {withSolution(std::move(level), game), std::move(dealt.proof)};
}

std::string verdictOn(const fruit::Rules& rules, const fruit::Solution& solution) {
    const int goal = rules.settings().goal.score;
    if (rules.meetsGoal(solution.score)) {
        return fmt::format("It meets the goal of {}.", goal);
    }
    const std::string limit =
        solution.moveLimit ? " within " + counted(*solution.moveLimit, "drag") : "";
    if (rules.settings().goal.clearBoard) {
        if (solution.fruitLeft == 0) {
            return solution.won
                       ? "It clears the board."
                       : fmt::format("It clears the board, but short of the goal of {}.", goal);
        }
        return solution.provenBest ? fmt::format("The board cannot be cleared{}.", limit)
                                   : "The board was not cleared in this search.";
    }
    if (goal > 0) {
        return fmt::format(
            "The goal of {} {}.", goal,
            solution.provenBest ? "cannot be met" + limit : "was not met in this search");
    }
    return solution.provenBest ? fmt::format("No higher score is possible{}.", limit)
                               : "A longer search may score more.";
}

}  // namespace minolab::proving
