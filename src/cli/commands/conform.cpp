#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/output_file.hpp"
#include "cli/setup.hpp"
#include "conform/difference_text.hpp"
#include "conform/files.hpp"
#include "conform/json.hpp"
#include "conform/suite/suite.hpp"
#include "conform/verdict.hpp"
#include "io/documents/games/inputs.hpp"

namespace minolab::cli {
namespace {

struct ConformOptions {
    Setup setup;
    std::string inputsFile;
    std::string statesFile;
    std::string casesFile;
    std::string program;
    OutputFile replayFile;
    bool json = false;
};

void checkSources(const ConformOptions& options) {
    const bool hasLog = !options.inputsFile.empty() || !options.statesFile.empty();
    const bool hasStart =
        !options.setup.boardFile.empty() || !options.setup.queue.empty() || options.setup.seed;
    if (hasLog
            ? options.inputsFile.empty() || options.statesFile.empty() == options.program.empty() ||
                  !options.casesFile.empty()
            : hasStart || (options.casesFile.empty() && options.program.empty())) {
        throw InputError({"conform"},
                         "give --inputs with --states or --program; or give --cases, --program or "
                         "both, which bring their own boards, queues and seeds");
    }
}

conform::Evidence readOneGame(const io::BlocksDocument& document, const ConformOptions& options) {
    const Recording<blocks::Game> game = io::newGame(document);
    const io::Source inputs = readArgument(options.inputsFile);
    conform::Evidence evidence{{inputs.name, game.start, game.seed}};
    evidence.played.inputs =
        conform::framesOf(io::readInputs<blocks::Input>(inputs.text, {inputs.name}));
    if (!options.statesFile.empty()) {
        const io::Source states = readArgument(options.statesFile);
        evidence.log = conform::readLog(states.text, states.name, evidence.played.length());
    }
    return evidence;
}

conform::Verdict reachVerdict(const io::BlocksDocument& document, const ConformOptions& options) {
    Progress progress;
    std::vector<conform::Evidence> evidence;
    if (!options.inputsFile.empty()) {
        evidence.push_back(readOneGame(document, options));
    } else if (!options.casesFile.empty()) {
        const io::Source file = readArgument(options.casesFile);
        evidence = conform::readCases(
            file.text, file.name, *blocks::compile(document.spec).orThrow(),
            options.program.empty() ? conform::States::Required : conform::States::Optional);
    }
    if (options.program.empty()) {
        return conform::judgeLogs(document.spec, std::move(evidence), progress);
    }
    conform::Program program(options.program, progress);
    std::vector<conform::Case> cases;
    if (evidence.empty()) {
        program.tryOut(document.spec);
        cases = conform::makeSuite(document.spec, {}, progress).cases;
    }
    for (conform::Evidence& one : evidence) {
        cases.push_back(std::move(one.played));
    }
    return conform::judgeProgram(document.spec, cases, program, progress);
}

Json verdictJson(const conform::Verdict& verdict) {
    Json json{{"frame", verdict.difference ? Json(verdict.difference->frame) : Json()},
              {"fixes", Json::array()},
              {"cases", verdict.cases},
              {"cases_differing", verdict.casesDiffering},
              {"states", verdict.statesCompared},
              {"keys", verdict.keysCompared}};
    if (!verdict.difference) {
        return json;
    }
    for (const conform::Fix& fix : verdict.fixes) {
        if (fix.assignments.size() == 1) {
            json["fixes"].push_back(fix.assignments.front());
        }
    }
    json["explanations"] = verdict.explanations;
    json["case"] = verdict.evidence.played.name;
    for (const conform::Disagreement& key : verdict.difference->keys) {
        json["differences"].push_back(
            {{"key", key.key}, {"ours", key.ours}, {"theirs", key.theirs}});
    }
    if (verdict.shrunk) {
        json["shrunk"] = conform::caseJson(verdict.shrunk->played);
    }
    return json;
}

void printShrunk(const conform::Case& played) {
    print("\nA smaller case that shows it, in its last frame ({}):\n", played.length());
    print("  queue {}, seed {}{}{}{}\n", played.start.queue.empty() ? "none" : played.start.queue,
          static_cast<std::uint64_t>(played.seed),
          played.level ? fmt::format(", level {}", *played.level) : "",
          played.headStart ? fmt::format(", head start {}", *played.headStart) : "",
          played.start.held != blocks::PieceId::None
              ? fmt::format(", held {}", symbolOf(played.start.held))
              : "");
    for (const std::string& row : toRows(played.start.board)) {
        print("  {}\n", row);
    }
    const std::string inputs = io::writeInputs(InputLog<blocks::Input>(played.inputs));
    print("  inputs: {}\n", fmt::format("{}", fmt::join(splitLines(inputs), "; ")));
}

void printIndented(const std::vector<std::string>& lines) {
    for (const std::string& line : lines) {
        print("  {}\n", line);
    }
}

void printVerdict(const blocks::Spec& spec, const conform::Verdict& verdict) {
    if (!verdict.difference) {
        print("The games agree. {}\n", conform::describeAgreement(verdict));
        return;
    }
    if (verdict.cases > 1) {
        print("{} of {} cases differ. The soonest is “{}”.\n", verdict.casesDiffering,
              verdict.cases, verdict.evidence.played.name);
    }
    print("The games first differ at frame {}.\n", verdict.difference->frame);
    for (const conform::Disagreement& key : verdict.difference->keys) {
        if (key.key == "board") {
            printIndented(conform::boardsSideBySide(*verdict.difference));
        } else {
            print("  {:<7} preset: {}\n  {:<7} yours:  {}\n", key.key, key.ours, "", key.theirs);
        }
    }
    const std::vector<std::string> steps =
        conform::stepsBehind(*verdict.difference, spec, verdict.evidence.played);
    if (!steps.empty()) {
        print("\nIn that frame, by the preset:\n");
        printIndented(steps);
    }
    print("\n{}\n", conform::headingOfExplanations(verdict));
    printIndented(verdict.explanations);
    if (verdict.shrunk) {
        printShrunk(verdict.shrunk->played);
    }
}

Exit conformGame(const ConformOptions& options) {
    checkSources(options);
    options.replayFile.check(Holds::Replay);
    const io::BlocksDocument document = options.setup.load<blocks::Game>();
    const conform::Verdict verdict = reachVerdict(document, options);
    if (options.json) {
        printJson(verdictJson(verdict));
    } else {
        printVerdict(document.spec, verdict);
    }
    if (verdict.difference && options.replayFile) {
        const conform::Case& played =
            verdict.shrunk ? verdict.shrunk->played : verdict.evidence.played;
        options.replayFile.save(io::AnyReplay(
            io::makeReplay(played.name, conform::recordingOf(document.spec, played))));
    }
    return verdict.difference ? Exit::Negative : Exit::Done;
}

}  // namespace

void addConform(Command program) {
    Command command = program.subcommand(
        "conform", "Find where and why your own game differs from a preset",
        {"conform srs-modern --queue TZS --inputs moves.txt --states my-game.jsonl",
         "conform srs-modern --program 'node examples/javascript/conform.js rules.json'",
         "conform nes-ntsc --cases recorded.jsonl --record smallest.toml"});
    ConformOptions& options = command.define(conformGame);
    options.setup.addRules(command);
    options.setup.addStart(command);
    command.option("--inputs", options.inputsFile, "The buttons of each frame, as for run");
    command.option(
        "--states", options.statesFile,
        "Your game's states, as from run --every-frame --json; any key but frame may be absent");
    command.option("--cases", options.casesFile,
                   "A file of cases, each with its start, inputs and states");
    command.option(
        "--program", options.program,
        "A command that plays the cases it is sent; by default, the preset's whole suite");
    command.output("--record", options.replayFile,
                   "Save the smallest case that differs as a replay");
    command.flag("--json", options.json, kJsonHelp);
}

}  // namespace minolab::cli
