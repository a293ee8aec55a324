#include "base/stopwatch.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/output_file.hpp"
#include "cli/query_options.hpp"
#include "cli/setup.hpp"
#include "proving/smallest_cover.hpp"
#include "proving/solution_files.hpp"
#include "proving/soundness.hpp"

namespace minolab::cli {
namespace {

constexpr double kSecondsForCover = 10;
constexpr double kSecondsForRepairs = 60;

struct SolutionsArguments {
    Setup setup;
    QueryOptions query;
    bool smallest = false;
    int listed = 10;
    int meant = 0;  ///< From 1; 0 if none is to be left alone.
    OutputFile exportFile;
    bool json = false;
};

struct SolutionsReport {
    const search::Question& question;
    search::Solutions found;
    std::optional<proving::SmallestCover> cover;
    std::optional<std::vector<std::string>> repairs;
    bool triedAllRepairs = false;

    /// `number` is the solution's place in the list, from 1.
    void findRepairsFor(int number, const io::BlocksDocument& level, double seconds,
                        Progress& progress) {
        if (found.list.size() < 2 || number > std::ssize(found.list)) {
            throw InputError({"--leave-only"},
                             fmt::format("the level has {}; name one of two or more",
                                         counted(std::ssize(found.list), "solution")));
        }
        repairs.emplace();
        triedAllRepairs = proving::findRepairs(
            level, found.list[number - 1].pieces, seconds,
            [this](const proving::Repair& repair) { repairs->push_back(repair.change); }, progress);
    }

    /// Leaves only the chosen solutions in the list.
    void keepSmallestCover(double seconds, Progress& progress) {
        cover = proving::findSmallestCover(found.list, seconds, progress);
        cover->isProved =
            cover->isProved && found.isComplete() && std::ssize(found.list) == found.count;
        std::vector<search::DistinctSolution> chosen;
        for (const std::size_t place : cover->chosen) {
            chosen.push_back(std::move(found.list[place]));
        }
        found.list = std::move(chosen);
    }

