#include "search/playtest/breakdown.hpp"

#include <algorithm>
#include <cmath>

namespace minolab::playtest {
namespace {

bool hadOutcome(const GameRow& row, Outcome outcome) {
    return outcome == Outcome::Won ? row.isWon() : row.isLost();
}

double totalOf(std::span<const GameRow> rows, Metric metric) {
    double total = 0;
    for (const GameRow& row : rows) {
        total += valueOf(row, metric);
    }
    return total;
}

double timesOf(std::span<const GameRow> rows, blocks::PointSource source) {
    double times = 0;
    for (const GameRow& row : rows) {
        times += std::get<blocks::Tally>(row.tally).counts[source];
    }
    return times;
}

/// The game that only one in ten outlasts; null if it has no readings.
const GameRow* longGameIn(std::span<const GameRow> rows, Metric axis) {
    const double length = distributionOf(rows, axis).highTenth;
    const auto found = std::ranges::min_element(
        rows, {}, [&](const GameRow& row) { return std::abs(valueOf(row, axis) - length); });
    return found != rows.end() && found->frames > 0 && found->trend.count > 0 ? &*found : nullptr;
}

}  // namespace

std::vector<PointShare> pointSharesOf(std::span<const GameRow> rows, const Setup& setup) {
    if (rows.empty() || !std::ranges::all_of(rows, &GameRow::hasTally)) {
        return {};
    }
    const auto games = static_cast<double>(rows.size());
    const double score = std::max(totalOf(rows, Metric::Score), 1.0);
    std::vector<PointShare> shares;
    const auto add = [&](Metric metric, std::string label) {
        const double points = totalOf(rows, metric);
        shares.push_back({metric, std::move(label), points / games, points / score});
    };
    if (setup.isFruit()) {
        add(Metric::FruitPoints, "fruit");
        add(Metric::BonusPoints, "bonuses");
        return shares;
    }
    for (const blocks::PointSourceName& name : blocks::kPointSources) {
        add(pointsFrom(name.source), labelOf(name.source, setup.spinWord));
        if (name.source < blocks::PointSource::Drop) {
            shares.back().timesPerGame = timesOf(rows, name.source) / games;
        }
    }
    return shares;
}

std::map<int, int> deathsByLevel(std::span<const GameRow> rows) {
    std::map<int, int> deaths;
    for (const GameRow& row : rows) {
        if (figureOf(row, Metric::DeathLevel)) {
            ++deaths[row.level];
        }
    }
    return deaths;
}

Metric trendAxisOf(const Setup& setup) {
    return setup.player.placesAtOnce ? Metric::Pieces : Metric::Duration;
}

std::vector<TrendPoint> trendOf(std::span<const GameRow> rows, Metric axis) {
    // Strides are powers of two, so each shorter game has a reading wherever this one has.
    const GameRow* longGame = longGameIn(rows, axis);
    std::vector<TrendPoint> trend;
    for (int step = 0; longGame != nullptr && step < longGame->trend.count; ++step) {
        const double at =
            valueOf(*longGame, axis) * step * longGame->trend.stride / longGame->frames;
        std::vector<double> readings;
        for (const GameRow& row : rows) {
            const double length = valueOf(row, axis);
            if (row.trend.count > 0 && length >= at && length > 0) {
                readings.push_back(
                    row.trend.at(static_cast<Frame>(std::lround(at / length * row.frames))));
            }
        }
        if (!readings.empty()) {
            trend.push_back({at, meanOf(readings), static_cast<int>(readings.size())});
        }
    }
    return trend;
}

Selection gamesThat(Outcome outcome, std::span<const GameRow> rows, Players people) {
    Selection selection;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (!hadOutcome(rows[i], outcome)) {
            continue;
        }
        selection.rows.push_back(rows[i]);
        if (!people.empty()) {
            selection.people.push_back(people[i]);
        }
    }
    return selection;
}

std::pair<Rows, Rows> pairsThat(Outcome outcome, std::span<const GameRow> first,
                                std::span<const GameRow> second) {
    std::pair<Rows, Rows> pairs;
    for (std::size_t i = 0; i < std::min(first.size(), second.size()); ++i) {
        if (hadOutcome(first[i], outcome) && hadOutcome(second[i], outcome)) {
            pairs.first.push_back(first[i]);
            pairs.second.push_back(second[i]);
        }
    }
    return pairs;
}

}  // namespace minolab::playtest
