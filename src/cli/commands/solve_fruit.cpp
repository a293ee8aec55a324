#include "cli/commands/solve_fruit.hpp"

#include "base/text.hpp"
#include "cli/fruit_answer.hpp"
#include "io/documents/writing.hpp"

namespace minolab::cli {
namespace {

std::string fruitVerdict(const fruit::Rules& rules, const fruit::Solution& solution) {
    const int goal = rules.settings().goal.score;
    if (goal == 0) {
        return solution.provenBest ? "no drags score more" : "the best found";
    }
    if (solution.won) {
        return fmt::format("it meets the goal of {}", goal);
    }
    return fmt::format("the goal of {} {}", goal,
                       solution.provenBest ? "cannot be met" : "was not met within the budget");
}

}  // namespace

Exit solveFruit(const io::FruitDocument& document, const FruitSolveRequest& request) {
    const Playhead<fruit::Game> start = beginningOf(playDrags(document, {}));
    const fruit::Rules& rules = *start.rules;
    printMessages(fruit::check(rules, {start.state.grid}));

    Progress progress;
    const fruit::Solution solution = fruit::solve(rules, start.state, request.search, progress);
    if (request.json) {
        printJson({{"score", solution.score},
                   {"moves", dragsJson(solution.moves)},
                   {"fruit_left", solution.fruitLeft},
                   {"won", solution.won},
                   {"proven_best", solution.provenBest},
                   {"nodes", solution.nodes},
                   {"seconds", solution.seconds}});
    } else {
        printDrags(solution.moves, "");
        fmt::print("# {} in {}, {} fruit left: {}\n# {} in {:.2f} s\n",
                   counted(solution.score, "point"), counted(std::ssize(solution.moves), "drag"),
                   solution.fruitLeft, fruitVerdict(rules, solution),
                   counted(solution.nodes, "node"), solution.seconds);
    }

    if (!request.replayFile.empty()) {
        const auto replay = io::makeReplay(document.title, playDrags(document, solution.moves));
        io::saveContent(io::AnyReplay(replay), io::pathFrom(request.replayFile));
    }
    if (solution.moves.empty() || (io::hasGoal(document) && !solution.won)) {
        return Exit::Negative;
    }
    if (!request.levelFile.empty()) {
        saveFruitLevel(document, solution.moves, request.levelFile);
    }
    return Exit::Done;
}

}  // namespace minolab::cli
