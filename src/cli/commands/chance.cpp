#include "search/chance/chance.hpp"

#include "base/stopwatch.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/query_options.hpp"
#include "cli/setup.hpp"
#include "search/solver/puzzle.hpp"
#include "search/solver/solver.hpp"

namespace minolab::cli {
namespace {

struct ChanceArguments {
    Setup setup;
    QueryOptions query;
    int listed = 1000;
    bool json = false;
};

struct ChanceReport {
    blocks::Pattern pattern;
    search::Chance chance;
    int lines = 0;  ///< 0 for the level's goals.
    std::string doubt;
};

/// The search for perfect clears alone takes the largest patterns.
ChanceReport chanceOfClear(const Recording<blocks::Game>& game, const search::Query& query,
                           int threads) {
    const blocks::Rules& rules = *game.rules;
    const blocks::Pattern pattern = query.pattern.empty()
                                        ? search::patternOf(rules, game.start)
                                        : parsePattern(query.pattern, rules, "--pattern");
    Progress progress;
    return {pattern,
            search::perfectClearChance(rules, game.start.board, pattern,
                                       {query.lines, query.hold, threads}, progress)
                .value(),
            query.lines};
}

ChanceReport findChance(const Recording<blocks::Game>& game, const QueryOptions& options) {
    const blocks::Settings& settings = game.rules->settings();
    search::Query query = options.queryFor(settings);
    const bool isAnyPerfectClear = settings.goal == blocks::GoalRules{.perfectClear = true} &&
                                   settings.limit == blocks::LimitRules{};
    if (query.lines == 0 && (!search::hasWayToWin(settings) || isAnyPerfectClear)) {
        query.lines = search::fewestLinesToClear(*game.rules, game.start.board);
    }
    if (query.lines > 0 && !options.hardDrop && options.pieces == 0 && options.seconds == 0 &&
        search::unmodelledMechanics(*game.rules, search::Timing::Ignored).empty()) {
        return chanceOfClear(game, query, options.threads);
    }
    const Stopwatch stopwatch;
    Progress progress;
    const search::Question question = options.ask(game, query);
    const search::Winnable winnable =
        findWinnable(question, options.limitsFor(question, stopwatch.seconds()), progress);
    const search::Queues& queues = question.queues;
    search::Chance chance{.queues = std::ssize(queues)};
    for (std::size_t queue = 0; queue < queues.size(); ++queue) {
        if (!winnable.solved.has(queue)) {
            chance.failing.push_back(queues.placeOf(queue));
        }
    }
    printMessage("Tried: {}\n", question.scope);
    return {queues.pattern(), std::move(chance), question.lines, winnable.doubt};
}

void printChance(const ChanceReport& report, const std::vector<std::string>& failing) {
    const search::Chance& chance = report.chance;
    print("{}{} of {} {}: {:.2f}%\n", report.doubt.empty() ? "" : "At least ", chance.solved(),
          counted(chance.queues, "queue"),
          report.lines > 0 ? "clear " + counted(report.lines, "line") : "meet the goals",
          chance.percent());
    if (!report.doubt.empty()) {
        print("The others are unknown: {}\n", report.doubt);
        return;
    }
    if (!chance.note.empty()) {
        print("{}\n", chance.note);
        return;
    }
    if (!failing.empty()) {
        printLines("Failing queues:\n" + join(failing, "\n") + "\n");
    }
    if (failing.size() < chance.failing.size()) {
        print("{} not listed; raise --list to see them\n",
              counted(std::ssize(chance.failing) - std::ssize(failing), "failing queue"));
    }
}

Exit runChance(const ChanceArguments& arguments) {
    const Stopwatch stopwatch;
    const ChanceReport report =
        findChance(io::newGame(arguments.setup.load<blocks::Game>()), arguments.query);
    const search::Chance& chance = report.chance;
    const std::size_t listed = report.doubt.empty() ? arguments.listed : 0;
    std::vector<std::string> failing;
    for (std::size_t i = 0; i < std::min(chance.failing.size(), listed); ++i) {
        failing.push_back(toText(report.pattern.queueAt(chance.failing[i])));
    }
    if (arguments.json) {
        printJson({{"solved", chance.solved()},
                   {"queues", chance.queues},
                   {"seconds", stopwatch.seconds()},
                   {"lines", report.lines},
                   {"note", chance.note},
                   {"failing", failing},
                   {"complete", report.doubt.empty()},
                   {"doubt", report.doubt}});
    } else {
        printChance(report, failing);
    }
    return Exit::Done;
}

}  // namespace

void addChance(Command program) {
    Command command = program.subcommand(
        "chance", "Find the share of a pattern's queues that have a perfect clear, or win a level",
        {"chance srs-modern --board opener.txt --lines 4 --pattern '*p4'",
         "chance my-level.toml --pattern 'I,*p4' --list 0"});
    ChanceArguments& arguments = command.define(runChance);
    arguments.setup.addRules(command);
    arguments.setup.addBoard(command);
    arguments.setup.boardBringsAims = true;
    arguments.query.addTo(command);
    command.option("--list", arguments.listed, {0, search::kMostChanceQueues},
                   "The most failing queues to list (1000)");
    command.flag("--json", arguments.json, kJsonHelp);
}

}  // namespace minolab::cli
