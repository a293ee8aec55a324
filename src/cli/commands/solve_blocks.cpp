#include "base/text.hpp"
#include "cli/commands/solve.hpp"
#include "cli/output.hpp"
#include "io/documents/games/inputs.hpp"
#include "proving/verdicts.hpp"

namespace minolab::cli {
namespace {

Json dealsJson(const std::optional<proving::DealShare>& share) {
    return share ? Json{{"solved", share->solved},
                        {"queues", share->queues},
                        {"exact", share->isExact}}
                 : Json();
}

}  // namespace

Exit solveBlocks(io::BlocksDocument level, const SolveArguments& arguments) {
    if (!search::hasWayToWin(level.spec.settings)) {
        throw InputError({arguments.setup.preset},
                         "it has no goal to solve for; give it one, such as --set goal.lines=4");
    }
    Progress progress;
    const proving::LevelVerdict verdict =
        proving::judgeLevel(level, Seed{}, arguments.forBlocks(), progress);
    const search::Solution& solution = verdict.solution;
    Recording<blocks::Game> game = io::newGame(level, verdict.seed);
    game.inputs = InputLog<blocks::Input>(solution.inputs);
    const std::string inputs = io::writeInputs(game.inputs);

    if (arguments.json) {
        printJson({{"verdict", describe(verdict.standing)},
                   {"summary", solution.summary},
                   {"assumptions", solution.assumptions},
                   {"pieces", solution.pieces},
                   {"shortest", verdict.hasWin() && solution.fewestPossible == solution.pieces},
                   {"fewest_possible", solution.fewestPossible},
                   {"deals", dealsJson(verdict.share)},
                   {"frames", solution.inputs.size()},
                   {"seed", static_cast<std::uint64_t>(game.seed)},
                   {"inputs", inputs},
                   {"nodes", solution.positions},
                   {"seconds", solution.seconds}});
    } else {
        // With its remarks as comments, the output is a file for `run --inputs`.
        printLines(inputs);
        print("# {}: {}\n", describe(verdict.standing), solution.summary);
        for (const std::string& assumption : solution.assumptions) {
            print("# Assumed: {}\n", assumption);
        }
        print("# Seed {}; {} in {:.2f} s\n", static_cast<std::uint64_t>(game.seed),
              counted(solution.positions, "position"), solution.seconds);
    }
    if (verdict.hasWin()) {
        if (arguments.replayFile) {
            arguments.replayFile.save(io::AnyReplay(io::makeReplay(level.title, game)));
        }
        level.solution = {game.seed, game.inputs};
        arguments.levelFile.save(io::AnyDocument(std::move(level)));
    }
    return verdict.standing == proving::Standing::Solved ? Exit::Done : Exit::Negative;
}

}  // namespace minolab::cli
