// The subcommands that vary rules: sweep, tune and rank.
#include "base/text.hpp"
#include "cli/output.hpp"
#include "cli/playtest/options.hpp"
#include "cli/playtest/progress_meter.hpp"
#include "cli/playtest/subcommands.hpp"
#include "io/documents/writing.hpp"

namespace minolab::cli {
namespace {

using playtest::Dial;
using playtest::Metric;
using playtest::Statistic;
using playtest::StudyKind;

constexpr const char* kRuleHelp =
    "A rule such as gravity.interval_ms, or a trait such as player.reaction_ms. A table is varied "
    "by a factor for all its values";
constexpr const char* kMeanHelp = "Go by the mean rather than the median";

/// One rule, and the stretch of it to try.
struct RangeOptions {
    std::string prefix;  ///< Of the options' names.
    std::string rule;
    std::string from;
    std::string to;
    std::string values;

    void addEnds(Command& command) {
        command.option(prefix + "from", from, "One end of the range");
        command.option(prefix + "to", to, "The other end");
    }
    void addValues(Command& command) {
        addEnds(command);
        command.option(prefix + "values", values, "The values to try, separated by commas");
    }
    playtest::Span span(const Dial& dial, playtest::Span usual) const {
        return {from.empty() ? usual.from : dial.parse(from, {prefix + "from"}),
                to.empty() ? usual.to : dial.parse(to, {prefix + "to"})};
    }
    playtest::SweepAxis axis(const playtest::Subject& subject, int steps) const {
        const Dial dial(subject, rule, {prefix + "rule"});
        if (values.empty()) {
            return {dial, dial.positions(span(dial, dial.neighbourhood()), steps)};
        }
        if (!from.empty() || !to.empty()) {
            throw InputError({prefix + "values"},
                             "give either a list or the ends of a range, not both");
        }
        std::vector<double> listed;
        for (const std::string_view value : split(values, ',')) {
            listed.push_back(dial.parse(value, {prefix + "values"}));
        }
        return {dial, listed};
    }
};

struct SweepOptions {
    LabOptions lab;
    RangeOptions across{"--"};
    RangeOptions down{"--second-"};
    int steps = 0;
    bool mean = false;
};

Exit runSweep(const SweepOptions& options) {
    const RangeOptions& down = options.down;
    const bool isMap = !down.rule.empty();
    if (!isMap && !(down.from + down.to + down.values).empty()) {
        throw InputError({"--second-rule"}, "name the rule that the second range is of");
    }
    const playtest::NamedSubject named =
        options.lab.subject(isMap ? StudyKind::HeatMap : StudyKind::Sweep);
    const int usualSteps = isMap ? playtest::kUsualHeatMapSteps : playtest::kUsualSweepSteps;
    const int steps = options.steps > 0 ? options.steps : usualSteps;
    const playtest::SweepAxis across = options.across.axis(named.subject, steps);
    playtest::Study study = isMap ? planHeatMap(named, across, down.axis(named.subject, steps))
                                  : planSweep(named, across);
    study.target.statistic = options.mean ? Statistic::Mean : Statistic::Median;
    options.lab.runAndDeliver(std::move(study), named.subject);
    return Exit::Done;
}

struct RankOptions {
    LabOptions lab;
    std::vector<std::string> rules;
};

Exit runRank(const RankOptions& options) {
    const playtest::NamedSubject named = options.lab.subject(StudyKind::Ranking);
    options.lab.runAndDeliver(planRanking(named, options.rules), named.subject);
    return Exit::Done;
}

struct TuneOptions {
    LabOptions lab;
    RangeOptions range{"--"};
    bool mean = false;
    std::string amount;
    OutputFile saveFile;

