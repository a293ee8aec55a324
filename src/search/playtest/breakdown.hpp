// Why a batch came out as it did: where its points came from, and where its games went wrong.
#pragma once

#include <map>

#include "search/playtest/results.hpp"
#include "search/playtest/statistics.hpp"

namespace minolab::playtest {

struct PointShare {
    Metric metric = Metric::SinglePoints;
    std::string label;  ///< Such as "T-spin doubles".
    double perGame = 0;
    double share = 0;  ///< Of all the batch's points.
    std::optional<double> timesPerGame;
};

/// Every source of points in the game, in a fixed order. Empty if the rows have no tallies.
std::vector<PointShare> pointSharesOf(std::span<const GameRow> rows, const Setup& setup);

/// How many games were lost at each level.
std::map<int, int> deathsByLevel(std::span<const GameRow> rows);

struct TrendPoint {
    double at = 0;
    Estimate reading;  ///< The mean of the games that were still going.
    int games = 0;
};

/// Time, or pieces for a player who places at once.
Metric trendAxisOf(const Setup& setup);
/// The stack's height, or the fruit left, for as long as a tenth of the games go on.
std::vector<TrendPoint> trendOf(std::span<const GameRow> rows, Metric axis);

enum class Outcome { Won, Lost };

/// Some of a batch's games, and who played them.
struct Selection {
    Rows rows;
    std::vector<int> people;
};

Selection gamesThat(Outcome outcome, std::span<const GameRow> rows, Players people = {});
/// The seeds on which both batches had that outcome.
std::pair<Rows, Rows> pairsThat(Outcome outcome, std::span<const GameRow> first,
                                std::span<const GameRow> second);

}  // namespace minolab::playtest
