// The arms of each kind of study.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "search/playtest/study.hpp"

namespace minolab::playtest {
namespace {

Scale scaleOf(const Dial& dial) {
    if (dial.hasOptions()) {
        return Scale::Options;
    }
    if (dial.scalesTable()) {
        return Scale::Factor;
    }
    return dial.rule().type == RuleType::Whole ? Scale::Whole : Scale::Number;
}

Variation variationOf(const Dial& dial, double position) {
    return {dial.rule().key(), fullLabelOf(dial.rule()), dial.textAt(position), scaleOf(dial),
            position,          dial.valueAt(position)};
}

Arm armOf(const NamedSubject& named) {
    return {.setup = named.subject.setup(named.name), .subject = named.subject};
}

Study blankStudy(StudyKind kind, const Setup& setup) {
    return {.kind = kind, .setup = setup, .target = {.metric = mainMetricOf(setup)}};
}

Subject varied(Subject subject, const std::vector<Variation>& variations) {
    for (const Variation& variation : variations) {
        subject = subject.with(*subject.findRule(variation.rule), variation.value);
    }
    return subject;
}

Arm variedArm(const NamedSubject& named, const std::vector<Variation>& variations) {
    Arm arm{.setup = named.subject.setup(named.name), .variations = variations};
    // Of two values that only fit together, such as the lowest digit and the highest, one can
    // always go first.
    for (const auto& order : {variations, std::vector(variations.rbegin(), variations.rend())}) {
        try {
            arm.subject = varied(named.subject, order);
            arm.setup = arm.subject->setup(named.name);
            arm.fault.clear();
            break;
        } catch (const InputError& error) {
            arm.fault = error.diagnostics().front().message;
        }
    }
    return arm;
}

bool isRuleOfPlay(const RuleInfo& rule) {
    constexpr std::array kOthers = {"player", "goal", "limit", "game_over"};
    return std::ranges::count(kOthers, rule.section) == 0;
}

std::vector<double> nudgesOf(const Dial& dial) {
    const double now = dial.position();
    std::vector<double> positions;
    if (dial.hasOptions()) {
        positions = dial.positions({}, 0);
    } else if (now != 0) {
        positions = {dial.snapped(now / 2), dial.snapped(now * 2)};
        std::ranges::sort(positions);
    } else {
        // Zero cannot be doubled. Ten is a modest amount of anything but an interval.
        const double usual = dial.neighbourhood().to;
        positions = {
            dial.snapped(dial.rule().range.unit == Unit::Frames ? usual : std::min(usual, 10.0))};
    }
    std::erase_if(positions, [&](double at) { return dial.valueAt(at) == dial.valueAt(now); });
    return positions;
}

}  // namespace

Study planMeasure(const NamedSubject& named) {
    Study study = blankStudy(StudyKind::Measure, named.subject.setup(named.name));
    study.arms = {armOf(named)};
    return study;
}

Study planComparison(const NamedSubject& first, const NamedSubject& second) {
    if (first.subject.trial().index() != second.subject.trial().index()) {
        throw InputError({second.name}, fmt::format("it is of another game than {}; only presets "
                                                    "of one game can be compared",
                                                    first.name));
    }
    Study study = blankStudy(StudyKind::Compare, first.subject.setup(first.name));
    study.arms = {armOf(first), armOf(second)};
    for (const RuleInfo* rule : first.subject.rules()) {
        if (first.subject.valueOf(*rule) != second.subject.valueOf(*rule)) {
            study.changedRules.push_back(rule->key());
        }
    }
    return study;
}

Study planSweep(const NamedSubject& named, const SweepAxis& axis) {
    Study study = blankStudy(StudyKind::Sweep, named.subject.setup(named.name));
    std::vector<double> positions = axis.positions;
    std::ranges::sort(positions);
    for (const double position : positions) {
        study.arms.push_back(variedArm(named, {variationOf(axis.dial, position)}));
    }
    return study;
}

Study planHeatMap(const NamedSubject& named, const SweepAxis& across, const SweepAxis& down) {
    if (&across.dial.rule() == &down.dial.rule()) {
        throw InputError({}, fmt::format("both sides of the heat map are {}; choose two rules",
                                         down.dial.rule().key()));
    }
    Study study = blankStudy(StudyKind::HeatMap, named.subject.setup(named.name));
    for (const double y : std::set(down.positions.begin(), down.positions.end())) {
        for (const double x : std::set(across.positions.begin(), across.positions.end())) {
            study.arms.push_back(
                variedArm(named, {variationOf(across.dial, x), variationOf(down.dial, y)}));
        }
    }
    return study;
}

Study planRanking(const NamedSubject& named, std::span<const std::string> keys) {
    std::vector<std::string> chosen(keys.begin(), keys.end());
    for (const RuleInfo* rule : named.subject.dials()) {
        if (keys.empty() && isRuleOfPlay(*rule)) {
            chosen.push_back(rule->key());
        }
    }
    Study study = blankStudy(StudyKind::Ranking, named.subject.setup(named.name));
    study.target.statistic = Statistic::Mean;
    study.arms = {armOf(named)};
    for (const std::string& key : chosen) {
        const Dial dial(named.subject, key, {"--rule"});
        for (const double position : nudgesOf(dial)) {
            if (Arm arm = variedArm(named, {variationOf(dial, position)}); arm.fault.empty()) {
                study.arms.push_back(std::move(arm));
            }
        }
    }
    return study;
}

Study planCurve(const std::string& pack, std::span<const NamedSubject> levels) {
    Study study = blankStudy(StudyKind::Curve, levels.front().subject.setup(pack));
    for (const NamedSubject& level : levels) {
        study.arms.push_back(armOf({level.name.empty() ? "Untitled" : level.name, level.subject}));
        study.setup.hasGoal = study.setup.hasGoal || study.arms.back().setup.hasGoal;
    }
    study.target.metric = mainMetricOf(study.setup);
    return study;
}

Study studyOf(const Results& results) {
    Study study = blankStudy(StudyKind::Measure, results.setup);
    study.arms.push_back({.setup = results.setup, .rows = results.rows});
    return study;
}

Study studyOf(const Results& first, const Results& second) {
    Study study = studyOf(first);
    study.kind = StudyKind::Compare;
    study.arms.push_back({.setup = second.setup, .rows = second.rows});
    return study;
}

Study studyOf(const Setup& setup, const Dial& dial, const Samples& samples) {
    Study study = blankStudy(StudyKind::Sweep, setup);
    for (const Sample& sample : samples) {
        Arm arm{setup, {variationOf(dial, sample.position)}, sample.fault, sample.rows};
        if (sample.fault.empty()) {
            arm.subject = dial.subjectAt(sample.position);
            arm.setup = arm.subject->setup(setup.preset);
        }
        study.arms.push_back(std::move(arm));
    }
    return study;
}

Study studyOf(const Setup& setup, const Dial& dial, const Target& target, const Tuning& tuning) {
    Study study = studyOf(setup, dial, tuning.samples);
    study.kind = StudyKind::Tune;
    study.target = target;
    study.tuning = {tuning.verdict, tuning.best, tuning.check, describe(tuning, dial, target)};
    return study;
}

}  // namespace minolab::playtest
