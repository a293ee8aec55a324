#include "base/stopwatch.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/playtest/meter.hpp"
#include "cli/playtest/options.hpp"
#include "cli/playtest/report.hpp"
#include "cli/saving.hpp"
#include "io/documents/writing.hpp"
#include "io/exchange/importing.hpp"
#include "search/playtest/csv.hpp"
#include "search/playtest/json.hpp"

#include <fmt/format.h>

namespace minolab::cli {
namespace {

using playtest::JsonDetail;
using playtest::Results;

constexpr const char* kPresetHelp = "The name of a shipped or user preset, or a file";
constexpr const char* kMetricHelp =
    "duration, score, lines, pieces, level or drought (duration; lines for a bot that places at "
    "once)";

playtest::Metric metricOr(const std::string& key, const bots::Profile& player) {
    return key.empty() ? playtest::lengthMetricFor(player) : parseMetric(key);
}

void reportBatch(const Results& results, const LabOutput& output, playtest::Metric plotted,
                 const Stopwatch& clock) {
    if (output.json) {
        fmt::print("{}", toJson(results, JsonDetail::report(clock.seconds())));
    } else {
        printBatch(results, plotted);
    }
    output.write(
        [&] {
            return playtest::toCsv({&results, 1});
        },
        [&] { return toJson(results, JsonDetail::exported()); });
}

struct BatchOptions {
    LabOptions lab;
    std::string metric;
    std::string replayFile;
};

Exit runBatch(const BatchOptions& options) {
    const Stopwatch clock;
    const LabOptions& lab = options.lab;
    if (lab.setup.preset.empty()) {
        throw InputError({"playtest"}, "name a preset; see 'minolab-cli playtest --help'");
    }
    const playtest::Trial trial = lab.trial();
    const playtest::Metric plotted = metricOr(options.metric, trial.player);
    checkWritable("--record", options.replayFile);
    Meter meter;
    const Results results{setupOf(trial, lab.label()),
                          play(trial, lab.seeds(), {lab.threads, meter.progress()})};
    meter.stop();
    reportBatch(results, lab.output, plotted, clock);
    if (!options.replayFile.empty()) {
        io::saveContent(
            io::AnyReplay(io::makeReplay(lab.label(), record(trial, lab.seeds().first))),
            io::pathFrom(options.replayFile));
    }
    return Exit::Done;
}

struct MergeOptions {
    std::vector<std::string> files;
    std::string metric;
    LabOutput output;
};

Exit runMerge(const MergeOptions& options) {
    const Stopwatch clock;
    options.output.check();
    std::vector<playtest::Part> parts;
    for (const std::string& file : options.files) {
        const io::Source source = readArgument(file);
        parts.push_back({source.name, playtest::parseResults(source.text, source.name)});
    }
    const Results whole = merge(parts);
    if (const auto gaps = playtest::missingSeeds(whole.rows); !gaps.empty()) {
        fmt::print(stderr, "warning: no part has these seeds: {}\n", join(gaps, ", "));
    }
    reportBatch(whole, options.output, metricOr(options.metric, whole.setup.player), clock);
    return Exit::Done;
}

struct CompareOptions {
    LabOptions lab;
    std::string secondPreset;
    std::string secondPlayer;
    std::vector<std::string> changes;
};

Exit runCompare(const CompareOptions& options) {
    const Stopwatch clock;
    if (options.secondPreset.empty() && options.secondPlayer.empty() && options.changes.empty()) {
        throw InputError({"playtest compare"},
                         "there is nothing to compare with; name a second "
                         "preset, or use --change or --second-player");
    }
    const LabOptions& lab = options.lab;
    LabOptions other = lab;
    other.setup.preset = options.secondPreset.empty() ? lab.setup.preset : options.secondPreset;
    other.player = options.secondPlayer.empty() ? lab.player : options.secondPlayer;
    for (const std::string& change : options.changes) {
        const std::string key = change.substr(0, change.find('=') + 1);
        std::erase_if(other.setup.assignments, [&](const std::string& shared) {
            return !key.empty() && shared.starts_with(key);
        });
        other.setup.assignments.push_back(change);
    }
    const playtest::Trial first = lab.trial();
    const playtest::Trial second = other.trial();

    Meter meter;
    const playtest::Crew crew{lab.threads, meter.progress()};
    const std::array both = {
        Results{setupOf(first, lab.label()), play(first, lab.seeds(), crew.step(0, 2))},
        Results{setupOf(second, other.label()), play(second, lab.seeds(), crew.step(1, 2))}};
    meter.stop();
    if (lab.output.json) {
        fmt::print("{}", toJson(both[0], both[1], JsonDetail::report(clock.seconds())));
    } else {
        printComparison(both[0], both[1]);
    }
    lab.output.write([&] { return playtest::toCsv(both); },
                     [&] { return toJson(both[0], both[1], JsonDetail::exported()); });
    return Exit::Done;
}

/// What sweep and tune share.
struct DialOptions {
    LabOptions lab;
    std::string rule;
    std::string from;
    std::string to;
    std::string metric;
    bool mean = false;

