#include "base/stopwatch.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/query_options.hpp"
#include "cli/setup.hpp"
#include "io/fumen/codec.hpp"
#include "proving/setups.hpp"
#include "search/chance/chance.hpp"

namespace minolab::cli {
namespace {

struct CoverArguments {
    Setup setup;
    std::vector<std::string> setups;
    std::string pattern;
    bool noHold = false;
    bool hardDrop = false;
    bool json = false;
};

proving::Setup readSetup(const std::string& argument, const blocks::Rules& rules) {
    const io::Source source = readArgumentOrFumen(argument, "--setup");
    io::Notes notes;
    proving::Setup setup =
        io::fumen::findMarker(source.text) == std::string::npos
            ? proving::setupOf(io::importBoard(source, rules, notes), rules, source.name)
            : proving::setupOf(io::fumen::decodeAll(source.text, source.name, notes), rules,
                               source.name);
    printNotes(notes);
    return setup;
}

void printCover(const proving::Cover& cover) {
    const auto printRow = [&](const std::string& name, std::int64_t queues) {
        print("{:<10} {} of {}: {:.2f}%\n", name, queues, counted(cover.queues, "queue"),
              100.0 * static_cast<double>(queues) / static_cast<double>(cover.queues));
    };
    for (std::size_t i = 0; i < cover.covered.size(); ++i) {
        printRow(fmt::format("Setup {}", i + 1), cover.covered[i]);
    }
    if (cover.covered.size() > 1) {
        printRow("Any", cover.any);
        printRow("All", cover.all);
    }
}

Exit runCover(const CoverArguments& arguments) {
    const Stopwatch stopwatch;
    const auto game = io::newGame(arguments.setup.load<blocks::Game>());
    const blocks::Rules& rules = *game.rules;
    std::vector<proving::Setup> setups;
    for (const std::string& argument : arguments.setups) {
        setups.push_back(readSetup(argument, rules));
    }
    if (setups.empty()) {
        setups.push_back(proving::setupOf(game.start.board, rules, arguments.setup.preset));
    }
    const blocks::Pattern pattern = arguments.pattern.empty()
                                        ? search::patternOf(rules, game.start)
                                        : parsePattern(arguments.pattern, rules, "--pattern");
    Progress progress;
    const proving::Cover cover = proving::findCover(
        rules, setups, pattern,
        {!arguments.noHold, arguments.hardDrop ? search::Drop::Hard : search::Drop::Soft},
        progress);
    if (arguments.json) {
        printJson({{"covered", cover.covered},
                   {"union", cover.any},
                   {"intersection", cover.all},
                   {"queues", cover.queues},
                   {"seconds", stopwatch.seconds()}});
    } else {
        printCover(cover);
    }
    return Exit::Done;
}

}  // namespace

void addCover(Command program) {
    Command command = program.subcommand(
        "cover", "Count the queues of a pattern that can build a setup, or several",
        {"cover srs-modern --setup v115@vhERQJKJJUGJvMJTNJ --pattern '*p7'",
         "cover srs-modern --setup left.txt --setup right.txt --pattern '*p7' --hard-drop"});
    CoverArguments& arguments = command.define(runCover);
    arguments.setup.addRules(command);
    command.option("--setup", arguments.setups,
                   "A fumen whose pages place the pieces, or a board with them painted in colour; "
                   "may be repeated (the level's board)");
    command.option("--pattern", arguments.pattern,
                   "The queues, such as *p7 (the level's held piece and queue)");
    command.flag("--no-hold", arguments.noHold, kNoHoldHelp);
    command.flag("--hard-drop", arguments.hardDrop, kHardDropHelp);
    command.flag("--json", arguments.json, kJsonHelp);
}

}  // namespace minolab::cli
