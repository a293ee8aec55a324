#include "cli/playtest/report.hpp"

#include <fmt/format.h>

#include <cmath>

#include "base/text.hpp"

namespace minolab::cli {
namespace {

using playtest::Metric;

std::string barOf(double share) {
    constexpr int kFullBar = 30;
    std::string bar;
    return bar.append(static_cast<std::size_t>(std::ceil(share * kFullBar)), '#');
}

std::string percentText(const playtest::Estimate& share) {
    return fmt::format("{:5.1f}% ({:.1f} to {:.1f})", 100 * share.value, 100 * share.low,
                       100 * share.high);
}

std::string withInterval(Metric metric, const playtest::Estimate& estimate) {
    return fmt::format("{} ({})", toText(metric, estimate), intervalText(metric, estimate));
}

std::string headingOf(const playtest::Results& results) {
    const auto capped = std::ranges::count_if(results.rows, &playtest::GameRow::isCapped);
    return fmt::format("{}, played by {}: {}, {} stopped at the cap", results.setup.preset,
                       results.setup.player.name, counted(std::ssize(results.rows), "game"),
                       capped);
}

void printSurvival(const playtest::Distribution& distribution, Metric metric) {
    fmt::print("\nSurvival: the share of games that go past each point\n");
    const std::size_t stride = distribution.survival.size() / 10;
    for (std::size_t i = stride; i < distribution.survival.size(); i += stride) {
        const playtest::SurvivalPoint& point = distribution.survival[i];
        fmt::print("{:>10} {:<25}{}\n", toText(metric, point.at), percentText(point.share),
                   barOf(point.share.value));
    }
}

void printHistogram(const playtest::Histogram& histogram, Metric metric) {
    fmt::print("\n{}: the games from each value up to the next\n", nameOf(metric).label);
    const double most = std::ranges::max(histogram.counts);
    for (std::size_t bin = 0; bin < histogram.counts.size(); ++bin) {
        fmt::print("{:>10} {:>6}  {}\n", toText(metric, histogram.edge(bin)), histogram.counts[bin],
                   barOf(histogram.counts[bin] / most));
    }
}

}  // namespace

void printBatch(const playtest::Results& results, Metric plotted) {
    const playtest::Summary summary = summarise(results.rows);
    fmt::print("{}\n", headingOf(results));
    if (summary.games == 0) {
        return;
    }
    constexpr std::string_view kRow = "{:<11} {:<33} {:<33} {}\n";
    fmt::print("\n");
    fmt::print(kRow, "", "Median (95% interval)", "Mean (95% interval)", "Middle 80%");
    for (const playtest::MetricName& name : playtest::metricsFor(results.setup.player)) {
        const playtest::Distribution& seen = summary.metrics[name.metric];
        fmt::print(kRow, labelOf(name.metric, results.setup),
                   withInterval(name.metric, seen.median), withInterval(name.metric, seen.mean),
                   intervalText(name.metric, {.low = seen.lowTenth, .high = seen.highTenth}));
    }
    fmt::print("\nEndings\n");
    for (const playtest::EndingCount& count : summary.endings) {
        fmt::print("  {:<24}{:>7}  {}\n", playtest::nameOf(count.ending).label, count.games,
                   percentText(count.share));
    }
    const Metric length = playtest::lengthMetricFor(results.setup.player);
    printSurvival(summary.metrics[length], length);
    printHistogram(summary.metrics[plotted].histogram, plotted);
}

void printComparison(const playtest::Results& first, const playtest::Results& second) {
    const playtest::Summary before = summarise(first.rows);
    const playtest::Summary after = summarise(second.rows);
    const auto changes = playtest::differences(first.rows, second.rows);
    fmt::print("A: {}\nB: {}\n\n", headingOf(first), headingOf(second));
    constexpr std::string_view kRow = "{:<11} {:>11} {:>11}  {:<35} {}\n";
    fmt::print(kRow, "", "Mean of A", "Mean of B", "B - A (95% interval)", "B is");
    for (const playtest::MetricName& name : playtest::metricsFor(first.setup.player)) {
        const Metric metric = name.metric;
        const playtest::Difference& change = changes[metric];
        const char* direction = change.mean.value > 0 ? "higher" : "lower";
        fmt::print(kRow, labelOf(metric, first.setup), toText(metric, before.metrics[metric].mean),
                   toText(metric, after.metrics[metric].mean),
                   fmt::format("{} ({})", changeText(metric, change.mean.value),
                               intervalText(metric, change.mean)),
                   change.isClear() ? direction : "not clearly different");
    }
}

void printSamples(const playtest::Dial& dial, const playtest::Samples& samples, Metric metric,
                  playtest::Statistic statistic) {
    double most = 0;
    for (const playtest::Sample& sample : samples) {
        most = std::max(most, sample.summary.metrics[metric].of(statistic).value);
    }
    fmt::print("{:>22}  {:<36} {:>6}\n", dial.rule().label,
               fmt::format("{}: {} (95% interval)", nameOf(metric).label, toText(statistic)),
               "Capped");
    for (const playtest::Sample& sample : samples) {
        if (!sample.fault.empty()) {
            fmt::print("{:>22}  not played: {}\n", dial.textAt(sample.position), sample.fault);
            continue;
        }
        const playtest::Estimate& estimate = sample.summary.metrics[metric].of(statistic);
        fmt::print("{:>22}  {:<36} {:>6}  {}\n", dial.textAt(sample.position),
                   withInterval(metric, estimate), sample.summary.capped,
                   barOf(most > 0 ? estimate.value / most : 0));
    }
}

}  // namespace minolab::cli
