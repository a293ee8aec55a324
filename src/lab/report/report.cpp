#include "lab/report/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "lab/report/findings.hpp"
#include "lab/report/sections.hpp"

namespace minolab::lab {
namespace {

using playtest::Metric;
using playtest::Study;
using playtest::StudyKind;

constexpr int kTicks = 6;

std::string playedText(const playtest::Arm& arm) {
    const auto capped = std::ranges::count_if(arm.rows, &playtest::GameRow::isCapped);
    return fmt::format("{}, played by {}: {}, {} stopped at the cap", arm.setup.preset,
                       arm.setup.player.name, counted(std::ssize(arm.rows), "game"), capped);
}

void addHeading(Report& report, const Study& study) {
    const std::string each = fmt::format("played by {}: {} each", study.setup.player.name,
                                         counted(study.games(), "game"));
    switch (study.kind) {
        case StudyKind::Measure: report.title = playedText(study.arms.front()); break;
        case StudyKind::Compare:
            report.title = "A and B, on the same seeds";
            report.notes = {"A: " + playedText(study.arms[0]), "B: " + playedText(study.arms[1])};
            break;
        case StudyKind::People: report.title = study.setup.preset + ", played by people"; break;
        default:
            report.title =
                fmt::format("{} in {}, {}", study.setup.preset,
                            counted(std::ssize(study.arms),
                                    study.kind == StudyKind::Curve ? "level" : "version"),
                            each);
    }
    if (study.setup.hasOneDeal && study.kind != StudyKind::People) {
        report.notes.emplace_back(
            "The file fixes its seed, so every game has the same deal, and games differ only in "
            "the player's errors.");
    }
    if (study.isPart) {
        report.notes.push_back(fmt::format("This is a part: it was stopped after {}.",
                                           counted(study.games(), "seed")));
    }
}

}  // namespace

bool Table::isHeatMap() const {
    return std::ranges::any_of(rows, [](const Row& row) {
        return std::ranges::any_of(row.cells,
                                   [](const Cell& cell) { return cell.heat.has_value(); });
    });
}

std::vector<double> Axis::ticks() const {
    constexpr double kRoundingError = 1e-9;
    constexpr std::size_t kMostTicks = 100;
    std::vector<double> all;
    const double first = std::ceil(min / step - kRoundingError);
    while (all.size() < kMostTicks) {
        const double tick = (first + static_cast<double>(all.size())) * step;
        if (tick > max + kRoundingError * step) {
            break;
        }
        all.push_back(tick == 0 ? 0 : tick);
    }
    return all;
}

double Axis::shareAt(double value) const {
    return max > min ? std::clamp((value - min) / (max - min), 0.0, 1.0) : 0;
}

Axis axisOf(Metric metric, double min, double max) {
    const double least = nameOf(metric).amount == playtest::Amount::Count ? 1 : 0.01;
    const double step = std::max(playtest::roundStep(metric, (max - min) / kTicks), least);
    return {min, max > min ? max : min + step, step,
            [metric](double value) { return toText(metric, value); }};
}

playtest::Span Chart::barAt(std::size_t seriesIndex, double centre) const {
    const double each = barWidth / static_cast<double>(series.size());
    const double from = centre - barWidth / 2 + each * static_cast<double>(seriesIndex);
    return {from, from + each};
}

std::string Chart::readingOf(const Series& line, const ChartPoint& point) const {
    const bool hasSpread = point.y.high > point.y.low;
    return fmt::format(
        "{}{}{}: {}{}", line.name, line.name.empty() ? "" : ", ", point.label,
        y.text(point.y.value),
        hasSpread ? fmt::format(" ({} to {})", y.text(point.y.low), y.text(point.y.high)) : "");
}

Report reportOn(const Study& study, const Study* earlier) {
    Report report;
    addHeading(report, study);
    if (study.games() == 0 && (study.isPart || study.arms.size() < 2)) {
        return report;
    }
    report.findings = findingsOf(study);
    switch (study.kind) {
        case StudyKind::Measure:
        case StudyKind::Compare:
        case StudyKind::People: report.sections = sideBySide(study, earlier); break;
        case StudyKind::Sweep:
        case StudyKind::Tune: report.sections = sweepSections(study); break;
        case StudyKind::HeatMap: report.sections = {heatMapOf(study)}; break;
        case StudyKind::Ranking: report.sections = {rankingOf(study)}; break;
        case StudyKind::Curve: report.sections = curveSections(study); break;
    }
    return report;
}

std::vector<std::size_t> gamesIn(const Study& study, const ListGames& list) {
    const playtest::Arm& arm = study.arms[list.arm];
    std::vector<std::size_t> games;
    for (std::size_t i = 0; i < arm.rows.size(); ++i) {
        const std::optional<double> figure = figureOf(arm.rows[i], list.metric);
        const bool isWithin =
            !list.within || (figure && *figure >= list.within->from && *figure < list.within->to);
        if (isWithin && list.ending.value_or(arm.rows[i].ending) == arm.rows[i].ending &&
            (!list.person || *list.person == arm.people[i])) {
            games.push_back(i);
        }
    }
    std::ranges::stable_sort(games, {},
                             [&](std::size_t i) { return valueOf(arm.rows[i], list.metric); });
    return games;
}

std::string whereToSee(const Finding& finding, const Study& study) {
    if (!finding.game || study.arms[finding.game->arm].isPeople()) {
        return "";
    }
    return fmt::format("(seed {})", study.arms[finding.game->arm].rows[finding.game->row].seed);
}

std::string percentText(double share) {
    const bool needsTenths = (share > 0 && share < 0.0995) || (share < 1 && share > 0.99);
    return fmt::format("{:.{}f}%", 100 * share, needsTenths ? 1 : 0);
}

std::string withInterval(Metric metric, const playtest::Estimate& estimate) {
    return fmt::format("{} ({})", toText(metric, estimate), intervalText(metric, estimate));
}

std::string nameOf(const playtest::Arm& arm) {
    std::vector<std::string> parts;
    for (const playtest::Variation& variation : arm.variations) {
        parts.push_back(fmt::format("“{}” at {}", variation.label, variation.text));
    }
    return parts.empty() ? arm.setup.preset : join(parts, " and ");
}

}  // namespace minolab::lab
