#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "panels/lab/plot.hpp"
#include "panels/lab/report_view.hpp"
#include "widgets/controls.hpp"

namespace minolab::editor {
namespace {

Colour colourOfSeries(const lab::Series& series) {
    const std::array colours = {palette().accent,          palette().warning, palette().good,
                                Colour::fromRgb(0xB064C8), palette().bad,     palette().dimText};
    return colours.at(series.colour % colours.size());
}

PlotPoint plotPointOf(const lab::ChartPoint& point) {
    const playtest::Estimate& y = point.y;
    return y.hasInterval() ? PlotPoint{point.x, y.value, y.low, y.high}
                           : PlotPoint{point.x, y.value, y.value, y.value};
}

bool isLit(const lab::ChartPoint& point, const lab::Link& chosen) {
    return point.link != lab::Link() && point.link == chosen;
}

void drawSeries(const Plot& plot, const lab::Chart& chart, std::size_t index,
                const lab::Link& chosen) {
    const lab::Series& series = chart.series[index];
    const Colour colour = colourOfSeries(series);
    std::vector<PlotPoint> points(series.points.size());
    std::ranges::transform(series.points, points.begin(), plotPointOf);
    if (chart.style == lab::Style::Line || chart.style == lab::Style::LineAndDots) {
        plot.curve(points, colour);
    }
    for (std::size_t i = 0; i < points.size() && chart.style != lab::Style::Line; ++i) {
        const Colour shown = isLit(series.points[i], chosen) ? palette().text : colour;
        if (chart.style == lab::Style::Bars) {
            const playtest::Span bar = chart.barAt(index, points[i].x);
            mark(fmt::format("{}, bar {}", chart.title, i + 1),
                 plot.bar(bar.from, bar.to, points[i].y, {shown, 0.85F}));
        } else {
            plot.dot(points[i], shown);
        }
    }
}

/// Reads out each series at the pointer, and gives the link of the nearest point.
lab::Link followPointer(const Plot& plot, const lab::Chart& chart, double x) {
    std::vector<std::string> readings;
    lab::Link link;
    double nearest = chart.x.max - chart.x.min;
    for (std::size_t i = 0; i < chart.series.size(); ++i) {
        const lab::Series& series = chart.series[i];
        const auto distance = [&](const lab::ChartPoint& point) {
            const playtest::Span bar = chart.barAt(i, point.x);
            return std::abs(x -
                            (chart.style == lab::Style::Bars ? (bar.from + bar.to) / 2 : point.x));
        };
        const auto closest = std::ranges::min_element(series.points, {}, distance);
        if (closest == series.points.end()) {
            continue;
        }
        readings.push_back(chart.readingOf(series, *closest));
        if (chart.style != lab::Style::Bars) {
            plot.dot(plotPointOf(*closest), palette().text);
        }
        if (distance(*closest) <= nearest) {
            nearest = distance(*closest);
            link = closest->link;
        }
    }
    tooltip(join(readings, "\n") + (link != lab::Link() ? "\nClick to list its games." : ""));
    return link;
}

}  // namespace

lab::Link drawChart(const lab::Chart& chart, float height, const lab::Link& chosen) {
    text(chart.title);
    for (const lab::Series& series : chart.series) {
        if (!series.name.empty()) {
            sameLineIfFits(series.name);
            text(series.name, colourOfSeries(series));
        }
    }
    const Plot plot(chart.title + " chart", height, chart.x, chart.y);
    if (chart.target) {
        plot.markY(chart.target->at, chart.target->label, palette().good);
    }
    for (std::size_t i = chart.series.size(); i > 0; --i) {
        drawSeries(plot, chart, i - 1, chosen);
    }
    const std::optional<double> x = plot.pointerX();
    const lab::Link link = x ? followPointer(plot, chart, *x) : lab::Link();
    return plot.clicked() ? link : lab::Link();
}

}  // namespace minolab::editor
