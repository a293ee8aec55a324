#include "panels/blocks/lab/exploration_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>

#include "base/text.hpp"
#include "panels/blocks/lab/charts.hpp"
#include "widgets/controls.hpp"
#include "widgets/figure_table.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {

void ExplorationView::draw(const std::shared_ptr<const Exploration>& exploration,
                           Actions& actions) {
    const playtest::Dial& dial = exploration->dial;
    const playtest::Tuning& tuning = exploration->tuning;
    if (shown_ != exploration) {
        shown_ = exploration;
        chosen_ = tuning.best ? std::optional(tuning.samples[*tuning.best].position) : std::nullopt;
    }
    if (exploration->target && !lab_.exploring().job().running()) {
        text(describe(tuning, dial, *exploration->target),
             tuning.verdict == playtest::Verdict::Met ? palette().good : palette().warning);
    }
    if (chosen_) {
        drawApply(dial, *chosen_, actions);
    } else if (!exploration->target && !tuning.samples.empty()) {
        label("Click a value to use it.", palette().dimText);
    }

    std::optional<double> present;
    if (!dial.scalesTable()) {
        present = dial.positionIn(lab_.trial());
    }
    const playtest::Target shown = exploration->target.value_or(lab_.choices.target);
    if (const auto clicked = drawResponse(*exploration, shown, present, chosen_)) {
        chosen_ = clicked;
    }
    if (!tuning.samples.empty()) {
        drawSamples(*exploration, shown);
    }
}

bool ExplorationView::isInUse(const playtest::Dial& dial, double position) const {
    return dial.valueIn(lab_.trial()) == dial.valueAt(position);
}

void ExplorationView::drawApply(const playtest::Dial& dial, double position, Actions& actions) {
    const bool inUse = isInUse(dial, position);
    const std::string value = dial.textAt(position);
    const std::string words = inUse ? fmt::format("{} is now {}", dial.rule().label, value)
                                    : fmt::format("Apply {} to “{}”", value, dial.rule().label);
    if (!button(words, {},
                {.enabled = !inUse,
                 .emphasis = Emphasis::Primary,
                 .width = kFullWidth,
                 .name = "Apply value"})) {
        return;
    }
    actions.add([dial, position](Lab& lab) { lab.setRule(dial.rule(), dial.valueAt(position)); });
    if (!dial.belongsToPlayer()) {
        actions.say(
            fmt::format("{} is now {}. Ctrl+S saves; Ctrl+Z undoes.", dial.rule().label, value));
    }
}

void ExplorationView::drawSamples(const Exploration& exploration, const playtest::Target& shown) {
    const playtest::Samples& samples = exploration.tuning.samples;
    FigureTable table{.title = "Value",
                      .columns = {capitalised(toText(shown.statistic)), "95% interval", "Capped"}};
    for (const playtest::Sample& sample : samples) {
        const playtest::Estimate& estimate = shown.in(sample.summary);
        FigureTable::Row row{exploration.dial.textAt(sample.position),
                             {{"not allowed", palette().bad}},
                             sample.position == chosen_,
                             sample.fault};
        if (sample.fault.empty()) {
            row.figures = {{toText(shown.metric, estimate)},
                           {intervalText(shown.metric, estimate), palette().dimText},
                           {std::to_string(sample.summary.capped), palette().dimText}};
        }
        table.rows.push_back(std::move(row));
    }
    if (const auto clicked = table.draw(); clicked && samples[*clicked].fault.empty()) {
        chosen_ = samples[*clicked].position;
    }
    const bool anyCapped = std::ranges::any_of(
        samples, [](const playtest::Sample& sample) { return sample.summary.capped > 0; });
    if (anyCapped && exploration.setup.cap.seconds < lab_.choices.cap.seconds) {
        dimText(fmt::format(
            "To save time, games are capped at {}. That leaves a median near the target as it is.",
            toText(playtest::Metric::Duration, exploration.setup.cap.seconds)));
    }
}

}  // namespace minolab::editor
