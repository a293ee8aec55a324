#include "cli/commands/solve.hpp"

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "io/exchange/importing.hpp"
#include "search/fruit/solver.hpp"

namespace minolab::cli {
namespace {

Exit runSolve(const SolveArguments& arguments) {
    const io::Source source = io::findSourceOrFumen(arguments.setup.preset);
    const io::Imported imported = io::importContent(source);
    const auto* pack = std::get_if<io::Pack>(&imported.content);
    if (pack != nullptr && arguments.setup.level == 0) {
        arguments.levelFile.check(Holds::Pack);
        return solvePack(*pack, arguments);
    }
    arguments.levelFile.check(Holds::Level);
    arguments.replayFile.check(Holds::Replay);
    const io::AnyDocument level = arguments.setup.loadFrom(imported, source.name);
    if (const auto* blocksLevel = std::get_if<io::BlocksDocument>(&level)) {
        return solveBlocks(*blocksLevel, arguments);
    }
    return solveFruit(std::get<io::FruitDocument>(level), arguments);
}

}  // namespace

search::SolveOptions SolveArguments::forBlocks() const {
    search::SolveOptions options{.positions = nodes, .hands = hands};
    if (seconds > 0 || nodes > 0) {
        options.seconds = seconds > 0 ? seconds : std::numeric_limits<double>::infinity();
    }
    return options;
}

void addSolve(Command program) {
    Command command = program.subcommand(
        "solve", "Find a way to win a level, or each level of a pack",
        {"solve my-level.toml --replay win.toml",
         "solve srs-modern --board cave.txt --queue TIO --set goal.lines=3 --set limit.pieces=3",
         "solve fruit-box --board fruit.txt --seconds 5",
         "solve my-pack.toml --save my-pack.toml"});
    SolveArguments& arguments = command.define(runSolve);
    arguments.setup.addRules(command);
    arguments.setup.addStart(command);
    command.option("--seconds", arguments.seconds, {0.001, 86400},
                   "The time to spend on a level (10, or 1 on a single Fruit Box board)");
    command.option("--nodes", arguments.nodes, {1, 2e9},
                   "A budget of positions, for an answer that is the same on every machine");
    command.threadsOption(arguments.threads);
    command.option("--tap-frames", arguments.hands.tapFrames, {2, 60},
                   "The fewest frames between two presses of a button (2)");
    command.option("--drags", arguments.mostDrags, {1, fruit::kLongestSolution},
                   "The most drags on a single Fruit Box board (1024)");
    command.output("--save", arguments.levelFile,
                   "Write the level or pack, with its solutions, to this file");
    command.output("--replay", arguments.replayFile, "Write the win to this file as a replay");
    command.flag("--json", arguments.json, kJsonHelp);
}

}  // namespace minolab::cli
