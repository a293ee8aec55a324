// The tables and charts of each kind of study.
#pragma once

#include "lab/report/report.hpp"
#include "search/playtest/statistics.hpp"

namespace minolab::lab {

/// One of the few batches that a report sets side by side.
struct Side {
    const playtest::Arm* arm = nullptr;
    std::optional<std::size_t> index;  ///< Absent for an arm of an earlier study.
    std::string name;                  ///< Empty if it is the only one.

    Link list(ListGames games) const {
        games.arm = index.value_or(0);
        return index ? Link(games) : Link();
    }
};

using Sides = std::vector<Side>;

/// Of a measurement, a comparison, or people and bots.
std::vector<Section> sideBySide(const playtest::Study& study, const playtest::Study* earlier);

// A chart with nothing to show has no series.

Chart survivalChart(const Sides& sides);
Chart histogramChart(const Side& side, playtest::Metric metric);
Chart trendChart(const Sides& sides);
Chart deathsChart(const Sides& sides);

/// The study's figure in one arm; nothing if no game has it.
std::optional<playtest::Estimate> figureIn(const playtest::Study& study, const playtest::Arm& arm);

std::vector<Section> sweepSections(const playtest::Study& study);
std::vector<Section> curveSections(const playtest::Study& study);
Table heatMapOf(const playtest::Study& study);
Table rankingOf(const playtest::Study& study);

}  // namespace minolab::lab
