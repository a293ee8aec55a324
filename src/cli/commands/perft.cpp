#include "search/perft/perft.hpp"

#include "base/stopwatch.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/setup.hpp"

namespace minolab::cli {
namespace {

struct PerftOptions {
    Setup setup;
    bool json = false;
};

Exit runPerft(const PerftOptions& options) {
    const Stopwatch stopwatch;
    const auto game = io::newGame(options.setup.load<blocks::Game>(), Seed{});
    const blocks::Pattern queue = parsePattern(game.start.queue, *game.rules, "--queue");
    if (queue.size() != 1) {
        throw InputError({"--queue"}, "perft needs one fixed queue, such as IOLJSZT");
    }
    Progress progress;
    const std::uint64_t nodes =
        search::perft(*game.rules, game.start.board, queue.queueAt(0), progress);
    const double seconds = stopwatch.seconds();
    if (options.json) {
        printJson({{"nodes", nodes}, {"seconds", seconds}});
    } else {
        print("{} nodes in {:.3f} s ({:.1f} million a second)\n", nodes, seconds,
              static_cast<double>(nodes) / seconds / 1e6);
    }
    return Exit::Done;
}

}  // namespace

void addPerft(Command program) {
    Command command = program.subcommand(
        "perft", "Count the ways to place a queue of pieces, with no hold",
        {"perft srs-modern --queue IOLJS", "perft my-rules.toml --board cave.txt --queue TT"});
    PerftOptions& options = command.define(runPerft);
    options.setup.addRules(command);
    options.setup.addBoard(command);
    command.option("--queue", options.setup.queue, "The pieces, such as IOLJSZT");
    command.flag("--json", options.json, kJsonHelp);
}

}  // namespace minolab::cli