    /// A share is a win rate. Any other amount is of the game's length, or its wins'.
    Metric usualMetric(const playtest::Setup& setup) const {
        if (amount.ends_with('%')) {
            return Metric::WinRate;
        }
        if (setup.hasGoal) {
            return setup.player.placesAtOnce ? Metric::Lines : Metric::TimeToWin;
        }
        return mainMetricOf(setup);
    }
    playtest::Target target(const playtest::Setup& setup) const {
        const Metric measured = lab.output.metricFor(setup, usualMetric(setup));
        const std::optional<double> value = parseAmount(measured, amount);
        if (!value) {
            throw InputError({"--target"},
                             fmt::format("the value is '{}'; for {} it must be {}", amount,
                                         nameOf(measured).key, allowedAmounts(measured)));
        }
        return {mean ? Statistic::Mean : Statistic::Median, measured, *value};
    }
};

void saveTuned(const TuneOptions& options, const playtest::Subject& tuned) {
    io::AnyDocument document = options.lab.document();
    std::visit(
        [](auto& held, const auto& trial) {
            if constexpr (std::is_same_v<decltype(held.start), decltype(trial.start)>) {
                held.spec = trial.rules->spec;
                held.start = trial.start;
            }
        },
        document, tuned.trial());
    // Patching the preset's own text keeps its comments.
    const io::Source preset = io::findSourceOrFumen(options.lab.setup.preset);
    io::saveContent(document, io::pathFrom(options.saveFile.path),
                    io::isMinolabFile(preset) ? preset : io::Source{});
    printMessage("Saved {}\n", options.saveFile.path);
}

Exit runTune(const TuneOptions& options) {
    const LabOptions& lab = options.lab;
    playtest::NamedSubject named = lab.subject();
    const playtest::Target target = options.target(named.subject.setup(""));
    named.subject = cappedFor(named.subject, target);
    const Dial dial(named.subject, options.range.rule, {"--rule"});
    options.saveFile.check(Holds::Level);
    if (options.saveFile && (dial.belongsToPlayer() || lab.setup.level != 0)) {
        throw InputError({"--save"}, "it saves a tuned preset or level, not a player or a pack");
    }
    if (!lab.part.empty()) {
        throw InputError({"--part"},
                         "each step of a tuning needs the last, so it has no parts; sweep instead");
    }
    ProgressMeter meter(ProgressMeter::OnInterrupt::Cancel);
    const lab::Answer answer = lab::answerOf(
        runTuning(named, dial, options.range.span(dial, dial.limits()), target,
                  lab.seeds(StudyKind::Tune, named.subject), {lab.threads, meter.progress()}));
    meter.stop();
    lab.output.deliver(answer);
    endIfInterrupted();
    const playtest::TuneOutcome& outcome = *answer.study.tuning;
    if (outcome.verdict != playtest::Verdict::Met) {
        return Exit::Negative;
    }
    if (options.saveFile) {
        saveTuned(options, *answer.study.arms[*outcome.best].subject);
    }
    return Exit::Done;
}

}  // namespace

void addSweep(Command playtest) {
    Command command = playtest.subcommand(
        "sweep", "Play the same seeds at several values of one rule, or of two for a heat map",
        {"playtest sweep canvas-classic --rule gravity.interval_ms --from 200 --to 1000 --steps 5",
         "playtest sweep research-10x10 --player bcts --rule deal.method --values uniform,reroll",
         "playtest sweep fruit-box --rule time.seconds --second-rule digits.target --export "
         "map.html"});
    SweepOptions& options = command.define(runSweep);
    command.required("PRESET", options.lab.setup.preset, kPresetHelp);
    command.required("--rule", options.across.rule, kRuleHelp);
    options.across.addValues(command);
    command.option("--second-rule", options.down.rule, "Another rule, for a heat map of the two");
    options.down.addValues(command);
    command.option("--steps", options.steps, {2, playtest::kMaxSweepSteps},
                   "How many values of each (8; 5 in a heat map)");
    command.flag("--mean", options.mean, kMeanHelp);
    options.lab.add(command);
}

void addTune(Command playtest) {
    Command command = playtest.subcommand(
        "tune", "Find the value of a rule that meets a target; exits with 1 if none does",
        {"playtest tune canvas-classic --rule gravity.factor --target 3:00 --save quick.toml",
         "playtest tune srs-modern --rule level.start --metric lines --target 40",
         "playtest tune fruit-box --set goal.score=80 --rule time.seconds --target 60%"});
    TuneOptions& options = command.define(runTune);
    command.required("PRESET", options.lab.setup.preset, kPresetHelp);
    command.required("--rule", options.range.rule, kRuleHelp);
    options.range.addEnds(command);
    command.required("--target", options.amount,
                     "The wanted median, such as 3:00 or 40; or a win rate, such as 60%");
    command.flag("--mean", options.mean, kMeanHelp);
    command.output("--save", options.saveFile,
                   "If the target is met, save the preset in this file");
    options.lab.add(command);
}

void addRank(Command playtest) {
    Command command = playtest.subcommand(
        "rank", "Halve and double each rule, and rank the rules by their effect on one figure",
        {"playtest rank srs-modern", "playtest rank nes-ntsc --metric score --player expert"});
    RankOptions& options = command.define(runRank);
    command.required("PRESET", options.lab.setup.preset, kPresetHelp);
    command.option("--rule", options.rules,
                   "Rank only the rules or traits so named; may be repeated");
    options.lab.add(command);
}

}  // namespace minolab::cli
