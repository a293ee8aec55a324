#include "base/text.hpp"
#include "cli/commands/solve.hpp"
#include "cli/output.hpp"
#include "io/documents/games/inputs.hpp"
#include "io/documents/writing.hpp"

namespace minolab::cli {

Exit solveBlocks(io::BlocksDocument level, const SolveArguments& arguments) {
    if (!search::hasWayToWin(level.spec.settings)) {
        throw InputError({arguments.setup.preset},
                         "it has no goal to solve for; give it one, such as --set goal.lines=4");
    }
    Recording<blocks::Game> game = io::newGame(level);
    Progress progress;
    const search::Solution solution =
        search::solveLevel(*game.rules, game.start, game.seed, arguments.forBlocks(), progress);
    game.inputs = InputLog<blocks::Input>(solution.inputs);
    const std::string inputs = io::writeInputs(game.inputs);

    if (arguments.json) {
        printJson({{"verdict", describe(solution.verdict)},
                   {"summary", solution.summary},
                   {"assumptions", solution.assumptions},
                   {"pieces", solution.pieces},
                   {"frames", solution.inputs.size()},
                   {"seed", static_cast<std::uint64_t>(game.seed)},
                   {"inputs", inputs},
                   {"nodes", solution.positions},
                   {"seconds", solution.seconds}});
    } else {
        // With its remarks as comments, the output is a file for `run --inputs`.
        fmt::print("{}# {}: {}\n", inputs, describe(solution.verdict), solution.summary);
        for (const std::string& assumption : solution.assumptions) {
            fmt::print("# Assumed: {}\n", assumption);
        }
        fmt::print("# Seed {}; {} in {:.2f} s\n", static_cast<std::uint64_t>(game.seed),
                   counted(solution.positions, "position"), solution.seconds);
    }
    if (solution.verdict != search::Verdict::Solved) {
        return Exit::Negative;
    }
    if (!arguments.replayFile.empty()) {
        io::saveContent(io::AnyReplay(io::makeReplay(level.title, game)),
                        io::pathFrom(arguments.replayFile));
    }
    if (!arguments.levelFile.empty()) {
        level.solution = {game.seed, game.inputs};
        saveOver(io::AnyDocument(std::move(level)), arguments.levelFile);
    }
    return Exit::Done;
}

}  // namespace minolab::cli
