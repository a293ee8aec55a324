#include "panels/blocks/lab/batch_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <string>

#include "base/text.hpp"
#include "model/paint_media.hpp"
#include "panels/blocks/lab/charts.hpp"
#include "widgets/controls.hpp"
#include "widgets/figure_table.hpp"
#include "widgets/landmarks.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

using playtest::Metric;

std::string spreadText(Metric metric, const playtest::Distribution& seen) {
    return fmt::format(
        "Mean: {} (95% interval {})\nMiddle 80% of games: {}\nAll games: {}\n\n"
        "Click to plot and list the games by this.",
        toText(metric, seen.mean), intervalText(metric, seen.mean),
        intervalText(metric, {.low = seen.lowTenth, .high = seen.highTenth}),
        intervalText(metric, {.low = seen.min, .high = seen.max}));
}

std::string cappedText(const Batch& batch) {
    return fmt::format("{}, {} stopped at the cap", counted(batch.summary.games, "game"),
                       batch.summary.capped == 0 ? "none" : std::to_string(batch.summary.capped));
}

Colour cappedColour(const Batch& batch) {
    return batch.summary.capped == 0 ? palette().dimText : palette().warning;
}

/// The seed whose game the second rules change most.
std::uint64_t mostChangedSeed(const BatchPair& comparison, Metric metric) {
    const playtest::Rows& first = comparison.first->results.rows;
    const playtest::Rows& second = comparison.second.results.rows;
    return std::ranges::max(second, {},
                            [&](const playtest::GameRow& row) {
                                return std::abs(valueOf(row, metric) -
                                                valueOf(first[row.seed - first[0].seed], metric));
                            })
        .seed;
}

}  // namespace

void BatchView::draw(const std::shared_ptr<const Batch>& batch, Actions& actions) {
    text(cappedText(*batch), cappedColour(*batch));
    tooltip("Where games were stopped at the cap, a figure marked ≥ would have been larger.");
    wanted_.metric = batch->trial.player.placesAtOnce && wanted_.metric == Metric::Duration
                         ? Metric::Lines
                         : wanted_.metric;
    drawFigures(*batch);
    if (const auto& before = lab_.before()) {
        drawSurvival(std::array{Series{before.get(), "before", palette().dimText},
                                Series{batch.get(), "now", palette().accent}});
    } else {
        drawSurvival(std::array{Series{batch.get(), "", palette().accent}});
    }
    if (wanted_.batch != batch || wanted_.metric != listed_.metric) {
        wanted_ = {batch, wanted_.metric};
    }
    if (const auto bin = drawHistogram(*batch, wanted_.metric, wanted_.bin)) {
        wanted_.bin = bin == wanted_.bin ? std::nullopt : bin;
    }
    drawEndings(*batch);
    listGames();
    drawGames(actions);
}

void BatchView::drawFigures(const Batch& batch) {
    const Batch* before = lab_.before().get();
    const std::span metrics = playtest::metricsFor(batch.trial.player);
    FigureTable table{.columns = {"Median", "95% interval", before != nullptr ? "Before" : "Mean"}};
    for (const playtest::MetricName& name : metrics) {
        const Metric metric = name.metric;
        const playtest::Distribution& seen = batch.summary.metrics[metric];
        const playtest::Estimate& last =
            before != nullptr ? before->summary.metrics[metric].median : seen.mean;
        table.rows.push_back({labelOf(metric, batch.results.setup),
                              {{toText(metric, seen.median)},
                               {intervalText(metric, seen.median), palette().dimText},
                               {toText(metric, last), palette().dimText}},
                              metric == wanted_.metric,
                              spreadText(metric, seen)});
    }
    if (const auto clicked = table.draw()) {
        wanted_.metric = metrics[*clicked].metric;
    }
}

void BatchView::drawEndings(const Batch& batch) {
    FigureTable table{.title = "How they ended", .columns = {"Share", "95% interval"}};
    for (const playtest::EndingCount& count : batch.summary.endings) {
        table.rows.push_back(
            {std::string(playtest::nameOf(count.ending).label),
             {{fmt::format("{:.1f}%", 100 * count.share.value)},
              {fmt::format("{:.1f} to {:.1f}", 100 * count.share.low, 100 * count.share.high),
               palette().dimText}},
             count.ending == wanted_.ending,
             counted(count.games, "game") + ". Click to list them."});
    }
    if (const auto clicked = table.draw()) {
        const blocks::Ending ending = batch.summary.endings[*clicked].ending;
        wanted_.ending = ending == wanted_.ending ? std::nullopt : std::optional(ending);
    }
}

