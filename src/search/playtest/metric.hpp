// What is measured of a game, and how its numbers and endings are named.
#pragma once

#include "search/playtest/trial.hpp"

namespace minolab::playtest {

enum class Metric { Duration, Score, Lines, Pieces, Level, Drought };

struct MetricName {
    Metric metric;
    std::string_view key;
    std::string_view label;
};

/// In the order of the enumerators.
inline constexpr std::array<MetricName, 6> kMetrics = {{
    {Metric::Duration, "duration", "Duration"},
    {Metric::Score, "score", "Score"},
    {Metric::Lines, "lines", "Lines"},
    {Metric::Pieces, "pieces", "Pieces"},
    {Metric::Level, "level", "Level"},
    {Metric::Drought, "drought", "Drought"},
}};

constexpr const MetricName& nameOf(Metric metric) {
    return kMetrics[static_cast<std::size_t>(metric)];
}

template <class Value>
struct ByMetric {
    std::array<Value, kMetrics.size()> values{};

    Value& operator[](Metric metric) { return values[static_cast<std::size_t>(metric)]; }
    const Value& operator[](Metric metric) const {
        return values[static_cast<std::size_t>(metric)];
    }
};

/// A duration is in seconds.
double valueOf(const GameRow& row, Metric metric);
/// Time says nothing about a player who places at once.
Metric lengthMetricFor(const bots::Profile& player);
/// Those that are worth showing for this player.
std::span<const MetricName> metricsFor(const bots::Profile& player);

/// For people: "3:05", "12.4 s", "3,891".
std::string toText(Metric metric, double value);
/// The same with its sign.
std::string changeText(Metric metric, double change);
/// A number; a duration may also be "3:00", "180s", "3m" or "3 min".
std::optional<double> parseAmount(Metric metric, std::string_view text);
std::string_view allowedAmounts(Metric metric);

struct EndingName {
    std::string_view key;
    std::string_view label;
};

/// In the order of the enumerators of `Ending`. A game with no ending was stopped at the cap.
inline constexpr std::array<EndingName, 12> kEndings = {{
    {"capped", "Stopped at the cap"},
    {"won", "Won"},
    {"last-level", "Last level reached"},
    {"blocked-spawn", "Blocked spawn"},
    {"locked-above", "Locked above the field"},
    {"top-row", "Top row reached"},
    {"cannot-fall", "New piece cannot fall"},
    {"overlapping-lock", "Locked over the stack"},
    {"pushed-out", "Pushed out by garbage"},
    {"out-of-pieces", "Out of pieces"},
    {"piece-limit", "Piece limit"},
    {"time-limit", "Time limit"},
}};
static_assert(kEndings.size() == static_cast<std::size_t>(blocks::Ending::TimeLimit) + 1);

constexpr const EndingName& nameOf(blocks::Ending ending) {
    return kEndings[static_cast<std::size_t>(ending)];
}

}  // namespace minolab::playtest
