#include "search/playtest/statistics.hpp"

#include <fmt/format.h>

#include <cmath>
#include <limits>
#include <map>
#include <numeric>
#include <set>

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
    const Amount amount = nameOf(metric).amount;
    const double narrowest = amount == Amount::Count || amount == Amount::Time ? 1 : 0.01;
    const double bins = std::min<double>(kMostBins, static_cast<double>(sorted.size()));
    Histogram histogram;
    histogram.width =
        std::max(roundStep(metric, (sorted.back() - sorted.front()) / bins), narrowest);
    histogram.first = std::floor(sorted.front() / histogram.width) * histogram.width;
    for (const double value : sorted) {
        const std::size_t bin = histogram.binOf(std::max(value, histogram.first));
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

/// One figure of each game that has it.
struct Column {
    std::vector<double> values;
    std::vector<int> people;
    double firstCapped = std::numeric_limits<double>::infinity();
};

Column columnOf(std::span<const GameRow> rows, Metric metric, Players people) {
    Column column;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const std::optional<double> value = figureOf(rows[i], metric);
        if (!value) {
            continue;
        }
        column.values.push_back(*value);
        if (!people.empty()) {
            column.people.push_back(people[i]);
        }
        // A person who gave up was not cut short.
        if (people.empty() && rows[i].isCapped() && nameOf(metric).grows == Grows::Yes) {
            column.firstCapped = std::min(column.firstCapped, *value);
        }
    }
    return column;
}

Estimate withNoInterval(double value) {
    constexpr double kUnknown = std::numeric_limits<double>::quiet_NaN();
    return {value, kUnknown, kUnknown};
}

std::size_t headCount(Players people) {
    return std::set(people.begin(), people.end()).size();
}

/// With the cluster-robust standard error, and one degree of freedom fewer than there are people.
Estimate meanOverPeople(std::span<const double> values, Players people) {
    const double mean = meanOf(values).value;
    std::map<int, double> excess;
    for (std::size_t i = 0; i < values.size(); ++i) {
        excess[people[i]] += values[i] - mean;
    }
    if (excess.size() < 2) {
        return withNoInterval(mean);
    }
    double squares = 0;
    for (const auto& [person, sum] : excess) {
        squares += sum * sum;
    }
    const auto heads = static_cast<double>(excess.size());
    const double margin = student95(excess.size() - 1) * std::sqrt(squares * heads / (heads - 1)) /
                          static_cast<double>(values.size());
    return {mean, mean - margin, mean + margin};
}

/// Woodruff's interval: that of the share of games below the median, read back as quantiles.
Estimate medianOverPeople(const Column& column, std::span<const double> sorted) {
    const double median = quantileOf(sorted, 0.5);
    std::vector<double> below;
    below.reserve(sorted.size());
    for (const double value : column.values) {
        below.push_back(value == median ? 0.5 : static_cast<double>(value < median));
    }
    const Estimate share = meanOverPeople(below, column.people);
    if (!share.hasInterval()) {
        return withNoInterval(median);
    }
    const double margin = std::min(share.high - share.value, 0.5);
    return {median, quantileOf(sorted, 0.5 - margin), quantileOf(sorted, 0.5 + margin)};
}

Estimate wilson(double share, double trials) {
    const double spread = kNormal95 * kNormal95 / trials;
    const double centre = (share + spread / 2) / (1 + spread);
    const double margin = std::sqrt(spread * (share * (1 - share) + spread / 4)) / (1 + spread);
    return {share, share == 0 ? 0 : centre - margin, share == 1 ? 1 : centre + margin};
}

/// As if each person had played once.
Estimate shareOverPeople(double share, std::size_t heads) {
    return heads > 1 ? wilson(share, static_cast<double>(heads)) : withNoInterval(share);
}

void countPeople(Distribution& distribution, const Column& column, std::span<const double> sorted) {
    distribution.mean = meanOverPeople(column.values, column.people);
    distribution.median = medianOverPeople(column, sorted);
    const std::size_t heads = headCount(column.people);
    for (SurvivalPoint& point : distribution.survival) {
        point.share = shareOverPeople(point.share.value, heads);
    }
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
    return wilson(static_cast<double>(count) / total, total);
}

