#include "cli/commands.hpp"
#include "cli/playtest/options.hpp"
#include "cli/playtest/subcommands.hpp"

namespace minolab::cli {
namespace {

struct BatchOptions {
    LabOptions lab;
    OutputFile replayFile;
};

Exit runBatch(const BatchOptions& options) {
    const LabOptions& lab = options.lab;
    if (lab.setup.preset.empty()) {
        throw InputError({"playtest"}, "name a preset; see 'minolab-cli playtest --help'");
    }
    const playtest::NamedSubject named = lab.subject();
    options.replayFile.check(Holds::Replay);
    lab.runAndDeliver(planMeasure(named), named.subject);
    if (options.replayFile) {
        std::visit(
            [&](const auto& game) {
                options.replayFile.save(io::AnyReplay(io::makeReplay(named.name, game)));
            },
            named.subject.record(lab.seeds(playtest::StudyKind::Measure, named.subject).first));
    }
    return Exit::Done;
}

}  // namespace

void addPlaytest(Command program) {
    Command command = program.subcommand(
        "playtest", "Let a bot play many games, and say what they show",
        {"playtest srs-modern --player casual --games 1000 --export games.csv",
         "playtest srs-modern --player champion --export report.html",
         "playtest research-10x10 --player bcts --games 200 --json",
         "playtest canvas-classic --set gravity.factor=0.8 --set player.reaction_ms=300",
         "playtest tune --help"});
    BatchOptions& options = command.define(runBatch);
    command.option("PRESET", options.lab.setup.preset, kPresetHelp);
    options.lab.add(command);
    command.output("--record", options.replayFile, "Save the first game as a replay in this file");
    for (const auto add :
         {addCompare, addSweep, addTune, addRank, addCurve, addPeople, addTrain, addMerge}) {
        add(command);
    }
    command.allowAlone();
}

}  // namespace minolab::cli