    std::span<const search::DistinctSolution> first(int count) const {
        return std::span(found.list).first(std::min<std::size_t>(count, found.list.size()));
    }
};

Json solutionsJson(const SolutionsReport& report, int listed, double seconds) {
    const search::Question& question = report.question;
    Json json = {{"solutions", report.found.count},
                 {"solved", report.found.solved.count()},
                 {"queues", question.queues.size()},
                 {"seconds", seconds},
                 {"lines", question.lines},
                 {"scope", question.scope},
                 {"complete", report.found.isComplete()},
                 {"doubt", report.found.doubt}};
    if (report.cover) {
        const std::size_t size = report.cover->chosen.size();
        json["smallest_cover"] = report.cover->isProved ? Json(size) : Json();
        json["smallest_cover_at_most"] = size;
    }
    if (report.repairs) {
        json["changes"] = *report.repairs;
        json["changes_complete"] = report.triedAllRepairs;
    }
    json["list"] = Json::array();
    for (const search::DistinctSolution& solution : report.first(listed)) {
        Json pieces = Json::array();
        for (const search::PlacedPiece& placed : solution.pieces) {
            Json cells = Json::array();
            for (const Point cell : placed.cells()) {
                cells.push_back({cell.x, cell.y});
            }
            pieces.push_back({{"name", question.rules->nameOf(placed.piece())}, {"cells", cells}});
        }
        json["list"].push_back({{"picture", toRows(pictureOf(question.board, solution.pieces))},
                                {"pieces", pieces},
                                {"queues", solution.queues.count()}});
    }
    return json;
}

void printSolutions(const SolutionsReport& report, int listed) {
    const search::Solutions& found = report.found;
    if (found.isComplete()) {
        print("{} for {}\n", counted(found.count, "solution"), report.question.scope);
    } else {
        print("{} found for {}; there may be others, as {}\n", counted(found.count, "solution"),
              report.question.scope, found.doubt);
    }
    if (report.question.queues.size() > 1) {
        print("They serve {}\n", counted(found.solved.count(), "queue"));
    }
    if (report.cover) {
        print("{} of them serve all those queues; {}\n", report.cover->chosen.size(),
              report.cover->isProved ? "no fewer do" : "fewer may do");
    }
    for (const search::DistinctSolution& solution : report.first(listed)) {
        print("\n{}\n", proving::describe(report.question, solution));
        printLines(join(toRows(pictureOf(report.question.board, solution.pieces)), "\n") + "\n");
    }
    if (listed > 0 && std::ssize(found.list) > listed) {
        print("\n{} more; raise --list, or use --export\n", std::ssize(found.list) - listed);
    }
}

void printRepairs(const SolutionsReport& report, int meant) {
    if (report.repairs->empty()) {
        print("\nNo single change {} only solution {}. {}\n",
              report.triedAllRepairs ? "leaves" : "was found in the time that leaves", meant,
              proving::kAdviceWithoutRepairs);
        return;
    }
    print("\nEach of these leaves only solution {}{}:\n", meant,
          report.triedAllRepairs ? "" : ", and there may be more");
    for (const std::string& change : *report.repairs) {
        print("  {}\n", change);
    }
}

Exit runSolutions(const SolutionsArguments& arguments) {
    const Stopwatch stopwatch;
    const auto format = proving::solutionFormatOf(arguments.exportFile.path);
    if (arguments.exportFile && !format) {
        throw InputError({"--export"}, "name a .fumen, .toml or .csv file");
    }
    const Holds holds = format == proving::SolutionFormat::Pack ? Holds::NewPack : Holds::Other;
    arguments.exportFile.check(holds);
    const auto level = arguments.setup.load<blocks::Game>();
    const auto game = io::newGame(level);
    Progress progress;
    const QueryOptions& options = arguments.query;
    const search::Query query = options.queryFor(game.rules->settings());
    if (arguments.meant > 0 &&
        (query != search::Query{.hold = level.spec.settings.deal.hold} || arguments.smallest)) {
        throw InputError({"--leave-only"},
                         "it needs the level's own goals, queue and rules, and all its solutions");
    }
    const search::Question question = options.ask(game, query);
    SolutionsReport report{
        question,
        findSolutions(question, options.limitsFor(question, stopwatch.seconds()), progress)};
    if (std::ssize(report.found.list) < report.found.count) {
        printNotes({fmt::format("Only {} of the solutions fit in memory; the rest are counted.",
                                report.found.list.size())});
    }
    if (arguments.smallest) {
        report.keepSmallestCover(options.seconds > 0
                                     ? std::max(options.seconds - stopwatch.seconds(), 1e-6)
                                     : kSecondsForCover,
                                 progress);
    }
    if (arguments.meant > 0) {
        report.findRepairsFor(arguments.meant, level,
                              options.seconds > 0 ? options.seconds : kSecondsForRepairs, progress);
    }
    if (arguments.json) {
        printJson(solutionsJson(report, arguments.listed, stopwatch.seconds()));
    } else {
        printSolutions(report, arguments.listed);
        if (report.repairs) {
            printRepairs(report, arguments.meant);
        }
    }
    if (format) {
        io::Notes notes;
        arguments.exportFile.write(
            proving::writeSolutions(level, question, report.found.list, *format, notes, progress),
            holds);
        printNotes(notes);
    }
    return Exit::Done;
}

}  // namespace

void addSolutions(Command program) {
    Command command = program.subcommand(
        "solutions", "List every distinct solution of a level, or perfect clear of a board",
        {"solutions my-level.toml",
         "solutions srs-modern --board opener.txt --lines 4 --pattern '*p4' --smallest",
         "solutions my-level.toml --pattern '*p5' --export all.fumen"});
    SolutionsArguments& arguments = command.define(runSolutions);
    arguments.setup.addRules(command);
    arguments.setup.addStart(command);
    arguments.setup.boardBringsAims = true;
    arguments.query.addTo(command);
    command.flag(
        "--smallest", arguments.smallest,
        "Keep only the fewest solutions that serve every solved queue (10 s, or --seconds)");
    command.option("--list", arguments.listed, {0, 1e9}, "The most solutions to show (10)");
    command.option("--leave-only", arguments.meant, {1, 1e9},
                   "List the single changes that leave only this solution, counted from 1");
    command.output("--export", arguments.exportFile,
                   "Write them all as a .fumen, a pack (.toml) or a .csv");
    command.flag("--json", arguments.json, kJsonHelp);
}

}  // namespace minolab::cli
