#include "search/playtest/statistics.hpp"

#include <fmt/format.h>

#include <cmath>
#include <limits>
#include <numeric>

namespace minolab::playtest {
namespace {

constexpr double kNormal95 = 1.959964;
constexpr int kMostBins = 30;
constexpr int kSurvivalSteps = 100;

double student95(std::size_t freedom) {
    constexpr std::array kFew = {12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262};
    if (freedom <= kFew.size()) {
        return kFew[freedom - 1];
    }
    // The Cornish-Fisher expansion, which from here on is right to three figures.
    const auto n = static_cast<double>(freedom);
    return kNormal95 + 2.3723 / n + 2.8225 / (n * n);
}

double deviationOf(std::span<const double> values, double mean) {
    double squares = 0;
    for (const double value : values) {
        squares += (value - mean) * (value - mean);
    }
    return values.size() > 1 ? std::sqrt(squares / static_cast<double>(values.size() - 1)) : 0;
}

double quantileOf(std::span<const double> sorted, double share) {
    const double place = share * static_cast<double>(sorted.size() - 1);
    const auto below = static_cast<std::size_t>(place);
    return std::lerp(sorted[below], sorted[std::min(below + 1, sorted.size() - 1)],
                     place - static_cast<double>(below));
}

/// The interval comes from ranks, so it assumes nothing about the shape of the distribution.
Estimate medianOf(std::span<const double> sorted) {
    const auto count = static_cast<double>(sorted.size());
    const double rank = std::round((count - kNormal95 * std::sqrt(count)) / 2);
    const auto fromEnd = static_cast<std::size_t>(std::max(rank - 1, 0.0));
    return {quantileOf(sorted, 0.5), sorted[fromEnd], sorted[sorted.size() - 1 - fromEnd]};
}

Histogram histogramOf(std::span<const double> sorted, Metric metric) {
    Histogram histogram;
    histogram.width =
        std::max(roundStep(metric, (sorted.back() - sorted.front()) / kMostBins), 1.0);
    histogram.first = std::floor(sorted.front() / histogram.width) * histogram.width;
    for (const double value : sorted) {
        const std::size_t bin = histogram.binOf(value);
        histogram.counts.resize(bin + 1);
        ++histogram.counts[bin];
    }
    return histogram;
}

std::vector<SurvivalPoint> survivalOf(std::span<const double> sorted, double firstCapped) {
    const double end = std::min(sorted.back(), firstCapped);
    std::vector<SurvivalPoint> curve;
    for (int step = 0; step <= kSurvivalSteps; ++step) {
        const double at = step == kSurvivalSteps ? end : end * step / kSurvivalSteps;
        const auto survivors = at == firstCapped ? std::ranges::lower_bound(sorted, at)
                                                 : std::ranges::upper_bound(sorted, at);
        curve.push_back({at, shareOf(static_cast<int>(sorted.end() - survivors),
                                     static_cast<int>(sorted.size()))});
    }
    return curve;
}

Distribution distributionOf(std::span<const GameRow> rows, Metric metric) {
    std::vector<double> sorted;
    sorted.reserve(rows.size());
    double firstCapped = std::numeric_limits<double>::infinity();
    for (const GameRow& row : rows) {
        sorted.push_back(valueOf(row, metric));
        firstCapped = row.isCapped() ? std::min(firstCapped, sorted.back()) : firstCapped;
    }
    std::ranges::sort(sorted);
    Distribution distribution{.mean = meanOf(sorted),
                              .median = medianOf(sorted),
                              .min = sorted.front(),
                              .lowTenth = quantileOf(sorted, 0.1),
                              .highTenth = quantileOf(sorted, 0.9),
                              .max = sorted.back(),
                              .histogram = histogramOf(sorted, metric),
                              .survival = survivalOf(sorted, firstCapped)};
    distribution.deviation = deviationOf(sorted, distribution.mean.value);
    distribution.mean.atLeast = std::isfinite(firstCapped);
    distribution.median.atLeast = firstCapped <= sorted[sorted.size() / 2];
    return distribution;
}

}  // namespace

Estimate meanOf(std::span<const double> values) {
    if (values.empty()) {
        return {};
    }
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    const double margin = values.size() > 1 ? student95(values.size() - 1) *
                                                  deviationOf(values, mean) / std::sqrt(count)
                                            : 0;
    return {mean, mean - margin, mean + margin};
}

Estimate shareOf(int count, int total) {
    const double n = total;
    const double share = count / n;
    const double spread = kNormal95 * kNormal95 / n;
    const double centre = (share + spread / 2) / (1 + spread);
    const double margin = std::sqrt(spread * (share * (1 - share) + spread / 4)) / (1 + spread);
    return {share, count == 0 ? 0 : centre - margin, count == total ? 1 : centre + margin};
}

Summary summarise(std::span<const GameRow> rows) {
    Summary summary{.games = static_cast<int>(rows.size())};
    if (rows.empty()) {
        return summary;
    }
    std::array<int, kEndings.size()> endings{};
    for (const GameRow& row : rows) {
        summary.capped += row.isCapped() ? 1 : 0;
        summary.pieces += row.pieces;
        summary.gameSeconds += row.seconds;
        ++endings[static_cast<std::size_t>(row.ending)];
    }
    for (std::size_t i = 0; i < endings.size(); ++i) {
        if (endings[i] > 0) {
            summary.endings.push_back(
                {static_cast<blocks::Ending>(i), endings[i], shareOf(endings[i], summary.games)});
        }
    }
    std::ranges::stable_sort(summary.endings, std::greater{}, &EndingCount::games);
    for (const MetricName& name : kMetrics) {
        summary.metrics[name.metric] = distributionOf(rows, name.metric);
    }
    return summary;
}

ByMetric<Difference> differences(std::span<const GameRow> first, std::span<const GameRow> second) {
    ByMetric<Difference> result;
    std::vector<double> changes(std::min(first.size(), second.size()));
    for (const MetricName& name : kMetrics) {
        Difference& difference = result[name.metric];
        for (std::size_t i = 0; i < changes.size(); ++i) {
            changes[i] = valueOf(second[i], name.metric) - valueOf(first[i], name.metric);
            difference.higher += changes[i] > 0 ? 1 : 0;
            difference.lower += changes[i] < 0 ? 1 : 0;
        }
        difference.mean = meanOf(changes);
    }
    return result;
}

std::string toText(Metric metric, const Estimate& estimate) {
    return fmt::format("{}{}", estimate.atLeast ? "≥ " : "", toText(metric, estimate.value));
}

std::string intervalText(Metric metric, const Estimate& estimate) {
    return toText(metric, estimate.low) + " to " + toText(metric, estimate.high);
}

double roundStep(Metric metric, double step) {
    if (step <= 0) {
        return 1;
    }
    if (metric == Metric::Duration && step > 10) {
        for (const double seconds : {15, 30, 60, 120, 300, 600, 900, 1800}) {
            if (seconds >= step) {
                return seconds;
            }
        }
        return 3600 * std::ceil(step / 3600);
    }
    const double power = std::pow(10, std::floor(std::log10(step)));
    for (const double digit : {1, 2, 5}) {
        if (digit * power >= step) {
            return digit * power;
        }
    }
    return 10 * power;
}

}  // namespace minolab::playtest