Distribution distributionOf(std::span<const GameRow> rows, Metric metric, Players people) {
    const Column column = columnOf(rows, metric, people);
    if (column.values.empty()) {
        return {};
    }
    std::vector<double> sorted = column.values;
    std::ranges::sort(sorted);
    Distribution distribution{.mean = meanOf(sorted),
                              .median = medianOf(sorted),
                              .min = sorted.front(),
                              .lowTenth = quantileOf(sorted, 0.1),
                              .highTenth = quantileOf(sorted, 0.9),
                              .max = sorted.back(),
                              .histogram = histogramOf(sorted, metric),
                              .games = static_cast<int>(sorted.size())};
    distribution.deviation = deviationOf(sorted, distribution.mean.value);
    if (isBasic(metric)) {
        distribution.survival = survivalOf(sorted, column.firstCapped);
    }
    if (!people.empty()) {
        countPeople(distribution, column, sorted);
    }
    distribution.mean.atLeast = std::isfinite(column.firstCapped);
    distribution.median.atLeast = column.firstCapped <= sorted[sorted.size() / 2];
    if (metric == Metric::WinRate) {
        const double share = distribution.mean.value;
        Estimate rate = people.empty() ? wilson(share, distribution.games)
                                       : shareOverPeople(share, headCount(people));
        rate.atLeast = distribution.mean.atLeast;
        distribution.mean = distribution.median = rate;
    }
    return distribution;
}

std::vector<EndingCount> endingsOf(std::span<const GameRow> rows, Players people) {
    std::map<blocks::Ending, int> counts;
    for (const GameRow& row : rows) {
        ++counts[row.ending];
    }
    std::vector<EndingCount> endings;
    for (const auto& [ending, games] : counts) {
        const Estimate share = shareOf(games, static_cast<int>(rows.size()));
        endings.push_back(
            {ending, games,
             people.empty() ? share : shareOverPeople(share.value, headCount(people))});
    }
    std::ranges::stable_sort(endings, std::greater{}, &EndingCount::games);
    return endings;
}

Summary summarise(std::span<const GameRow> rows) {
    return summarise(rows, {});
}

Summary summarise(std::span<const GameRow> rows, Players people) {
    Summary summary{.games = static_cast<int>(rows.size()), .endings = endingsOf(rows, people)};
    for (const GameRow& row : rows) {
        summary.capped += row.isCapped() ? 1 : 0;
        summary.pieces += row.pieces;
        summary.gameSeconds += row.seconds;
    }
    for (const MetricName& name : kMetrics) {
        summary.metrics[name.metric] = distributionOf(rows, name.metric, people);
    }
    return summary;
}

Difference differenceIn(Metric metric, std::span<const GameRow> first,
                        std::span<const GameRow> second) {
    Difference difference;
    std::vector<double> changes;
    for (std::size_t i = 0; i < std::min(first.size(), second.size()); ++i) {
        const std::optional<double> before = figureOf(first[i], metric);
        const std::optional<double> after = figureOf(second[i], metric);
        if (before && after) {
            changes.push_back(*after - *before);
            difference.higher += *after > *before ? 1 : 0;
            difference.lower += *after < *before ? 1 : 0;
        }
    }
    difference.mean = meanOf(changes);
    difference.pairs = static_cast<int>(changes.size());
    return difference;
}

ByMetric<Difference> differences(std::span<const GameRow> first, std::span<const GameRow> second) {
    ByMetric<Difference> result;
    for (const MetricName& name : kMetrics) {
        result[name.metric] = differenceIn(name.metric, first, second);
    }
    return result;
}

std::string toText(Metric metric, const Estimate& estimate) {
    return fmt::format("{}{}", estimate.atLeast ? "≥ " : "", toText(metric, estimate.value));
}

std::string intervalText(Metric metric, const Estimate& estimate) {
    if (!estimate.hasInterval()) {
        return "one person";
    }
    return toText(metric, estimate.low) + " to " + toText(metric, estimate.high);
}

double roundStep(Metric metric, double step) {
    if (step <= 0) {
        return 1;
    }
    if (nameOf(metric).amount == Amount::Time && step > 10) {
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
