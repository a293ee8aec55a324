#include "search/playtest/metric.hpp"

#include <fmt/format.h>

#include <cmath>

#include "base/text.hpp"

namespace minolab::playtest {
namespace {

std::string amountText(double size) {
    if (size < 99.95) {
        const double places = size < 10 ? 100 : 10;
        const double scale = size < 0.01 ? 1000 : places;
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

std::optional<double> parseShare(std::string_view text) {
    const bool isPercent = text.ends_with('%');
    const std::optional<double> number =
        parseNumber(text.substr(0, text.size() - (isPercent ? 1 : 0)));
    const double whole = isPercent ? 100 : 1;
    return number && *number <= whole ? std::optional(*number / whole) : std::nullopt;
}

template <class Top, class Bottom>
std::optional<double> ratioOf(Top top, Bottom bottom) {
    if (bottom <= 0) {
        return std::nullopt;
    }
    return static_cast<double>(top) / static_cast<double>(bottom);
}

std::optional<double> onlyIf(bool condition, double value) {
    return condition ? std::optional(value) : std::nullopt;
}

std::optional<double> blocksFigure(const GameRow& row, const blocks::Tally& tally, Metric metric) {
    if (metric >= Metric::SinglePoints) {
        return tally.points
            .values[static_cast<int>(metric) - static_cast<int>(Metric::SinglePoints)];
    }
    switch (metric) {
        case Metric::Keys: return ratioOf(tally.keys, row.pieces);
        case Metric::Attack: return tally.attack;
        case Metric::AttackRate: return ratioOf(tally.attack, row.pieces);
        case Metric::QuadRate:
            return ratioOf(4 * tally.counts[blocks::PointSource::Quad], row.lines);
        case Metric::Spins: return tally.counts.ofSpins();
        case Metric::LongestCombo: return tally.longestCombo;
        case Metric::StackHeight: return ratioOf(tally.heightSum, row.pieces);
        case Metric::PeakHeight: return tally.peakHeight;
        case Metric::SpinPoints: return tally.points.ofSpins();
        default: return std::nullopt;
    }
}

std::optional<double> fruitFigure(const GameRow& row, const FruitTally& tally, Metric metric) {
    switch (metric) {
        case Metric::FruitCleared: return tally.fruitCleared;
        case Metric::FruitLeft: return tally.fruitLeft;
        case Metric::Clears: return tally.clears;
        case Metric::Misses: return tally.misses;
        case Metric::SecondsAClear: return ratioOf(row.seconds, tally.clears);
        case Metric::FruitPoints: return row.score - tally.bonusPoints;
        case Metric::BonusPoints: return tally.bonusPoints;
        default: return std::nullopt;
    }
}

}  // namespace

std::optional<double> figureOf(const GameRow& row, Metric metric) {
    const auto* fruit = std::get_if<FruitTally>(&row.tally);
    if (fruit != nullptr && nameOf(metric).measures != Measures::Both) {
        return fruitFigure(row, *fruit, metric);
    }
    switch (metric) {
        case Metric::Duration: return row.seconds;
        case Metric::Score: return row.score;
        case Metric::Lines: return row.lines;
        case Metric::Pieces: return row.pieces;
        case Metric::Level: return row.level;
        case Metric::Drought: return row.drought;
        case Metric::WinRate: return row.isWon() ? 1 : 0;
        case Metric::TimeToWin: return onlyIf(row.isWon(), row.seconds);
        case Metric::TimeToLose: return onlyIf(row.isLost(), row.seconds);
        case Metric::DeathLevel: return onlyIf(row.isLost(), row.level);
        case Metric::Pace: return ratioOf(row.pieces, row.seconds);
        case Metric::ScoreRate: return ratioOf(row.score, row.pieces);
        default: break;
    }
    const auto* tally = std::get_if<blocks::Tally>(&row.tally);
    return tally != nullptr ? blocksFigure(row, *tally, metric) : std::nullopt;
}

double valueOf(const GameRow& row, Metric metric) {
    return figureOf(row, metric).value_or(0);
}

Metric lengthMetricFor(const bots::Profile& player) {
    return player.placesAtOnce ? Metric::Lines : Metric::Duration;
}

std::span<const MetricName> metricsFor(const bots::Profile& player) {
    static_assert(kMetrics.front().metric == Metric::Duration);
    return std::span(kMetrics)
        .first(static_cast<std::size_t>(Metric::Drought) + 1)
        .subspan(player.placesAtOnce ? 1 : 0);
}

std::string toText(Metric metric, double value) {
    const double size = std::abs(value);
    const std::string sign = value < 0 ? "-" : "";
    switch (nameOf(metric).amount) {
        case Amount::Time: return sign + durationText(size);
        case Amount::Share:
            return fmt::format(
                "{}{:g}%", sign,
                size < 0.001 ? std::round(1e5 * size) / 1000 : std::round(1000 * size) / 10);
        default: return sign + amountText(size);
    }
}

std::string changeText(Metric metric, double change) {
    return fmt::format("{}{}", change > 0 ? "+" : "", toText(metric, change));
}

std::optional<double> parseAmount(Metric metric, std::string_view text) {
    std::optional<double> amount;
    switch (nameOf(metric).amount) {
        case Amount::Time: amount = parseDuration(trim(text)); break;
        case Amount::Share: amount = parseShare(trim(text)); break;
        default: amount = parseNumber(text);
    }
    return amount && std::isfinite(*amount) && *amount >= 0 ? amount : std::nullopt;
}

std::string_view allowedAmounts(Metric metric) {
    switch (nameOf(metric).amount) {
        case Amount::Time: return "a time such as 3:00, 3m or 180";
        case Amount::Share: return "a share such as 60% or 0.6";
        default: return "a number from 0";
    }
}

}  // namespace minolab::playtest
