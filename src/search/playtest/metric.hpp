// What is measured of a game, and how its numbers and endings are named.
#pragma once

#include "search/playtest/trial.hpp"

namespace minolab::playtest {

enum class Metric {
    Duration,
    Score,
    Lines,
    Pieces,
    Level,
    Drought,
    WinRate,
    TimeToWin,
    TimeToLose,
    DeathLevel,
    Pace,
    Keys,
    ScoreRate,
    Attack,
    AttackRate,
    QuadRate,
    Spins,
    LongestCombo,
    StackHeight,
    PeakHeight,
    FruitCleared,
    FruitLeft,
    Clears,
    Misses,
    SecondsAClear,
    FruitPoints,
    BonusPoints,
    SpinPoints,
    // One for each `blocks::PointSource`, in its order.
    SinglePoints,
    DoublePoints,
    TriplePoints,
    QuadPoints,
    LargerPoints,
    MiniSpinPoints,
    SpinNoLinesPoints,
    SpinSinglePoints,
    SpinDoublePoints,
    SpinTriplePoints,
    ComboPoints,
    BackToBackPoints,
    PerfectClearPoints,
    DropPoints,
    ScriptPoints,
};

/// How a metric's values are written.
enum class Amount { Count, Rate, Time, Share };
/// The games that have a metric.
enum class Measures { Blocks, Fruit, Both };
/// Whether a game that was stopped at the cap might have made it larger.
enum class Grows { Yes, No };

struct MetricName {
    Metric metric;
    std::string_view key;
    std::string_view label;
    Amount amount = Amount::Count;
    Measures measures = Measures::Blocks;
    Grows grows = Grows::Yes;
};

/// In the order of the enumerators.
inline constexpr std::array<MetricName, 43> kMetrics = {{
    {Metric::Duration, "duration", "Duration", Amount::Time, Measures::Both},
    {Metric::Score, "score", "Score", Amount::Count, Measures::Both},
    {Metric::Lines, "lines", "Lines"},
    {Metric::Pieces, "pieces", "Pieces"},
    {Metric::Level, "level", "Level"},
    {Metric::Drought, "drought", "Drought"},
    {Metric::WinRate, "win_rate", "Win rate", Amount::Share, Measures::Both},
    {Metric::TimeToWin, "time_to_win", "Time to win", Amount::Time, Measures::Both, Grows::No},
    {Metric::TimeToLose, "time_to_lose", "Time to lose", Amount::Time, Measures::Both, Grows::No},
    {Metric::DeathLevel, "death_level", "Level at death", Amount::Count, Measures::Blocks,
     Grows::No},
    {Metric::Pace, "pieces_per_second", "Pieces a second", Amount::Rate, Measures::Blocks,
     Grows::No},
    {Metric::Keys, "keys_per_piece", "Keys a piece", Amount::Rate, Measures::Blocks, Grows::No},
    {Metric::ScoreRate, "score_per_piece", "Points a piece", Amount::Rate, Measures::Blocks,
     Grows::No},
    {Metric::Attack, "attack", "Attack"},
    {Metric::AttackRate, "attack_per_piece", "Attack a piece", Amount::Rate, Measures::Blocks,
     Grows::No},
    {Metric::QuadRate, "quad_rate", "Lines in quads", Amount::Share, Measures::Blocks, Grows::No},
    {Metric::Spins, "spins", "Spins"},
    {Metric::LongestCombo, "longest_combo", "Longest combo"},
    {Metric::StackHeight, "stack_height", "Stack height", Amount::Rate, Measures::Blocks,
     Grows::No},
    {Metric::PeakHeight, "peak_height", "Peak height"},
    {Metric::FruitCleared, "fruit_cleared", "Fruit cleared", Amount::Count, Measures::Fruit},
    {Metric::FruitLeft, "fruit_left", "Fruit left", Amount::Count, Measures::Fruit, Grows::No},
    {Metric::Clears, "clears", "Clears", Amount::Count, Measures::Fruit},
    {Metric::Misses, "misses", "Missed drags", Amount::Count, Measures::Fruit},
    {Metric::SecondsAClear, "seconds_per_clear", "Seconds a clear", Amount::Rate, Measures::Fruit,
     Grows::No},
    {Metric::FruitPoints, "points.fruit", "Points from fruit", Amount::Count, Measures::Fruit},
    {Metric::BonusPoints, "points.bonus", "Points from bonuses", Amount::Count, Measures::Fruit},
    {Metric::SpinPoints, "points.spins", "Points from all spins"},
    {Metric::SinglePoints, "points.single", "Points from singles"},
    {Metric::DoublePoints, "points.double", "Points from doubles"},
    {Metric::TriplePoints, "points.triple", "Points from triples"},
    {Metric::QuadPoints, "points.quad", "Points from quads"},
    {Metric::LargerPoints, "points.larger", "Points from larger clears"},
    {Metric::MiniSpinPoints, "points.mini_spin", "Points from mini spins"},
    {Metric::SpinNoLinesPoints, "points.spin_no_lines", "Points from spins with no lines"},
    {Metric::SpinSinglePoints, "points.spin_single", "Points from spin singles"},
    {Metric::SpinDoublePoints, "points.spin_double", "Points from spin doubles"},
    {Metric::SpinTriplePoints, "points.spin_triple", "Points from spin triples"},
    {Metric::ComboPoints, "points.combo", "Points from combos"},
    {Metric::BackToBackPoints, "points.back_to_back", "Points from back-to-back"},
    {Metric::PerfectClearPoints, "points.perfect_clear", "Points from perfect clears"},
    {Metric::DropPoints, "points.drop", "Points from drops"},
    {Metric::ScriptPoints, "points.script", "Points from the script"},
}};
static_assert(kMetrics.size() ==
              static_cast<std::size_t>(Metric::SinglePoints) + blocks::kPointSources.size());

constexpr Metric pointsFrom(blocks::PointSource source) {
    return static_cast<Metric>(static_cast<int>(Metric::SinglePoints) + static_cast<int>(source));
}
/// It is a part of the score.
constexpr bool isPoints(Metric metric) {
    return metric >= Metric::FruitPoints;
}
/// It tells wins from losses.
constexpr bool isOutcome(Metric metric) {
    return metric >= Metric::WinRate && metric <= Metric::TimeToLose;
}
/// Every row has it, even one with no tally.
constexpr bool isBasic(Metric metric) {
    return metric <= Metric::Drought;
}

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

/// Nothing where the game has none, as a lost one has no time to win. A time is in seconds, and a
/// share is from 0 to 1.
std::optional<double> figureOf(const GameRow& row, Metric metric);
/// The same, or 0.
double valueOf(const GameRow& row, Metric metric);
/// Time says nothing about a player who places at once.
Metric lengthMetricFor(const bots::Profile& player);
/// The basic ones that are worth showing for this player.
std::span<const MetricName> metricsFor(const bots::Profile& player);

/// For people: "3:05", "12.4 s", "3,891".
std::string toText(Metric metric, double value);
/// The same with its sign.
std::string changeText(Metric metric, double change);
/// A number; a duration may also be "3:00", "180s", "3m" or "3 min", and a share "60%".
std::optional<double> parseAmount(Metric metric, std::string_view text);
std::string_view allowedAmounts(Metric metric);

struct EndingName {
    std::string_view key;
    std::string_view label;
};

/// In the order of the enumerators of `Ending`. A game with no ending was stopped at the cap.
inline constexpr std::array<EndingName, 17> kEndings = {{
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
    {"lost-by-script", "Lost by the script"},
    {"script-failed", "The script failed"},
    {"no-clear", "A piece cleared no line"},
    {"wrong-clear", "A clear that is not listed"},
    {"too-high", "Height limit"},
}};
static_assert(kEndings.size() == static_cast<std::size_t>(blocks::Ending::TooHigh) + 1);

constexpr const EndingName& nameOf(blocks::Ending ending) {
    return kEndings[static_cast<std::size_t>(ending)];
}

}  // namespace minolab::playtest
