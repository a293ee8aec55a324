// The tables of a measurement, a comparison, or people and bots.
#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "lab/report/sections.hpp"
#include "search/playtest/breakdown.hpp"

namespace minolab::lab {
namespace {

using playtest::Distribution;
using playtest::Metric;
using playtest::Outcome;
using playtest::Selection;
using playtest::Study;
using playtest::StudyKind;

Sides sidesOf(const Study& study, const Study* earlier) {
    Sides sides;
    for (const playtest::Arm& arm : study.arms) {
        std::string name;
        if (study.kind == StudyKind::Compare) {
            name = sides.empty() ? "A" : "B";
        } else if (study.kind == StudyKind::People) {
            name = arm.isPeople()
                       ? arm.setup.preset
                       : fmt::format("{} bot{}{}", arm.setup.player.label,
                                     arm.setup.preset.empty() ? "" : ", ", arm.setup.preset);
        }
        sides.push_back({&arm, sides.size(), name});
    }
    if (earlier != nullptr && earlier->games() > 0) {
        sides.front().name = "Now";
        sides.push_back({&earlier->arms.front(), std::nullopt, "Before"});
    }
    return sides;
}

/// The games of each side that one table of figures is about.
struct Group {
    std::string title;
    std::vector<Metric> metrics;
    std::vector<Selection> games;
};

Group groupOf(const Study& study, const Sides& sides, std::string title,
              const std::vector<Metric>& metrics, std::optional<Outcome> outcome) {
    Group group{std::move(title), metrics};
    if (outcome && study.kind == StudyKind::Compare) {
        auto [first, second] = pairsThat(*outcome, study.arms[0].rows, study.arms[1].rows);
        group.title += fmt::format(" by both: {}", counted(std::ssize(first), "seed"));
        group.games = {{std::move(first)}, {std::move(second)}};
        return group;
    }
    for (const Side& side : sides) {
        group.games.push_back(outcome ? gamesThat(*outcome, side.arm->rows, side.arm->people)
                                      : Selection{side.arm->rows, side.arm->people});
    }
    if (outcome && study.kind == StudyKind::Measure) {
        group.title += fmt::format(": {}", group.games.front().rows.size());
    }
    return group;
}

/// Where there is a goal, wins are never averaged with losses.
std::vector<Group> groupsOf(const Study& study, const Sides& sides) {
    std::vector<Metric> outcomes;
    std::vector<Metric> others;
    playtest::Setup setup = sides.front().arm->setup;
    setup.hasGoal =
        std::ranges::any_of(sides, [](const Side& side) { return side.arm->setup.hasGoal; });
    for (const Metric metric : metricsOf(setup)) {
        const bool isRepeated =
            metric == Metric::DeathLevel || (setup.hasGoal && metric == Metric::Duration);
        if (!isPoints(metric) && !isRepeated) {
            (isOutcome(metric) ? outcomes : others).push_back(metric);
        }
    }
    // A braced list would copy every game's row.
    std::vector<Group> groups;
    if (!setup.hasGoal) {
        groups.push_back(groupOf(study, sides, "Figures", others, std::nullopt));
        return groups;
    }
    groups.push_back(groupOf(study, sides, "The goal", outcomes, std::nullopt));
    groups.push_back(groupOf(study, sides, "Games won", others, Outcome::Won));
    groups.push_back(groupOf(study, sides, "Games lost", others, Outcome::Lost));
    return groups;
}

Cell estimateCell(Metric metric, const Distribution& seen, playtest::Statistic statistic) {
    return seen.games > 0 ? Cell{toText(metric, seen.of(statistic))} : Cell{"–", Tone::Dim};
}

std::vector<Cell> measureCells(Metric metric, std::span<const Distribution> seen) {
    const Distribution& now = seen.front();
    std::vector<Cell> cells = {estimateCell(metric, now, playtest::Statistic::Median),
                               {now.games > 0 ? intervalText(metric, now.median) : "", Tone::Dim}};
    if (seen.size() > 1) {
        cells.push_back(estimateCell(metric, seen.back(), playtest::Statistic::Median));
    } else if (metric != Metric::WinRate) {
        cells.push_back({fmt::format("{} ± {}", toText(metric, now.mean),
                                     toText(metric, now.mean.high - now.mean.value))});
        cells.push_back(
            {intervalText(metric, {.low = now.lowTenth, .high = now.highTenth}), Tone::Dim});
    }
    return cells;
}

void addChangeCells(std::vector<Cell>& cells, Metric metric, const playtest::Difference& change) {
    if (change.pairs == 0) {
        return;
    }
    const Tone tone = change.isClear() ? Tone::Strong : Tone::Dim;
    const char* direction = change.mean.value > 0 ? "higher" : "lower";
    cells.push_back({fmt::format("{} ± {}", changeText(metric, change.mean.value),
                                 toText(metric, change.mean.high - change.mean.value)),
                     tone});
    cells.push_back({change.isClear() ? direction : "not clearly different", tone});
}

std::vector<Cell> figureCells(StudyKind kind, const Group& group, Metric metric,
                              std::span<const Distribution> seen) {
    if (kind == StudyKind::Measure) {
        return measureCells(metric, seen);
    }
    std::vector<Cell> cells;
    for (const Distribution& side : seen) {
        cells.push_back(estimateCell(metric, side, playtest::Statistic::Mean));
        if (kind == StudyKind::People && side.games > 0 && side.mean.hasInterval()) {
            const playtest::Estimate mean{side.mean.value, std::max(side.mean.low, 0.0),
                                          side.mean.high};
            cells.back().text = withInterval(metric, mean);
        }
    }
    if (kind == StudyKind::Compare) {
        addChangeCells(cells, metric,
                       differenceIn(metric, group.games[0].rows, group.games[1].rows));
    }
    return cells;
}

std::vector<std::string> figureColumns(StudyKind kind, const Sides& sides) {
    if (kind == StudyKind::Compare) {
        return {"Mean of A", "Mean of B", "B − A", "B is"};
    }
    if (kind == StudyKind::Measure) {
        return sides.size() > 1
                   ? std::vector<std::string>{"Median", "95% interval", "Before"}
                   : std::vector<std::string>{"Median", "95% interval", "Mean", "Middle 80%"};
    }
    std::vector<std::string> names;
    for (const Side& side : sides) {
        names.push_back(side.name);
    }
    return names;
}

Table figuresTable(const Study& study, const Sides& sides, const Group& group) {
    Table table{.title = group.title,
                .corner = study.kind == StudyKind::People ? "Mean (95% interval)" : "",
                .columns = figureColumns(study.kind, sides)};
    for (const Metric metric : group.metrics) {
        std::vector<Distribution> seen;
        for (const Selection& games : group.games) {
            seen.push_back(distributionOf(games.rows, metric, games.people));
        }
        const auto isWorthShowing = [&](const Distribution& side) {
            return side.games > 0 &&
                   (side.max > 0 || metric <= Metric::Pieces || metric == Metric::WinRate);
        };
        if (std::ranges::any_of(seen, isWorthShowing)) {
            table.rows.push_back({labelOf(metric, sides.front().arm->setup),
                                  figureCells(study.kind, group, metric, seen),
                                  ShowFigure{metric}});
        }
    }
    return table;
}

Row pointsRow(const Study& study, std::span<const playtest::PointShare> ofSides) {
    const playtest::PointShare& first = ofSides.front();
    Row row{.label = capitalised(first.label), .link = ShowFigure{first.metric}};
    if (ofSides.size() == 1) {
        row.bar = first.share;
        row.cells = {
            {percentText(first.share)},
            {toText(Metric::Score, first.perGame)},
            {first.timesPerGame ? toText(Metric::Pieces, *first.timesPerGame) : "", Tone::Dim}};
        return row;
    }
    for (const playtest::PointShare& side : ofSides) {
        row.cells.push_back(
            {fmt::format("{} ({})", toText(Metric::Score, side.perGame), percentText(side.share))});
    }
    if (study.kind == StudyKind::Compare) {
        addChangeCells(row.cells, first.metric,
                       differenceIn(first.metric, study.arms[0].rows, study.arms[1].rows));
    }
    return row;
}

Table pointsTable(const Study& study, const Sides& sides) {
    Table table{.title = "Where the points came from",
                .columns = {"Share", "Points a game", "Times a game"}};
    if (sides.size() > 1) {
        table.corner = "Points a game";
        table.columns =
            figureColumns(study.kind == StudyKind::Compare ? study.kind : StudyKind::People, sides);
    }
    std::vector<std::vector<playtest::PointShare>> bySource;
    for (const Side& side : sides) {
        const std::vector<playtest::PointShare> shares =
            pointSharesOf(side.arm->rows, side.arm->setup);
        if (shares.empty()) {
            return table;
        }
        bySource.resize(shares.size());
        for (std::size_t source = 0; source < shares.size(); ++source) {
            bySource[source].push_back(shares[source]);
        }
    }
    for (const std::vector<playtest::PointShare>& source : bySource) {
        if (std::ranges::any_of(source, [](const auto& side) { return side.perGame > 0; })) {
            table.rows.push_back(pointsRow(study, source));
        }
    }
    return table;
}

Table endingsTable(const Study& study, const Sides& sides) {
    Table table{.title = "How they ended", .columns = {"Games", "Share (95% interval)"}};
    std::vector<blocks::Ending> endings;
    std::vector<std::vector<playtest::EndingCount>> counts;
    for (const Side& side : sides) {
        for (const playtest::EndingCount& count :
             counts.emplace_back(endingsOf(side.arm->rows, side.arm->people))) {
            if (std::ranges::count(endings, count.ending) == 0) {
                endings.push_back(count.ending);
            }
        }
    }
    for (const blocks::Ending ending : endings) {
        const bool isGiveUp = ending == blocks::Ending::None && study.kind == StudyKind::People;
        Row& row = table.rows.emplace_back();
        row.label = isGiveUp ? "Given up, or stopped at the cap" : labelOf(ending, study.setup);
        row.link = sides.front().list({.metric = study.target.metric, .ending = ending});
        for (const std::vector<playtest::EndingCount>& side : counts) {
            const auto found = std::ranges::find(side, ending, &playtest::EndingCount::ending);
            if (found != side.end() && sides.size() == 1) {
                row.cells.push_back({std::to_string(found->games)});
                row.bar = found->share.value;
            }
            row.cells.push_back(found != side.end()
                                    ? Cell{withInterval(Metric::WinRate, found->share)}
                                    : Cell{"none", Tone::Dim});
        }
    }
    if (sides.size() > 1) {
        table.columns = figureColumns(StudyKind::People, sides);
    }
    return table;
}

bool isEmpty(const Section& section) {
    const auto* table = std::get_if<Table>(&section);
    return table != nullptr ? table->rows.empty() : std::get<Chart>(section).series.empty();
}

}  // namespace

std::vector<Table> briefOn(const Study& study, const Study* earlier) {
    const Sides sides = sidesOf(study, earlier);
    std::vector<std::string> columns = figureColumns(StudyKind::People, sides);
    Table figures{.corner = "Median", .columns = columns};
    const std::vector<Metric> chief =
        study.setup.hasGoal
            ? std::vector{Metric::WinRate, Metric::TimeToWin, Metric::TimeToLose, Metric::Pace}
            : std::vector{Metric::Duration, Metric::Score, Metric::Lines, Metric::Pace,
                          Metric::FruitLeft};
    for (const Metric metric : metricsOf(study.setup)) {
        if (std::ranges::count(chief, metric) > 0) {
            Row& row = figures.rows.emplace_back(
                Row{labelOf(metric, study.setup), {}, ShowFigure{metric}});
            for (const Side& side : sides) {
                row.cells.push_back(estimateCell(metric, distributionOf(side.arm->rows, metric),
                                                 playtest::Statistic::Median));
            }
        }
    }
    constexpr double kLeastShare = 0.03;
    Table points{.corner = "Points from", .columns = columns};
    const std::vector<playtest::PointShare> now =
        pointSharesOf(sides.front().arm->rows, study.setup);
    const std::vector<playtest::PointShare> before =
        pointSharesOf(sides.back().arm->rows, study.setup);
    for (std::size_t i = 0; i < now.size(); ++i) {
        if (std::max(now[i].share, before[i].share) >= kLeastShare) {
            points.rows.push_back({capitalised(now[i].label),
                                   {{percentText(now[i].share)}, {percentText(before[i].share)}},
                                   ShowFigure{now[i].metric},
                                   now[i].share});
            points.rows.back().cells.resize(sides.size());
        }
    }
    return {figures, points};
}

std::vector<Section> sideBySide(const Study& study, const Study* earlier) {
    const Sides sides = sidesOf(study, earlier);
    std::vector<Section> sections;
    for (const Group& group : groupsOf(study, sides)) {
        sections.emplace_back(figuresTable(study, sides, group));
    }
    sections.emplace_back(pointsTable(study, sides));
    sections.emplace_back(endingsTable(study, sides));
    sections.emplace_back(survivalChart(sides));
    if (study.kind != StudyKind::Compare) {
        const Metric metric = study.target.metric;
        const Metric ofWins = study.setup.player.placesAtOnce ? Metric::Pieces : Metric::TimeToWin;
        sections.emplace_back(
            histogramChart(sides.front(), metric == Metric::WinRate ? ofWins : metric));
    }
    sections.emplace_back(trendChart(sides));
    sections.emplace_back(deathsChart(sides));
    std::erase_if(sections, isEmpty);
    return sections;
}

}  // namespace minolab::lab
