#include "conform/suite/suite.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/output_file.hpp"
#include "cli/setup.hpp"
#include "conform/files.hpp"

namespace minolab::cli {
namespace {

struct SuiteCommandOptions {
    Setup setup;
    std::optional<Seed> seed;
    int effort = 1;
    OutputFile file;
    bool json = false;
};

void printSuite(const conform::Suite& suite, Frame frames) {
    print("{}, {} in all\n", counted(std::ssize(suite.cases), "case"), counted(frames, "frame"));
    print("They show {} of {} kick tests, rotations, awards and endings.\n",
          suite.sights - std::ssize(suite.unreached), suite.sights);
    for (const conform::Gap& gap : suite.unreached) {
        print("  not {}: {}\n", gap.what, gap.why);
    }
    print("They test a game's logic in {}.\n", counted(suite.situations, "situation"));
    print("They catch {} of {} single changes to the rules.\n", suite.caught(), suite.mutations);
    if (!suite.harmless.empty()) {
        print("Changes to kicks that cannot matter on any board: {}.\n", suite.harmless.size());
    }
    if (!suite.idle.empty()) {
        print("Changes that cannot matter under the other rules: {}.\n", suite.idle.size());
    }
    for (const conform::Gap& gap : suite.idle) {
        print("  {}: {}\n", gap.what, gap.why);
    }
    if (!suite.uncaught.empty()) {
        print("These made no difference in any of the {} tried:\n",
              counted(suite.casesTried, "case"));
    }
    for (const std::string& change : suite.uncaught) {
        print("  {}\n", change);
    }
}

Json gapsJson(const std::vector<conform::Gap>& gaps) {
    Json list = Json::array();
    for (const conform::Gap& gap : gaps) {
        list.push_back({{"what", gap.what}, {"why", gap.why}});
    }
    return list;
}

Exit makeSuite(const SuiteCommandOptions& options) {
    options.file.check(Holds::Other);
    const blocks::Spec spec = options.setup.load<blocks::Game>().spec;
    Progress progress;
    const conform::Suite suite =
        conform::makeSuite(spec, {options.seed.value_or(Seed{}), options.effort}, progress);
    if (options.file) {
        options.file.write(conform::writeCases(spec, suite.cases));
    }
    Frame frames = 0;
    for (const conform::Case& played : suite.cases) {
        frames += played.length();
    }
    if (!options.json) {
        printSuite(suite, frames);
        return Exit::Done;
    }
    printJson({{"cases", suite.cases.size()},
               {"frames", frames},
               {"cases_tried", suite.casesTried},
               {"sights", suite.sights},
               {"unreached", gapsJson(suite.unreached)},
               {"situations", suite.situations},
               {"mutations", suite.mutations},
               {"harmless", suite.harmless},
               {"idle", gapsJson(suite.idle)},
               {"uncaught", suite.uncaught}});
    return Exit::Done;
}

}  // namespace

void addSuite(Command program) {
    Command command = program.subcommand(
        "suite", "Make a test suite that your own game can be held to",
        {"suite srs-modern --save suite.jsonl", "suite tgm1-exact --effort 5 --json"});
    SuiteCommandOptions& options = command.define(makeSuite);
    options.setup.addRules(command);
    command.output("--save", options.file, "Write the cases here, one JSON object a line");
    command.option("--seed", options.seed, "Another seed gives other cases");
    command.option("--effort", options.effort, {1, 1000}, "Try this many times as many cases");
    command.flag("--json", options.json, kJsonHelp);
}

}  // namespace minolab::cli
