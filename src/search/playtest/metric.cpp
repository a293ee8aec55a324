#include "search/playtest/metric.hpp"

#include <fmt/format.h>

#include <cmath>

#include "base/text.hpp"

namespace minolab::playtest {
namespace {

std::string amountText(double size) {
    if (size < 99.95) {
        const double scale = size < 10 ? 100 : 10;
        return fmt::format("{:g}", std::round(size * scale) / scale);
    }
    std::string digits = fmt::format("{:.0f}", size);
    for (std::size_t end = digits.size(); end > 3; end -= 3) {
        digits.insert(end - 3, 1, ',');
    }
    return digits;
}

std::string durationText(double seconds) {
    if (seconds < 59.95) {
        return amountText(seconds) + " s";
    }
    const std::int64_t whole = std::llround(seconds);
    return whole < 3600 ? fmt::format("{}:{:02}", whole / 60, whole % 60)
                        : fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

std::optional<double> parseDuration(std::string_view text) {
    using Suffix = std::pair<std::string_view, int>;
    for (const Suffix& unit :
         {Suffix{"min", 60}, Suffix{"m", 60}, Suffix{"h", 3600}, Suffix{"s", 1}}) {
        if (text.ends_with(unit.first)) {
            const auto number = parseNumber(text.substr(0, text.size() - unit.first.size()));
            return number ? std::optional(*number * unit.second) : std::nullopt;
        }
    }
    const std::vector<std::string_view> parts = split(text, ':');
    double seconds = 0;
    for (const std::string_view part : parts) {
        const std::optional<double> number = parseNumber(part);
        if (!number || *number < 0 || parts.size() > 3) {
            return std::nullopt;
        }
        seconds = seconds * 60 + *number;
    }
    return seconds;
}

}  // namespace

double valueOf(const GameRow& row, Metric metric) {
    switch (metric) {
        case Metric::Duration: return row.seconds;
        case Metric::Score: return static_cast<double>(row.score);
        case Metric::Lines: return row.lines;
        case Metric::Pieces: return row.pieces;
        case Metric::Level: return row.level;
        case Metric::Drought: break;
    }
    return row.drought;
}

Metric lengthMetricFor(const bots::Profile& player) {
    return player.placesAtOnce ? Metric::Lines : Metric::Duration;
}

std::span<const MetricName> metricsFor(const bots::Profile& player) {
    static_assert(kMetrics.front().metric == Metric::Duration);
    return std::span(kMetrics).subspan(player.placesAtOnce ? 1 : 0);
}

std::string toText(Metric metric, double value) {
    const double size = std::abs(value);
    const std::string text = metric == Metric::Duration ? durationText(size) : amountText(size);
    return fmt::format("{}{}", value < 0 ? "-" : "", text);
}

std::string changeText(Metric metric, double change) {
    return fmt::format("{}{}", change > 0 ? "+" : "", toText(metric, change));
}

std::optional<double> parseAmount(Metric metric, std::string_view text) {
    const std::optional<double> amount =
        metric == Metric::Duration ? parseDuration(trim(text)) : parseNumber(text);
    return amount && std::isfinite(*amount) && *amount >= 0 ? amount : std::nullopt;
}

std::string_view allowedAmounts(Metric metric) {
    return metric == Metric::Duration ? "a time such as 3:00, 3m or 180" : "a number from 0";
}

}  // namespace minolab::playtest
