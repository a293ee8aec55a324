#include "base/text.hpp"
#include "cli/commands/solve.hpp"
#include "cli/drag_output.hpp"
#include "proving/fruit_levels.hpp"

namespace minolab::cli {

Exit solveFruit(const io::FruitDocument& level, const SolveArguments& arguments) {
    const proving::FruitRecording opening = io::newGame(level);
    const fruit::Rules& rules = *opening.rules;
    const fruit::State start = beginningOf(opening).state;
    printMessages(fruit::check(rules, {start.grid}));

    fruit::SolveOptions options{.nodes = arguments.nodes, .threads = arguments.threads};
    options.mostMoves = arguments.mostDrags > 0 ? arguments.mostDrags : options.mostMoves;
    options.seconds = arguments.seconds > 0 ? arguments.seconds : options.seconds;
    Progress progress;
    const fruit::Solution solution = fruit::solve(rules, start, options, progress);
    if (arguments.json) {
        printJson({{"score", solution.score},
                   {"moves", dragsJson(solution.moves)},
                   {"fruit_left", solution.fruitLeft},
                   {"won", solution.won},
                   {"proven_best", solution.provenBest},
                   {"nodes", solution.nodes},
                   {"seconds", solution.seconds}});
    } else {
        printDrags(solution.moves, "");
        print("# {} in {}, {} fruit left. {}\n# {} in {:.2f} s\n", counted(solution.score, "point"),
              counted(std::ssize(solution.moves), "drag"), solution.fruitLeft,
              proving::verdictOn(rules, solution), counted(solution.nodes, "node"),
              solution.seconds);
    }

    const proving::FruitRecording game = proving::withDrags(opening, solution.moves);
    if (arguments.replayFile) {
        arguments.replayFile.save(io::AnyReplay(io::makeReplay(level.title, game)));
    }
    if (solution.moves.empty() || (io::hasGoal(level) && !solution.won)) {
        return Exit::Negative;
    }
    arguments.levelFile.save(io::AnyDocument(proving::withSolution(level, game)));
    return Exit::Done;
}

}  // namespace minolab::cli
