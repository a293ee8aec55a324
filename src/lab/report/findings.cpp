// What the differences between a study's arms show.
#include "lab/report/findings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "base/text.hpp"
#include "lab/report/sections.hpp"
#include "search/playtest/breakdown.hpp"

namespace minolab::lab {
namespace {

using playtest::Arm;
using playtest::Difference;
using playtest::Metric;
using playtest::Study;
using playtest::StudyKind;
using Findings = std::vector<Finding>;

std::optional<OpenGame> typicalOf(const Study& study, std::size_t arm) {
    return typicalGame(study, {.arm = arm, .metric = study.target.metric});
}

/// The second arm's game on the seed where the figure differs most.
OpenGame mostChanged(const Study& study, Metric metric) {
    const auto gap = [&](std::size_t row) {
        const std::optional<double> first = figureOf(study.arms[0].rows[row], metric);
        const std::optional<double> second = figureOf(study.arms[1].rows[row], metric);
        return first && second ? std::abs(*second - *first) : -1;
    };
    std::size_t widest = 0;
    for (std::size_t row = 1; row < static_cast<std::size_t>(study.games()); ++row) {
        widest = gap(row) > gap(widest) ? row : widest;
    }
    return {1, widest};
}

void addUntested(Findings& findings, const Study& study, const std::vector<std::string>& rules) {
    std::map<std::string, std::vector<std::string>> rulesByReason;
    for (const std::string& rule : rules) {
        if (const std::optional<std::string> never = unusedBy(study, rule)) {
            rulesByReason[*never].push_back(
                fmt::format("“{}”", playtest::fullLabelOf(*findRule(blocks::ruleTable(), rule))));
        }
    }
    const bots::Profile& player = study.setup.player;
    for (const auto& [never, untested] : rulesByReason) {
        const char* advice = player.placesAtOnce ? "Choose a player who presses buttons."
                                                 : "Try the champion, or the aim of score.";
        findings.push_back(
            {fmt::format("{} {}, so this change was not tested: {}. {}", player.label, never,
                         join(untested, ", "), player.plans() ? "" : advice),
             typicalOf(study, 0)});
        findings.back().text = std::string(trim(findings.back().text));
    }
}

/// Which source of points moved the score most.
void addCauseOfScore(Findings& findings, const Study& study, const Difference& score) {
    const auto before = pointSharesOf(study.arms[0].rows, study.arms[0].setup);
    const auto after = pointSharesOf(study.arms[1].rows, study.arms[1].setup);
    if (before.empty() || after.empty()) {
        return;
    }
    const auto gain = [&](std::size_t i) {
        return (after[i].perGame - before[i].perGame) / score.mean.value;
    };
    std::size_t cause = 0;
    for (std::size_t i = 1; i < after.size(); ++i) {
        cause = gain(i) > gain(cause) ? i : cause;
    }
    findings.push_back(
        {fmt::format("The largest part of that is {}: {} points a game. They are {} of B's points, "
                     "and {} of A's.",
                     after[cause].label, changeText(Metric::Score, gain(cause) * score.mean.value),
                     percentText(after[cause].share), percentText(before[cause].share)),
         mostChanged(study, after[cause].metric)});
}

std::vector<Metric> leadingMetrics(const Study& study) {
    const playtest::Setup& setup = study.arms[1].setup;
    std::vector<Metric> metrics = {study.target.metric};
    const std::vector<Metric> meaningful = metricsOf(setup);
    for (const Metric metric : {mainMetricOf(setup), Metric::TimeToWin, Metric::Score}) {
        if (std::ranges::count(metrics, metric) == 0 &&
            std::ranges::count(meaningful, metric) > 0) {
            metrics.push_back(metric);
        }
    }
    return metrics;
}

Findings comparisonFindings(const Study& study) {
    const Arm& first = study.arms[0];
    const Arm& second = study.arms[1];
    if (first.setup.fingerprint == second.setup.fingerprint) {
        return {
            {"A and B are the same rules and player. Change a rule, or compare with something "
             "else."}};
    }
    Findings findings;
    addUntested(findings, study, study.changedRules);
    if (first.rows == second.rows) {
        findings.push_back({"Every game went just the same in A and B.", typicalOf(study, 0)});
        return findings;
    }
    const std::size_t warnings = findings.size();
    for (const Metric metric : leadingMetrics(study)) {
        const Difference change = differenceIn(metric, first.rows, second.rows);
        if (!change.isClear()) {
            continue;
        }
        const bool mixesOutcomes = second.setup.hasGoal && !isOutcome(metric);
        findings.push_back(
            {fmt::format("B's {} is clearly {}: {} ({}){}.", lowerCase(nameOf(metric).label),
                         change.mean.value > 0 ? "higher" : "lower",
                         changeText(metric, change.mean.value), intervalText(metric, change.mean),
                         mixesOutcomes ? ", counting games won and lost" : ""),
             mostChanged(study, metric)});
        if (metric == Metric::Score) {
            addCauseOfScore(findings, study, change);
        }
    }
    if (findings.size() == warnings) {
        findings.push_back(
            {fmt::format("No clear difference in {} after {}; more games would show a smaller one.",
                         lowerCase(nameOf(study.target.metric).label),
                         counted(study.games(), "seed")),
             mostChanged(study, study.target.metric)});
    }
    return findings;
}

struct Reading {
    std::size_t arm = 0;
    playtest::Estimate figure;
};

std::vector<Reading> readingsOf(const Study& study) {
    std::vector<Reading> readings;
    for (std::size_t arm = 0; arm < study.arms.size(); ++arm) {
        if (const std::optional<playtest::Estimate> figure = figureIn(study, study.arms[arm])) {
            readings.push_back({arm, *figure});
        }
    }
    return readings;
}

std::string nameIn(const Study& study, std::size_t arm) {
    const std::string name = nameOf(study.arms[arm]);
    return study.kind == StudyKind::Curve ? fmt::format("level {}, “{}”", arm + 1, name) : name;
}

void addExtremes(Findings& findings, const Study& study, const std::vector<Reading>& readings) {
    const std::string figure = nameOf(study.target);
    if (readings.empty()) {
        findings.push_back(
            {fmt::format("No game had a {}.", lowerCase(nameOf(study.target.metric).label))});
        return;
    }
    const auto [least, most] =
        std::ranges::minmax(readings, {}, [](const Reading& at) { return at.figure.value; });
    if (least.figure.high >= most.figure.low) {
        const std::string from = toText(study.target.metric, least.figure);
        const std::string to = toText(study.target.metric, most.figure);
        findings.push_back(
            {from == to ? fmt::format("The {} is {} throughout.", figure, from)
                        : fmt::format("The {} does not clearly change: it stays from {} to {}.",
                                      figure, from, to),
             typicalOf(study, most.arm)});
        return;
    }
    for (const auto& [word, reading] : {std::pair("lowest", least), {"highest", most}}) {
        findings.push_back({fmt::format("The {} is {}, {}, {} {}.", figure, word,
                                        toText(study.target.metric, reading.figure),
                                        study.kind == StudyKind::Curve ? "in" : "with",
                                        nameIn(study, reading.arm)),
                            typicalOf(study, reading.arm)});
    }
}

Findings sweepFindings(const Study& study) {
    Findings findings;
    if (study.tuning) {
        findings.push_back({study.tuning->sentence, study.tuning->best
                                                        ? typicalOf(study, *study.tuning->best)
                                                        : std::nullopt});
    }
    std::vector<std::string> rules;
    for (const playtest::Variation& variation : study.arms.front().variations) {
        rules.push_back(variation.rule);
    }
    if (study.games() > 0) {
        addUntested(findings, study, rules);
    }
    if (study.kind != StudyKind::Tune) {
        addExtremes(findings, study, readingsOf(study));
    }
    return findings;
}

Findings curveFindings(const Study& study) {
    const std::vector<Reading> readings = readingsOf(study);
    Findings findings;
    addExtremes(findings, study, readings);
    std::optional<std::size_t> steepest;
    const auto fall = [&](std::size_t i) {
        return readings[i - 1].figure.low - readings[i].figure.high;
    };
    for (std::size_t i = 1; i < readings.size(); ++i) {
        steepest = fall(i) > (steepest ? fall(*steepest) : 0) ? i : steepest;
    }
    if (steepest) {
        const Reading& to = readings[*steepest];
        findings.push_back(
            {fmt::format("The steepest fall is into {}: from {} to {}.", nameIn(study, to.arm),
                         toText(study.target.metric, readings[*steepest - 1].figure),
                         toText(study.target.metric, to.figure)),
             typicalOf(study, to.arm)});
    }
    return findings;
}

Findings rankingFindings(const Study& study) {
    constexpr std::size_t kMostNamed = 3;
    const Metric metric = study.target.metric;
    Findings findings;
    std::vector<std::string> rules;
    for (const auto& [arm, change] : effectsOf(study)) {
        rules.push_back(study.arms[arm].variations.front().rule);
        if (change.isClear() && findings.size() < kMostNamed) {
            findings.push_back(
                {fmt::format("{} {} the {} by {}.", nameOf(study.arms[arm]),
                             change.mean.value > 0 ? "raises" : "lowers",
                             nameOf(playtest::Target{playtest::Statistic::Mean, metric}),
                             toText(metric, std::abs(change.mean.value))),
                 typicalOf(study, arm)});
        }
    }
    if (findings.empty()) {
        findings.push_back(
            {fmt::format("No rule clearly changes the {}.", lowerCase(nameOf(metric).label)),
             typicalOf(study, 0)});
    }
    addUntested(findings, study, rules);
    return findings;
}

Findings peopleFindings(const Study& study) {
    const bool hasVariants = std::ranges::count_if(study.arms, &Arm::isPeople) > 1;
    Findings findings;
    for (std::size_t arm = 0; arm < study.arms.size() && study.arms[arm].isPeople(); ++arm) {
        for (Finding& finding : findingsOfArm(study, arm, "People")) {
            finding.text.insert(0, hasVariants ? study.arms[arm].setup.preset + ": " : "");
            findings.push_back(std::move(finding));
        }
    }
    return findings;
}

}  // namespace

Findings findingsOf(const Study& study) {
    if (study.arms.empty()) {
        return {};
    }
    switch (study.kind) {
        case StudyKind::Measure:
            return findingsOfArm(study, 0, std::string(study.setup.player.label));
        case StudyKind::Compare: return study.games() > 0 ? comparisonFindings(study) : Findings();
        case StudyKind::Ranking: return rankingFindings(study);
        case StudyKind::Curve: return curveFindings(study);
        case StudyKind::People: return peopleFindings(study);
        default: return sweepFindings(study);
    }
}

}  // namespace minolab::lab
