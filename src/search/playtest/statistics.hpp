// What a batch of games says, and how sure it is. Every interval is at 95% confidence.
#pragma once

#include <cmath>

#include "search/playtest/metric.hpp"

namespace minolab::playtest {

struct Estimate {
    double value = 0;
    double low = 0;
    double high = 0;
    bool atLeast = false;  ///< Games stopped at the cap would have made it larger.

    /// One person's games say nothing of how people differ.
    bool hasInterval() const { return !std::isnan(low); }
};

/// With Student's t. One value gives an interval of no width.
Estimate meanOf(std::span<const double> values);
/// From 0 to 1, with Wilson's interval.
Estimate shareOf(int count, int total);

/// Bin n counts the values from `first` + n × `width` up to, but not including, the next edge.
struct Histogram {
    double first = 0;
    double width = 1;
    std::vector<int> counts;

    double edge(std::size_t bin) const { return first + width * static_cast<double>(bin); }
    std::size_t binOf(double value) const {
        return static_cast<std::size_t>((value - first) / width);
    }
};

/// The share of games that pass `at`.
struct SurvivalPoint {
    double at = 0;
    Estimate share;
};

enum class Statistic { Median, Mean };

constexpr std::string_view toText(Statistic statistic) {
    return statistic == Statistic::Median ? "median" : "mean";
}

struct Distribution {
    Estimate mean;
    Estimate median;
    double deviation = 0;
    double min = 0;
    double lowTenth = 0;
    double highTenth = 0;
    double max = 0;
    Histogram histogram;
    /// It ends where the first game was stopped at the cap: nothing is known beyond that.
    std::vector<SurvivalPoint> survival;
    int games = 0;  ///< Those that have this figure. With none, the rest means nothing.

    const Estimate& of(Statistic statistic) const {
        return statistic == Statistic::Median ? median : mean;
    }
};

struct EndingCount {
    blocks::Ending ending = blocks::Ending::None;
    int games = 0;
    Estimate share;
};

struct Summary {
    int games = 0;
    int capped = 0;
    std::int64_t pieces = 0;
    double gameSeconds = 0;
    ByMetric<Distribution> metrics;
    std::vector<EndingCount> endings;  ///< The commonest first.
};

/// Who played each row, as a number from 0; empty for a bot, whose games are independent. With
/// people, every figure is still that of all the games, but its interval counts the people.
using Players = std::span<const int>;

Distribution distributionOf(std::span<const GameRow> rows, Metric metric, Players people = {});
std::vector<EndingCount> endingsOf(std::span<const GameRow> rows, Players people = {});
Summary summarise(std::span<const GameRow> rows);
Summary summarise(std::span<const GameRow> rows, Players people);

/// The second set-up less the first, seed by seed, which takes out the luck that they share.
struct Difference {
    Estimate mean;
    int higher = 0;  ///< Seeds on which the second is.
    int lower = 0;
    int pairs = 0;  ///< Seeds on which both have the figure.

    bool isClear() const { return higher + lower > 1 && (mean.low > 0 || mean.high < 0); }
};

/// Both begin with the same seed. Games that only one of them has are left out.
Difference differenceIn(Metric metric, std::span<const GameRow> first,
                        std::span<const GameRow> second);
ByMetric<Difference> differences(std::span<const GameRow> first, std::span<const GameRow> second);

/// "3:05", or "≥ 3:05".
std::string toText(Metric metric, const Estimate& estimate);
/// "2:58 to 3:11"
std::string intervalText(Metric metric, const Estimate& estimate);

/// The least step that reads well on an axis and is no smaller than `step`.
double roundStep(Metric metric, double step);

}  // namespace minolab::playtest
