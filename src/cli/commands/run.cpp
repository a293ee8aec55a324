#include "cli/commands.hpp"
#include "cli/output_file.hpp"
#include "cli/setup.hpp"
#include "cli/state_output.hpp"
#include "io/documents/games/inputs.hpp"

namespace minolab::cli {
namespace {

struct RunOptions {
    Setup setup;
    std::string inputsFile;
    OutputFile replayFile;
    bool everyFrame = false;
    bool trace = false;
    bool json = false;
};

struct TracedStep {
    Frame frame;
    StepKind kind;
    std::string text;
};

template <Playable G>
void printState(const Playhead<G>& playhead, const std::vector<TracedStep>& steps,
                const RunOptions& options) {
    if (!options.json) {
        for (const TracedStep& step : steps) {
            print("{:>6}  {}{}\n", step.frame, step.kind == StepKind::Phase ? "" : "  ", step.text);
        }
        printLines(stateText(*playhead.rules, playhead.state));
        return;
    }
    constexpr std::array kKinds = {"phase", "passed", "failed", "note", "award"};
    Json json = stateJson(*playhead.rules, playhead.state);
    if (options.trace) {
        json["trace"] = Json::array();
    }
    for (const TracedStep& step : steps) {
        json["trace"].push_back({{"frame", step.frame},
                                 {"kind", kKinds.at(static_cast<std::size_t>(step.kind))},
                                 {"text", step.text}});
    }
    printJson(json);
}

/// With the inputs of --inputs, or else of the replay that `opened` is.
template <Playable G>
Recording<G> gameOf(const io::Document<G>& document, const io::Content& opened,
                    const RunOptions& options) {
    Recording<G> recording = io::newGame(document);
    if (!options.inputsFile.empty()) {
        const io::Source inputs = readArgument(options.inputsFile);
        recording.inputs = io::readInputs<typename G::Input>(inputs.text, {inputs.name});
        return recording;
    }
    const auto* any = std::get_if<io::AnyReplay>(&opened);
    if (any == nullptr) {
        throw InputError({"--inputs"}, "it is required, unless PRESET is a replay");
    }
    const auto& replay = std::get<io::Replay<G>>(*any);
    if (document == io::documentOf(replay)) {
        if (const std::optional<Frame> frame = findMismatch(replay.recording, replay.checkpoints)) {
            printMessage("warning: {}\n", describeMismatch(*frame));
        }
        return replay.recording;
    }
    if (!replay.recording.edits.empty()) {
        throw InputError({options.setup.preset},
                         "it was edited during play, so it runs only as it is");
    }
    recording.inputs = replay.recording.inputs;
    return recording;
}

template <Playable G>
void play(const io::Document<G>& document, const io::Content& opened, const RunOptions& options) {
    Recording<G> recording = gameOf(document, opened, options);
    Playhead<G> playhead = beginningOf(recording);
    std::vector<TracedStep> steps;
    while (!playhead.atEnd(recording)) {
        if (options.trace) {
            const Frame next = playhead.frame + 1;
            for (auto& step :
                 G::trace(*playhead.rules, playhead.state, recording.inputs.at(next))) {
                steps.push_back({next, step.kind, std::move(step.text)});
            }
        }
        playhead.advance(recording);
        if (options.everyFrame) {
            printState(playhead, std::exchange(steps, {}), options);
        }
    }
    if (!options.everyFrame) {
        printState(playhead, steps, options);
    }
    if (options.replayFile) {
        options.replayFile.save(
            io::AnyReplay(io::makeReplay(document.title, std::move(recording))));
    }
}

Exit run(const RunOptions& options) {
    options.replayFile.check(Holds::Replay);
    const io::Source source = io::findSourceOrFumen(options.setup.preset);
    const io::Imported opened = io::importContent(source);
    std::visit([&](const auto& document) { play(document, opened.content, options); },
               options.setup.loadFrom(opened, source.name));
    return Exit::Done;
}

}  // namespace

void addRun(Command program) {
    Command command = program.subcommand(
        "run", "Play a file of inputs or a replay, and print the last state",
        {"run canvas-classic --queue TZS --inputs moves.txt",
         "run srs-modern --set gravity.curve=geometric --board well.txt --inputs moves.txt --trace",
         "run tomato-box --seed 7 --inputs drags.txt --json --record game.toml",
         "run game.toml --set lock.delay=15"});
    RunOptions& options = command.define(run);
    options.setup.addRules(command);
    options.setup.addStart(command);
    command.option("--inputs", options.inputsFile,
                   "A file, or - for standard input, of lines such as '12 left soft': a count of "
                   "frames, then any of left right soft hard cw ccw flip hold; or, for Fruit "
                   "Box, '1 drag LEFT BOTTOM RIGHT TOP'. A replay brings its own");
    command.flag("--every-frame", options.everyFrame, "Print the state after each frame");
    command.flag("--trace", options.trace, "Explain each collision test, lock and award");
    command.output("--record", options.replayFile, "Save the game as a replay in this file");
    command.flag("--json", options.json, kJsonHelp);
}

}  // namespace minolab::cli