    void add(Command& command) {
        command.required("PRESET", lab.setup.preset, kPresetHelp);
        command.required("--rule", rule,
                         "A rule such as gravity.interval_ms, or a trait such as "
                         "player.reaction_ms. A table is varied by a factor for all its values");
        command.option("--from", from, "One end of the range");
        command.option("--to", to, "The other end");
        command.option("--metric", metric, kMetricHelp);
        command.flag("--mean", mean, "Go by the mean rather than the median");
    }
    playtest::Statistic statistic() const {
        return mean ? playtest::Statistic::Mean : playtest::Statistic::Median;
    }
    playtest::Span span(const playtest::Dial& dial, playtest::Span usual) const {
        return {from.empty() ? usual.from : dial.parse(from, {"--from"}),
                to.empty() ? usual.to : dial.parse(to, {"--to"})};
    }
};

struct SweepOptions : DialOptions {
    int steps = 8;
    std::string values;

    std::vector<double> positions(const playtest::Dial& dial) const {
        if (values.empty()) {
            return dial.positions(span(dial, dial.neighbourhood()), steps);
        }
        if (!from.empty() || !to.empty()) {
            throw InputError({"--values"}, "give either a list or --from and --to, not both");
        }
        std::vector<double> listed;
        for (const std::string_view value : split(values, ',')) {
            listed.push_back(dial.parse(value, {"--values"}));
        }
        return listed;
    }
};

Exit runSweep(const SweepOptions& options) {
    const Stopwatch clock;
    const LabOptions& lab = options.lab;
    const playtest::Trial trial = lab.trial();
    const playtest::Dial dial(trial, options.rule, {"--rule"});
    const playtest::Metric metric = metricOr(options.metric, trial.player);
    Meter meter;
    const playtest::Samples samples =
        sweep(dial, options.positions(dial), lab.seeds(), {lab.threads, meter.progress()});
    meter.stop();
    const playtest::Setup setup = setupOf(trial, lab.label());
    if (lab.output.json) {
        fmt::print("{}", toJson(setup, dial, samples, JsonDetail::report(clock.seconds())));
    } else {
        printSamples(dial, samples, metric, options.statistic());
    }
    lab.output.write([&] { return toCsv(setup, dial, samples); },
                     [&] { return toJson(setup, dial, samples, JsonDetail::exported()); });
    return Exit::Done;
}

struct TuneOptions : DialOptions {
    std::string amount;
    std::string saveFile;

