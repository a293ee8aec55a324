// The charts of a measurement, a comparison, or people and bots.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <set>

#include "base/text.hpp"
#include "lab/report/sections.hpp"
#include "search/playtest/breakdown.hpp"

namespace minolab::lab {
namespace {

using playtest::Estimate;
using playtest::Metric;

Estimate exactly(double value) {
    return {value, value, value};
}

/// The least and the most of x, and the most of y.
struct Extent {
    double left = std::numeric_limits<double>::max();
    double right = 0;
    double top = 0;
};

Extent extentOf(const Chart& chart) {
    Extent extent;
    for (const Series& series : chart.series) {
        for (const ChartPoint& point : series.points) {
            extent = {std::min(extent.left, point.x), std::max(extent.right, point.x),
                      std::max(extent.top, point.y.value)};
        }
    }
    return extent;
}

template <class PointsOf>
void addSeries(Chart& chart, const Sides& sides, PointsOf pointsOf) {
    for (std::size_t i = 0; i < sides.size(); ++i) {
        if (std::vector<ChartPoint> points = pointsOf(sides[i]); !points.empty()) {
            chart.series.push_back({sides[i].name, std::move(points), i});
        }
    }
}

}  // namespace

Chart survivalChart(const Sides& sides) {
    const Metric length = playtest::lengthMetricFor(sides.front().arm->setup.player);
    Chart chart{.title = length == Metric::Duration ? "Games still going, by time"
                                                    : "Games still going, by lines"};
    addSeries(chart, sides, [&](const Side& side) {
        const playtest::Distribution seen =
            distributionOf(side.arm->rows, length, side.arm->people);
        std::vector<ChartPoint> points;
        for (const playtest::SurvivalPoint& point : seen.survival) {
            points.push_back({point.at, point.share, toText(length, point.at)});
        }
        // Where all games are as long, there is no curve to see.
        return seen.max > seen.min ? points : std::vector<ChartPoint>();
    });
    chart.x = axisOf(length, 0, extentOf(chart).right);
    chart.y = {0, 1, 0.25, percentText};
    return chart;
}

Chart histogramChart(const Side& side, Metric metric) {
    const playtest::Histogram bins = distributionOf(side.arm->rows, metric).histogram;
    Chart chart{.title = "Games by " + lowerCase(nameOf(metric).label),
                .style = Style::Bars,
                .barWidth = bins.width};
    // Where a bin is one whole number, its bar stands over that number.
    const bool isOneNumber = bins.width == 1 && nameOf(metric).amount == playtest::Amount::Count;
    const double shift = isOneNumber ? 0 : bins.width / 2;
    addSeries(chart, {{side.arm, side.index}}, [&](const Side&) {
        std::vector<ChartPoint> points;
        for (std::size_t bin = 0; bin < bins.counts.size() && bins.counts.size() > 1; ++bin) {
            const playtest::Span within{bins.edge(bin), bins.edge(bin + 1)};
            points.push_back({within.from + shift, exactly(bins.counts[bin]),
                              toText(metric, within.from) +
                                  (isOneNumber ? "" : " to " + toText(metric, within.to)),
                              side.list({.within = within, .metric = metric})});
        }
        return points;
    });
    const double start = bins.first + shift - bins.width / 2;
    chart.x = axisOf(metric, start, start + bins.width * static_cast<double>(bins.counts.size()));
    chart.y = axisOf(Metric::Pieces, 0, extentOf(chart).top);
    return chart;
}

Chart trendChart(const Sides& sides) {
    const playtest::Setup& setup = sides.front().arm->setup;
    const Metric along = trendAxisOf(setup);
    Chart chart{.title = fmt::format("{}, by {}", setup.isFruit() ? "Fruit left" : "Stack height",
                                     along == Metric::Duration ? "time" : "pieces")};
    addSeries(chart, sides, [&](const Side& side) {
        std::vector<ChartPoint> points;
        for (const playtest::TrendPoint& point : trendOf(side.arm->rows, along)) {
            // This interval counts games, which people's do not.
            points.push_back({point.at,
                              side.arm->isPeople() ? exactly(point.reading.value) : point.reading,
                              toText(along, point.at)});
        }
        return points;
    });
    const Extent extent = extentOf(chart);
    chart.x = axisOf(along, 0, extent.right);
    chart.y = axisOf(Metric::PeakHeight, 0, 1.1 * extent.top);
    return chart;
}

Chart deathsChart(const Sides& sides) {
    constexpr int kMostBars = 40;
    std::vector<std::map<int, int>> deaths;
    std::set<int> levels;
    for (const Side& side : sides) {
        deaths.push_back(playtest::deathsByLevel(side.arm->rows));
        for (const auto& [level, games] : deaths.back()) {
            levels.insert(level);
        }
    }
    Chart chart{.title = "Deaths by level, as a share of all games", .style = Style::Bars};
    if (levels.size() < 2) {
        return chart;
    }
    const double width =
        std::max(playtest::roundStep(Metric::Level,
                                     (*levels.rbegin() - *levels.begin()) / double{kMostBars}),
                 1.0);
    addSeries(chart, sides, [&](const Side& side) {
        std::map<double, int> bars;
        for (const auto& [level, games] : deaths[&side - sides.data()]) {
            bars[std::floor(level / width) * width] += games;
        }
        std::vector<ChartPoint> points;
        for (const auto& [from, games] : bars) {
            points.push_back({from + (width - 1) / 2,
                              exactly(games / static_cast<double>(side.arm->rows.size())),
                              width == 1 ? fmt::format("level {}", from)
                                         : fmt::format("levels {} to {}", from, from + width - 1),
                              side.list({.within = playtest::Span{from, from + width},
                                         .metric = Metric::DeathLevel})});
        }
        return points;
    });
    const Extent extent = extentOf(chart);
    chart.barWidth = 0.9 * width;
    chart.x = axisOf(Metric::Level, extent.left - width / 2, extent.right + width / 2);
    chart.y = axisOf(Metric::WinRate, 0, extent.top);
    return chart;
}

}  // namespace minolab::lab
