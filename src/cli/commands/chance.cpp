#include "search/chance/chance.hpp"

#include "base/stopwatch.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/setup.hpp"

namespace minolab::cli {
namespace {

struct ChanceArguments {
    Setup setup;
    std::string pattern;
    int lines = 0;
    int threads = kAllCores;
    int listed = 1000;
    bool noHold = false;
    bool json = false;
};

void printChance(const search::Chance& chance, int lines, const std::vector<std::string>& failing) {
    fmt::print("{} of {} clear {}: {:.2f}%\n", chance.solved(), counted(chance.queues, "queue"),
               counted(lines, "line"), chance.percent());
    if (!chance.note.empty()) {
        fmt::print("{}\n", chance.note);
        return;
    }
    if (!failing.empty()) {
        fmt::print("Failing queues:\n{}\n", join(failing, "\n"));
    }
    if (failing.size() < chance.failing.size()) {
        fmt::print("{} not listed; raise --list to see them\n",
                   counted(std::ssize(chance.failing) - std::ssize(failing), "failing queue"));
    }
}

Exit runChance(const ChanceArguments& arguments) {
    const Stopwatch stopwatch;
    const auto game = io::newGame(arguments.setup.load<blocks::Game>(), Seed{});
    const blocks::Rules& rules = *game.rules;
    const blocks::Pattern pattern = arguments.pattern.empty()
                                        ? search::patternOf(rules, game.start)
                                        : parsePattern(arguments.pattern, rules, "--pattern");
    const int lines =
        arguments.lines > 0 ? arguments.lines : search::fewestLinesToClear(rules, game.start.board);
    Progress progress;
    const search::Chance chance =
        search::perfectClearChance(rules, game.start.board, pattern,
                                   {lines, !arguments.noHold, arguments.threads}, progress)
            .value();
    std::vector<std::string> failing;
    for (std::size_t i = 0; i < chance.failing.size() && std::ssize(failing) < arguments.listed;
         ++i) {
        failing.push_back(toText(pattern.queueAt(chance.failing[i])));
    }
    if (arguments.json) {
        printJson({{"solved", chance.solved()},
                   {"queues", chance.queues},
                   {"seconds", stopwatch.seconds()},
                   {"lines", lines},
                   {"note", chance.note},
                   {"failing", failing}});
    } else {
        printChance(chance, lines, failing);
    }
    return Exit::Done;
}

}  // namespace

void addChance(Command program) {
    Command command = program.subcommand(
        "chance", "Find the share of a pattern's queues that have a perfect clear",
        {"chance srs-modern --board opener.txt --lines 4 --pattern '*p4'",
         "chance my-level.toml --pattern 'I,*p4' --list 0"});
    ChanceArguments& arguments = command.define(runChance);
    arguments.setup.addRules(command);
    arguments.setup.addBoard(command);
    command.option("--pattern", arguments.pattern,
                   "The queues, such as *p7 or I,[SZL]p2 (the level's held piece and queue)");
    command.option("--lines", arguments.lines, {1, blocks::kMaxBoardHeight},
                   "The bottom rows to clear (the fewest that hold the stack)");
    command.flag("--no-hold", arguments.noHold, "Play each queue in its order");
    command.option("--list", arguments.listed, {0, search::kMostChanceQueues},
                   "The most failing queues to list (1000)");
    command.option("--threads", arguments.threads, {1, 1024}, "How many threads (all cores)");
    command.flag("--json", arguments.json, kJsonHelp);
}

}  // namespace minolab::cli
