#include "panels/blocks/lab/lab_panel.hpp"

#include <fmt/format.h>

#include <array>
#include <string>

#include "base/text.hpp"
#include "model/keys.hpp"
#include "model/lab/answers.hpp"
#include "model/lab/autoplay.hpp"
#include "model/layout.hpp"
#include "panels/blocks/lab/batch_view.hpp"
#include "panels/blocks/lab/setup_fields.hpp"
#include "widgets/controls.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

struct LabModeName {
    LabMode mode;
    const char* label;
    const char* verb;
    const char* purpose;
};

/// In the order of the enumerators.
constexpr std::array<LabModeName, 4> kLabModes = {{
    {LabMode::Measure, "Measure", "Play",
     "The player plays these rules many times. You see how long the games last and how they end, "
     "and can open any of them. The figures then follow your edits, in any workspace."},
    {LabMode::Compare, "Compare", "Compare",
     "The player plays these rules and others on the same seeds, which shows even a small "
     "difference."},
    {LabMode::Sweep, "Sweep", "Sweep",
     "The player plays at several values of one rule, and a plot shows how much it matters."},
    {LabMode::Tune, "Tune", "Find the value",
     "Choose a rule and an aim, such as a median game of three minutes. The Lab finds the value "
     "that meets it."},
}};

const LabModeName& nameOf(LabMode mode) {
    return kLabModes.at(static_cast<std::size_t>(mode));
}

void drawModes(LabChoices& choices) {
    const float width = shareOfLine(kLabModes.size());
    for (const LabModeName& name : kLabModes) {
        const bool isChosen = name.mode == choices.mode;
        if (toggleButton(name.label, isChosen, isChosen ? "" : name.purpose, width)) {
            choices.mode = name.mode;
            ui().refusal = {};
        }
        ImGui::SameLine();
    }
    ImGui::NewLine();
}

void drawLabExport(Actions& actions) {
    sameLineIfFits("Export    …");
    ImGui::SetNextItemWidth(em(5.6F));
    if (const auto picked =
            choice("Lab export", "Export", {"Every game as CSV", "Every game as JSON"})) {
        actions.add([format = *picked == 0 ? ExportFormat::Csv : ExportFormat::Json](Lab& lab) {
            lab.exportAnswer(format);
        });
    }
}

}  // namespace

const Job& LabPanels::job() const {
    return lab_.visit([](const auto& asked) -> const Job& { return asked.job(); });
}

bool LabPanels::hasAnswer() const {
    return lab_.visit([](const auto& asked) { return asked.answer() != nullptr; });
}

void LabPanels::drawSetup(Actions& actions) {
    LabChoices choices = lab_.choices;
    drawPlayerFields(lab_, sandbox_, choices, actions);
    drawModes(choices);
    drawQuestionFields(lab_, library_, choices, actions);
    drawRunRow(choices, actions);
    if (choices != lab_.choices) {
        actions.add([choices](Lab& lab) { lab.choices = choices; });
    }
}

void LabPanels::drawRunRow(LabChoices& choices, Actions& actions) {
    const LabMode chosen = lab_.choices.mode;
    if (job().running()) {
        if (button("Stop", "Keep what has been played so far", {.name = "Lab stop"})) {
            actions.add([](Lab& lab) { lab.cancel(); });
        }
        ImGui::SameLine();
        gauge(fmt::format("Playing on all cores: {:.0f}%", 100 * job().fraction()),
              job().fraction());
        return;
    }
    const std::string games = counted(lab_.choices.seeds.count, "game");
    const bool canRun = chosen != LabMode::Tune || !lab_.dial().hasOptions();
    const bool isDone = hasAnswer() && !lab_.isStale();
    if (button(chosen == LabMode::Measure ? "Play " + games : nameOf(chosen).verb,
               chosen == LabMode::Measure ? "Measure these rules (F6)" : games + " each (F6)",
               {.enabled = canRun,
                .emphasis = isDone ? Emphasis::Plain : Emphasis::Primary,
                .name = "Lab run"})) {
        actions.add([](Lab& lab) { lab.run(); });
    }
    ImGui::SameLine();
    if (chosen == LabMode::Measure || chosen == LabMode::Compare) {
        checkbox("Follow edits", choices.followsEdits, "Play again whenever a rule changes");
    } else {
        label(games + " a value", palette().dimText);
    }
    if (hasAnswer()) {
        drawLabExport(actions);
    }
}

void LabPanels::drawResults(Actions& actions) {
    if (!hasAnswer()) {
        dimText(nameOf(lab_.choices.mode).purpose);
        return;
    }
    if (lab_.isStale() && !job().running() && !lab_.willRefresh()) {
        text("Out of date: the rules or the question have changed.", palette().warning);
    }
    if (lab_.choices.mode == LabMode::Compare) {
        drawComparison(*lab_.comparing().answer(), actions);
    } else if (lab_.choices.mode != LabMode::Measure) {
        explorationView_.draw(lab_.exploring().answer(), actions);
    } else if (lab_.measuring().answer()->summary.games > 0) {
        batchView_.draw(lab_.measuring().answer(), actions);
    } else {
        dimText("It was stopped before any game had ended.");
    }
}

void LabPanels::drawFigures(Actions& actions) {
    const std::string headline = lab_.headline();
    if (!headline.empty()) {
        text(headline);
        gauge(job().running() ? "Playing…" : "Up to date", job().fraction());
        return;
    }
    dimText("A simulated player plays these rules many times, and again after each edit.");
    if (button("Measure these rules", {}, {.emphasis = Emphasis::Primary, .width = kFullWidth})) {
        actions.add([](Lab& lab) {
            lab.choices.mode = LabMode::Measure;
            lab.choices.followsEdits = true;
            lab.run();
        });
    }
}

void LabPanels::addCommands(Commands& commands) const {
    const auto run = [](Lab& lab, Layout& layout) {
        layout.show(panel::kLab);
        lab.run();
    };
    commands.insert(commands.end(),
                    {{.menu = Menu::Play,
                      .label = "Run the Lab's play-test",
                      .shortcut = {Key::F6},
                      .run = run,
                      .startsGroup = true},
                     {Menu::Play, "Watch the Lab's player", shifted({Key::F7}), watchPlayer()},
                     {.menu = Menu::Play,
                      .label = "Let the Lab's player take over",
                      .shortcut = {Key::F7},
                      .run = swapWithPlayer(),
                      .checked = [this] { return sandbox_.playback.pilot != nullptr; }}});
}

}  // namespace minolab::editor