    playtest::Target target(const bots::Profile& player) const {
        const playtest::Metric measured = metricOr(metric, player);
        const std::optional<double> value = parseAmount(measured, amount);
        if (!value) {
            throw InputError({"--target"},
                             fmt::format("the value is '{}'; for {} it must be {}", amount,
                                         nameOf(measured).key, allowedAmounts(measured)));
        }
        return {statistic(), measured, *value};
    }
};

void saveTuned(const TuneOptions& options, const playtest::Trial& tuned) {
    io::BlocksDocument document = options.lab.document();
    document.spec = tuned.rules->spec;
    document.start = tuned.start;
    // Patching the preset's own text keeps its comments.
    const io::Source preset = io::findSourceOrFumen(options.lab.setup.preset);
    io::saveContent(io::AnyDocument(std::move(document)), io::pathFrom(options.saveFile),
                    io::isMinolabFile(preset) ? preset : io::Source{});
    fmt::print(stderr, "Saved {}\n", options.saveFile);
}

Exit runTune(const TuneOptions& options) {
    const Stopwatch clock;
    const LabOptions& lab = options.lab;
    const playtest::Target target = options.target(bots::findProfile(lab.player, {"--player"}));
    const playtest::Trial trial = cappedFor(lab.trial(), target);
    const playtest::Dial dial(trial, options.rule, {"--rule"});
    checkLevelFile(options.saveFile);
    if (!options.saveFile.empty() && (dial.belongsToPlayer() || lab.setup.level != 0)) {
        throw InputError({"--save"}, "it saves a tuned preset or level, not a player or a pack");
    }
    Meter meter;
    const playtest::Tuning tuning = tune(dial, options.span(dial, dial.limits()), target,
                                         lab.seeds(), {lab.threads, meter.progress()});
    meter.stop();
    const playtest::Setup setup = setupOf(trial, lab.label());
    if (lab.output.json) {
        fmt::print("{}", toJson(setup, dial, target, tuning, JsonDetail::report(clock.seconds())));
    } else {
        printSamples(dial, tuning.samples, target.metric, target.statistic);
        fmt::print("\n{}\n", describe(tuning, dial, target));
    }
    lab.output.write([&] { return toCsv(setup, dial, tuning.samples); },
                     [&] { return toJson(setup, dial, target, tuning, JsonDetail::exported()); });
    if (tuning.verdict != playtest::Verdict::Met) {
        return Exit::Negative;
    }
    if (!options.saveFile.empty()) {
        saveTuned(options, dial.trialAt(tuning.samples[*tuning.best].position));
    }
    return Exit::Done;
}

void addCompare(Command parent) {
    Command command =
        parent.subcommand("compare", "Play two presets on the same seeds, and say what differs",
                          {"playtest compare canvas-classic srs-modern",
                           "playtest compare srs-modern --change lock.delay=15 --player expert"});
    CompareOptions& options = command.define(runCompare);
    command.required("PRESET", options.lab.setup.preset, kPresetHelp);
    command.option("SECOND", options.secondPreset, "The other preset (the first again)");
    command.option("--change", options.changes, "Like --set, but for the second only");
    command.option("--second-player", options.secondPlayer, "Another player for the second");
    options.lab.add(command);
}

void addSweep(Command parent) {
    Command command = parent.subcommand(
        "sweep", "Play the same seeds at several values of one rule",
        {"playtest sweep canvas-classic --rule gravity.interval_ms --from 200 --to 1000 --steps 5",
         "playtest sweep research-10x10 --player bcts --rule deal.method --values uniform,reroll"});
    SweepOptions& options = command.define(runSweep);
    options.add(command);
    command.option("--steps", options.steps, {2, playtest::kMaxSweepSteps}, "How many values (8)");
    command.option("--values", options.values, "The values to try, separated by commas");
    options.lab.add(command);
}

void addTune(Command parent) {
    Command command = parent.subcommand(
        "tune", "Find the value of a rule that meets a target; exits with 1 if none does",
        {"playtest tune canvas-classic --rule gravity.factor --target 3:00 --save quick.toml",
         "playtest tune srs-modern --rule level.start --metric lines --target 40"});
    TuneOptions& options = command.define(runTune);
    options.add(command);
    command.required("--target", options.amount, "The wanted median, such as 3:00 or 40");
    command.option("--save", options.saveFile,
                   "If the target is met, save the preset in this file");
    options.lab.add(command);
}

void addMerge(Command parent) {
    Command command =
        parent.subcommand("merge", "Join the .json exports of runs over different seeds",
                          {"playtest merge part-*.json --export all.csv"});
    MergeOptions& options = command.define(runMerge);
    command.required("FILE", options.files, "The parts, in any order");
    command.option("--metric", options.metric, std::string("The histogram's: ") + kMetricHelp);
    options.output.add(command);
}

}  // namespace

void addPlaytest(Command program) {
    Command command = program.subcommand(
        "playtest", "Let a bot play many games, and measure them",
        {"playtest srs-modern --player casual --games 1000 --export games.csv",
         "playtest research-10x10 --player bcts --games 200 --json",
         "playtest canvas-classic --set gravity.factor=0.8 --set player.reaction_ms=300",
         "playtest tune --help"});
    BatchOptions& options = command.define(runBatch);
    command.option("PRESET", options.lab.setup.preset, kPresetHelp);
    options.lab.add(command);
    command.option("--metric", options.metric, std::string("The histogram's: ") + kMetricHelp);
    command.option("--record", options.replayFile, "Save the first game as a replay in this file");
    addCompare(command);
    addSweep(command);
    addTune(command);
    addMerge(command);
    command.allowAlone();
}

}  // namespace minolab::cli
