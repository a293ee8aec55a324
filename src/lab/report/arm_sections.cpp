// The tables and charts of studies with many arms, each of which shows one figure.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "lab/report/sections.hpp"

namespace minolab::lab {
namespace {

using playtest::Arm;
using playtest::Estimate;
using playtest::Metric;
using playtest::Scale;
using playtest::Study;

Cell absentCell(const Arm& arm) {
    return arm.fault.empty() ? Cell{"–", Tone::Dim} : Cell{"not allowed", Tone::Bad};
}

std::string faultsOf(const Study& study) {
    const auto faulty =
        std::ranges::find_if(study.arms, [](const Arm& arm) { return !arm.fault.empty(); });
    return faulty == study.arms.end()
               ? ""
               : fmt::format("{} was not played: {}.", nameOf(*faulty), faulty->fault);
}

/// A row and a point for each arm, under `labels` and at `places` along x.
std::pair<Chart, Table> responseOf(const Study& study, const std::vector<std::string>& labels,
                                   const std::vector<double>& places) {
    const Metric metric = study.target.metric;
    Chart chart{.style = Style::LineAndDots, .series = {{}}, .isAlsoATable = true};
    Table table{.columns = {capitalised(nameOf(study.target)), "95% interval", "Capped"},
                .note = faultsOf(study)};
    double top = study.kind == playtest::StudyKind::Tune ? study.target.value : 0;
    for (std::size_t i = 0; i < study.arms.size(); ++i) {
        const Arm& arm = study.arms[i];
        const std::optional<Estimate> figure = figureIn(study, arm);
        if (!figure) {
            table.rows.push_back({labels[i], {absentCell(arm)}});
            continue;
        }
        const auto capped = std::ranges::count_if(arm.rows, &playtest::GameRow::isCapped);
        table.rows.push_back({labels[i],
                              {{toText(metric, *figure)},
                               {intervalText(metric, *figure), Tone::Dim},
                               {std::to_string(capped), Tone::Dim}},
                              ChooseArm{i},
                              figure->value});
        chart.series[0].points.push_back({places[i], *figure, labels[i], ChooseArm{i}});
        top = std::max(top, figure->high);
    }
    for (Row& row : table.rows) {
        row.bar = row.bar && top > 0 ? std::optional(*row.bar / top) : std::nullopt;
    }
    chart.y = axisOf(metric, 0, metric == Metric::WinRate ? 1 : 1.08 * top);
    return {std::move(chart), std::move(table)};
}

Axis dialAxisOf(Scale scale, const std::vector<std::string>& labels,
                const std::vector<double>& places) {
    const auto [from, to] = std::ranges::minmax(places);
    if (scale == Scale::Options) {
        return {from - 0.5, to + 0.5, 1, [labels, places](double option) {
                    const auto found = std::ranges::find(places, option);
                    return found != places.end() ? labels[found - places.begin()] : "";
                }};
    }
    const double margin = to > from ? (to - from) / 25 : std::max(from / 10, 0.1);
    Axis axis =
        axisOf(scale == Scale::Whole ? Metric::Score : Metric::Pace, from - margin, to + margin);
    axis.text = [scale](double at) {
        return fmt::format("{}{:.6g}", scale == Scale::Factor ? "× " : "", at);
    };
    return axis;
}

}  // namespace

std::optional<Estimate> figureIn(const Study& study, const Arm& arm) {
    const playtest::Distribution seen = distributionOf(arm.rows, study.target.metric);
    return seen.games > 0 ? std::optional(seen.of(study.target.statistic)) : std::nullopt;
}

std::vector<Section> sweepSections(const Study& study) {
    std::vector<std::string> labels;
    std::vector<double> places;
    for (const Arm& arm : study.arms) {
        labels.push_back(arm.variations.front().text);
        places.push_back(arm.variations.front().position);
    }
    const playtest::Variation& rule = study.arms.front().variations.front();
    auto [chart, table] = responseOf(study, labels, places);
    chart.title = fmt::format("{} by “{}”", capitalised(nameOf(study.target)), rule.label);
    chart.x = dialAxisOf(rule.scale, labels, places);
    chart.style = rule.scale == Scale::Options ? Style::Dots : Style::LineAndDots;
    if (study.kind == playtest::StudyKind::Tune) {
        chart.target = {study.target.value, "target"};
    }
    table.title = "The values tried";
    table.corner = rule.label;
    return {std::move(chart), std::move(table)};
}

std::vector<Section> curveSections(const Study& study) {
    std::vector<std::string> labels;
    std::vector<double> places;
    for (const Arm& arm : study.arms) {
        labels.push_back(fmt::format("{}. {}", labels.size() + 1, arm.setup.preset));
        places.push_back(static_cast<double>(labels.size()));
    }
    auto [chart, table] = responseOf(study, labels, places);
    chart.title = fmt::format("Difficulty curve: {} by level", nameOf(study.target));
    chart.x = axisOf(Metric::Level, 0.5, places.back() + 0.5);
    table.title = "The levels";
    if (study.target.metric == Metric::WinRate) {
        table.columns.back() = "Median time to win";
        for (std::size_t i = 0; i < study.arms.size(); ++i) {
            const playtest::Distribution wins =
                distributionOf(study.arms[i].rows, Metric::TimeToWin);
            table.rows[i].cells.back() = {wins.games > 0 ? toText(Metric::TimeToWin, wins.median)
                                                         : "–"};
        }
    }
    return {std::move(chart), std::move(table)};
}

Table heatMapOf(const Study& study) {
    const std::vector<playtest::Variation>& corner = study.arms.front().variations;
    Table table{
        .title = fmt::format("{} by “{}” (across) and “{}” (down)",
                             capitalised(nameOf(study.target)), corner[0].label, corner[1].label),
        .note = faultsOf(study)};
    std::vector<double> values;
    for (std::size_t i = 0; i < study.arms.size(); ++i) {
        const Arm& arm = study.arms[i];
        if (table.rows.empty() || table.rows.back().label != arm.variations[1].text) {
            table.rows.push_back({arm.variations[1].text});
        }
        if (table.rows.size() == 1) {
            table.columns.push_back(arm.variations[0].text);
        }
        const std::optional<Estimate> figure = figureIn(study, arm);
        table.rows.back().cells.push_back(figure ? Cell{toText(study.target.metric, *figure),
                                                        Tone::Plain, figure->value, ChooseArm{i}}
                                                 : absentCell(arm));
        if (figure) {
            values.push_back(figure->value);
        }
    }
    const Axis scale =
        values.empty() ? Axis{} : Axis{std::ranges::min(values), std::ranges::max(values)};
    for (Row& row : table.rows) {
        for (Cell& cell : row.cells) {
            cell.heat = cell.heat ? std::optional(scale.shareAt(*cell.heat)) : std::nullopt;
        }
    }
    return table;
}

Table rankingOf(const Study& study) {
    const Metric metric = study.target.metric;
    const std::vector<playtest::Effect> effects = effectsOf(study);
    double largest = 0;
    for (const playtest::Effect& effect : effects) {
        largest = std::max(largest, std::abs(effect.change.mean.value));
    }
    Table table{.title = fmt::format("Rules by their effect on the {}",
                                     nameOf(playtest::Target{playtest::Statistic::Mean, metric})),
                .columns = {"Set to", "Change", "±"}};
    std::vector<std::string> idle;
    for (const auto& [arm, change] : effects) {
        const playtest::Variation& variation = study.arms[arm].variations.front();
        if (change.higher + change.lower == 0) {
            idle.push_back(variation.rule);
            continue;
        }
        const Tone tone = change.isClear() ? Tone::Strong : Tone::Dim;
        table.rows.push_back({variation.label,
                              {{variation.text},
                               {changeText(metric, change.mean.value), tone},
                               {toText(metric, change.mean.high - change.mean.value) +
                                    (change.isClear() ? "" : ", may be luck"),
                                Tone::Dim}},
                              ChooseArm{arm},
                              change.isClear() ? std::abs(change.mean.value) / largest : 0});
    }
    table.note =
        "Each rule was halved and doubled, raised from zero, or given each of its options. Its "
        "largest effect is shown. Of twenty idle rules, one will look clear by luck.";
    if (!idle.empty()) {
        table.note += fmt::format(" {} changed this figure in no game.",
                                  counted(std::ssize(idle), "other rule"));
    }
    return table;
}

}  // namespace minolab::lab
