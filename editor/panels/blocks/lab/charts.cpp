#include "panels/blocks/lab/charts.hpp"

#include <fmt/format.h>

#include <cmath>

#include "base/text.hpp"
#include "widgets/controls.hpp"
#include "widgets/plot.hpp"

namespace minolab::editor {
namespace {

using playtest::Metric;

constexpr int kTicksAcross = 6;
constexpr int kTicksUp = 6;

Axis metricAxis(Metric metric, double min, double max, int ticks) {
    const double least = metric == Metric::Duration ? 0 : 1;
    return {min, max, std::max(playtest::roundStep(metric, (max - min) / ticks), least),
            [metric](double value) { return toText(metric, value); }};
}

PlotPoint pointOf(double x, const playtest::Estimate& estimate) {
    return {x, estimate.value, estimate.low, estimate.high};
}

Axis dialAxis(const playtest::Dial& dial, const playtest::Samples& samples) {
    const double from = samples.front().position;
    const double to = samples.back().position;
    if (dial.hasOptions()) {
        return {from - 0.5, to + 0.5, 1, [&dial](double option) { return dial.textAt(option); }};
    }
    const double margin = to > from ? (to - from) / 25 : std::max(from / 10, 0.1);
    const double step = playtest::roundStep(Metric::Score, (to - from + margin) / kTicksAcross);
    return {from - margin, to + margin,
            dial.rule().type == RuleType::Whole ? std::max(step, 1.0) : step,
            [](double position) { return fmt::format("{:.6g}", position); }};
}

}  // namespace

void drawSurvival(std::span<const Series> all) {
    const Metric metric = playtest::lengthMetricFor(all.back().batch->trial.player);
    const auto curveOf = [&](const Series& series) -> const auto& {
        return series.batch->summary.metrics[metric].survival;
    };
    heading(metric == Metric::Duration ? "Games still going, by time"
                                       : "Games still going, by lines");
    double longest = 0;
    for (const Series& series : all) {
        longest = std::max(longest, curveOf(series).back().at);
        if (!series.name.empty()) {
            ImGui::SameLine();
            text(series.name, series.colour);
        }
    }
    const Plot plot("Survival curve", em(7), metricAxis(metric, 0, longest, kTicksAcross),
                    {0, 1, 0.5, [](double share) { return fmt::format("{:.0f}%", 100 * share); }});
    std::vector<std::string> readings;
    for (const Series& series : all) {
        std::vector<PlotPoint> points;
        for (const playtest::SurvivalPoint& point : curveOf(series)) {
            points.push_back(pointOf(point.at, point.share));
        }
        plot.curve(points, series.colour);
        const auto closest =
            std::ranges::lower_bound(points, plot.pointerX().value_or(0), {}, &PlotPoint::x);
        if (plot.pointerX() && closest != points.end()) {
            plot.dot(*closest, series.colour);
            readings.push_back(fmt::format("{}{}{:.1f}% go past {} ({:.1f} to {:.1f}%)",
                                           series.name, series.name.empty() ? "" : ": ",
                                           100 * closest->y, toText(metric, closest->x),
                                           100 * closest->low, 100 * closest->high));
        }
    }
    tooltip(join(readings, "\n"));
}

std::optional<std::size_t> drawHistogram(const Batch& batch, Metric metric,
                                         std::optional<std::size_t> chosenBin) {
    const playtest::Histogram& histogram = batch.summary.metrics[metric].histogram;
    const std::size_t bins = histogram.counts.size();
    heading(fmt::format("Games by {}", nameOf(metric).key));
    // Where a bin is one whole number, its bar stands over that number.
    const double shift = histogram.width == 1 && metric != Metric::Duration ? 0.5 : 0;
    const Plot plot(
        "Histogram", em(6),
        metricAxis(metric, histogram.first - shift, histogram.edge(bins) - shift, kTicksAcross),
        metricAxis(Metric::Pieces, 0, std::ranges::max(histogram.counts), 3));
    std::optional<std::size_t> hovered;
    if (const std::optional<double> x = plot.pointerX()) {
        hovered = std::min(histogram.binOf(*x + shift), bins - 1);
        tooltip(fmt::format("{} from {} to under {}. Click to list them.",
                            counted(histogram.counts[*hovered], "game"),
                            toText(metric, histogram.edge(*hovered)),
                            toText(metric, histogram.edge(*hovered + 1))));
    }
    for (std::size_t bin = 0; bin < bins; ++bin) {
        const Paint paint{bin == chosenBin ? palette().warning : palette().accent,
                          bin == hovered ? 1 : 0.75F};
        mark(fmt::format("Bar {}", bin + 1),
             plot.bar(histogram.edge(bin) - shift, histogram.edge(bin + 1) - shift,
                      histogram.counts[bin], paint));
    }
    return plot.clicked() ? hovered : std::nullopt;
}

std::optional<double> drawResponse(const Exploration& exploration, const playtest::Target& shown,
                                   std::optional<double> present, std::optional<double> chosen) {
    const playtest::Dial& dial = exploration.dial;
    std::vector<PlotPoint> points;
    double highest = exploration.target ? shown.value : 0;
    for (const playtest::Sample& sample : exploration.tuning.samples) {
        if (sample.fault.empty()) {
            points.push_back(pointOf(sample.position, shown.in(sample.summary)));
            highest = std::max(highest, points.back().high);
        }
    }
    if (points.empty()) {
        return std::nullopt;
    }
    heading(fmt::format("{} {} by {}", capitalised(toText(shown.statistic)),
                        nameOf(shown.metric).key, lowerCase(dial.rule().label)));
    const Plot plot("Response", em(9), dialAxis(dial, exploration.tuning.samples),
                    metricAxis(shown.metric, 0, 1.08 * highest, kTicksUp));
    if (exploration.target) {
        plot.markY(shown.value, "target", palette().good);
    }
    if (present) {
        plot.markX(*present, "now", palette().dimText);
    }
    if (!dial.hasOptions()) {
        plot.curve(points, palette().accent);
    }
    for (const PlotPoint& point : points) {
        plot.dot(point, point.x == chosen ? palette().warning : palette().accent);
    }
    const std::optional<double> x = plot.pointerX();
    if (!x) {
        return std::nullopt;
    }
    const PlotPoint closest = std::ranges::min(
        points, {}, [&](const PlotPoint& point) { return std::abs(point.x - *x); });
    plot.dot(closest, palette().text);
    tooltip(fmt::format("{}: {}", dial.textAt(closest.x), toText(shown.metric, closest.y)));
    return plot.clicked() ? std::optional(closest.x) : std::nullopt;
}

}  // namespace minolab::editor