void BatchView::listGames() {
    if (wanted_ == listed_) {
        return;
    }
    listed_ = wanted_;
    const auto valueOfGame = [this](const playtest::GameRow* row) {
        return valueOf(*row, listed_.metric);
    };
    const playtest::Histogram& histogram = listed_.batch->summary.metrics[listed_.metric].histogram;
    games_.clear();
    for (const playtest::GameRow& row : listed_.batch->results.rows) {
        const std::size_t bin = histogram.binOf(valueOfGame(&row));
        if (listed_.bin.value_or(bin) == bin && listed_.ending.value_or(row.ending) == row.ending) {
            games_.push_back(&row);
        }
    }
    std::ranges::stable_sort(games_, {}, valueOfGame);
}

void BatchView::drawGames(Actions& actions) {
    constexpr std::size_t kRowsShown = 8;
    heading(fmt::format("{}, by {}: click one to debug it", counted(std::ssize(games_), "game"),
                        nameOf(listed_.metric).key));
    const auto rows = static_cast<float>(std::clamp<std::size_t>(games_.size(), 1, kRowsShown));
    ImGui::BeginChild("Games", {0, rows * ImGui::GetTextLineHeightWithSpacing()});
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(games_.size()), ImGui::GetTextLineHeightWithSpacing());
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            const playtest::GameRow& row = *games_[i];
            const std::string detail =
                fmt::format("{}   {}", playtest::nameOf(row.ending).label,
                            toText(listed_.metric, valueOf(row, listed_.metric)));
            if (listRow(fmt::format("Seed {}", row.seed), row.seed == openedSeed_, detail)) {
                openedSeed_ = row.seed;
                actions.add([trial = listed_.batch->trial, seed = row.seed](Lab& lab) {
                    lab.openGame(trial, seed);
                });
            }
        }
    }
    ImGui::EndChild();
    mark("Game list");
}

void drawComparison(const BatchPair& comparison, Actions& actions) {
    const Batch& first = *comparison.first;
    const Batch& second = comparison.second;
    const std::array series = {Series{&first, "A", palette().warning},
                               Series{&second, "B", palette().accent}};
    for (const Series& side : series) {
        text(fmt::format("{}: {}", side.name, side.batch->results.setup.preset), side.colour);
        text(cappedText(*side.batch), cappedColour(*side.batch));
    }
    if (second.summary.games == 0) {
        if (first.summary.games > 0) {
            drawSurvival(std::span(series).first(1));
        }
        return;
    }
    const bool areSame = first.results.setup.fingerprint == second.results.setup.fingerprint;
    if (areSame) {
        text("A and B are the same rules. Edit a rule, or choose something else to compare with.");
    }
    FigureTable table{.title = "Mean", .columns = {"A", "B", "B − A", "±"}};
    for (const playtest::MetricName& name : playtest::metricsFor(second.trial.player)) {
        const Metric metric = name.metric;
        const playtest::Difference& change = comparison.differences[metric];
        table.rows.push_back(
            {labelOf(metric, second.results.setup),
             {{toText(metric, first.summary.metrics[metric].mean)},
              {toText(metric, second.summary.metrics[metric].mean)},
              {changeText(metric, change.mean.value),
               change.isClear() ? palette().accent : palette().dimText},
              {toText(metric, change.mean.high - change.mean.value), palette().dimText}},
             false,
             fmt::format("B is higher on {} and lower on {}. {}", counted(change.higher, "seed"),
                         change.lower,
                         change.isClear() ? "The difference is clear, at 95% confidence."
                                          : "The difference may be luck.")});
    }
    table.draw();
    dimText("Both play the same seeds. A grey difference may be luck.");
    drawSurvival(series);
    if (areSame) {
        return;
    }

    const std::uint64_t seed =
        mostChangedSeed(comparison, playtest::lengthMetricFor(second.trial.player));
    label(fmt::format("Seed {} differs most:", seed));
    for (const Series& side : series) {
        const std::string words = "Open " + side.name;
        sameLineIfFits(words);
        if (button(words, "Open this game in the debugger")) {
            actions.add([trial = side.batch->trial, seed](Lab& lab) { lab.openGame(trial, seed); });
        }
    }
}

}  // namespace minolab::editor
