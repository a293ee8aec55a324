// What the Lab says of a study: findings, tables and charts. The terminal, a web page and the
// editor each draw this one description.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "search/playtest/study.hpp"

namespace minolab::lab {

// What a click on a part of a report does. An arm is one of the study's.

struct OpenGame {
    std::size_t arm = 0;
    std::size_t row = 0;

    bool operator==(const OpenGame&) const = default;
};

/// Each filter that is present narrows the list.
struct ListGames {
    std::size_t arm = 0;
    std::optional<playtest::Span> within;  ///< Of `metric`, from its start to just under its end.
    playtest::Metric metric = playtest::Metric::Duration;
    std::optional<blocks::Ending> ending;
    std::optional<int> person;

    bool operator==(const ListGames&) const = default;
};

struct ShowFigure {
    playtest::Metric metric = playtest::Metric::Duration;

    bool operator==(const ShowFigure&) const = default;
};

struct ChooseArm {
    std::size_t arm = 0;

    bool operator==(const ChooseArm&) const = default;
};

using Link = std::variant<std::monostate, OpenGame, ListGames, ShowFigure, ChooseArm>;

struct Finding {
    std::string text;
    std::optional<OpenGame> game;  ///< One that shows it.
};

enum class Tone { Plain, Dim, Strong, Bad };

struct Cell {
    std::string text;
    Tone tone = Tone::Plain;
    std::optional<double> heat;  ///< From 0 to 1, in a heat map.
    Link link;
};

struct Row {
    std::string label;
    std::vector<Cell> cells;
    Link link;
    std::optional<double> bar;  ///< From 0 to 1.
};

struct Table {
    std::string title;
    std::string corner;  ///< Heads the labels.
    std::vector<std::string> columns;
    std::vector<Row> rows;
    std::string note;

    bool isHeatMap() const;
};

struct Axis {
    double min = 0;
    double max = 1;
    double step = 1;  ///< Its ticks are the multiples of this.
    std::function<std::string(double)> text;

    std::vector<double> ticks() const;
    /// From 0 at its start to 1 at its end.
    double shareAt(double value) const;
};

/// With round ticks, written as the metric is.
Axis axisOf(playtest::Metric metric, double min, double max);

struct ChartPoint {
    double x = 0;
    playtest::Estimate y;
    std::string label;  ///< Its x in words.
    Link link;
};

enum class Style { Line, LineAndDots, Dots, Bars };

struct Series {
    std::string name;
    std::vector<ChartPoint> points;
    std::size_t colour = 0;  ///< An index into whatever palette draws it.
};

/// A line across a chart.
struct Mark {
    double at = 0;
    std::string label;
};

struct Chart {
    std::string title;
    Style style = Style::Line;
    Axis x;
    Axis y;
    std::vector<Series> series;
    double barWidth = 1;  ///< Along x. The series share it.
    std::optional<Mark> target;
    bool isAlsoATable = false;

    /// The stretch of x that one series' bar covers.
    playtest::Span barAt(std::size_t seriesIndex, double centre) const;
    /// A point in words.
    std::string readingOf(const Series& line, const ChartPoint& point) const;
};

using Section = std::variant<Table, Chart>;

struct Report {
    std::string title;
    std::vector<std::string> notes;  ///< What was played.
    std::vector<Finding> findings;
    std::vector<Section> sections;
};

/// `earlier` is a measurement to show beside this one; it may be null.
Report reportOn(const playtest::Study& study, const playtest::Study* earlier = nullptr);

/// A measurement's chief figures and its largest sources of points, in narrow tables.
std::vector<Table> briefOn(const playtest::Study& study, const playtest::Study* earlier);

/// The rows that the list asks for, in order of its metric.
std::vector<std::size_t> gamesIn(const playtest::Study& study, const ListGames& list);

/// "(seed 12)"; empty if no bot's game shows it.
std::string whereToSee(const Finding& finding, const playtest::Study& study);
/// "82%", "4.5%"
std::string percentText(double share);
/// "3:05 (2:58 to 3:11)"
std::string withInterval(playtest::Metric metric, const playtest::Estimate& estimate);
/// "“Board: Width” at 8 cells"; or the arm's preset if it varies nothing.
std::string nameOf(const playtest::Arm& arm);

}  // namespace minolab::lab
