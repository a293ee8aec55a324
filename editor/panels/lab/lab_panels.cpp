#include "panels/lab/lab_panels.hpp"

#include <fmt/format.h>

#include <string>

#include "base/text.hpp"
#include "model/lab/autoplay.hpp"
#include "panels/command_names.hpp"
#include "panels/lab/fields.hpp"
#include "panels/lab/modes.hpp"
#include "panels/lab/results.hpp"
#include "panels/lab/train_section.hpp"
#include "widgets/controls.hpp"

namespace minolab::editor {
namespace {

void drawModes(LabChoices& choices) {
    const auto drawLine = [&](std::span<const LabModeName> names) {
        const float width = shareOfLine(static_cast<int>(names.size()));
        for (const LabModeName& name : names) {
            if (&name != names.data()) {
                ImGui::SameLine();
            }
            if (toggleButton(name.label, name.mode == choices.mode, name.question, width)) {
                choices.mode = name.mode;
                ui().refusal = {};
            }
        }
    };
    drawLine(std::span(kLabModes).first(4));
    drawLine(std::span(kLabModes).subspan(4));
}

void drawRunRow(const Lab& lab, Actions& actions) {
    const LabMode mode = lab.choices.mode;
    const Lab::Inquiry& asked = lab.inquiry(mode);
    if (asked.job().running()) {
        if (button("Stop", "Keep what has been played so far", {.name = "Lab stop"})) {
            actions.add([mode](Lab& running) { running.cancel(mode); });
        }
        ImGui::SameLine();
        gauge(fmt::format("Playing on all cores: {:.0f}%", 100 * asked.job().fraction()),
              asked.job().fraction());
        return;
    }
    if (const std::string obstacle = lab.obstacleTo(mode); !obstacle.empty()) {
        text(obstacle, palette().warning);
        return;
    }
    const std::string games = counted(lab.setup().seeds(mode).count, "game");
    const bool isDone = asked.answer() && !lab.isStale(mode);
    const std::string verb = nameOf(mode).verb;
    const std::string words =
        mode == LabMode::Measure ? "Play " + games : fmt::format("{}: {} each", verb, games);
    if (button(mode == LabMode::People ? verb : words, withKey("Run", command_name::kRunLab),
               {.emphasis = isDone ? Emphasis::Plain : Emphasis::Primary,
                .width = kFullWidth,
                .name = "Lab run"})) {
        actions.add([mode](Lab& idle) { idle.run(mode); });
    }
}

void drawLabExport(const Lab& lab, Actions& actions) {
    using lab::ExportFormat;
    const std::shared_ptr<const LabAnswer>& answer = lab.inquiry(lab.choices.mode).answer();
    if (!answer || answer->study.arms.empty()) {
        return;
    }
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    if (const auto picked =
            choice("Lab export", "Save a report, or export",
                   {"Report as a web page", "Every game as CSV", "Every game as JSON"})) {
        const ExportFormat format =
            std::array{ExportFormat::Html, ExportFormat::Csv, ExportFormat::Json}.at(*picked);
        actions.add(
            [answer, format](LabActions& labActions) { labActions.exportAnswer(answer, format); });
    }
}

void drawPlaytestPanel(const Lab& lab, const OpenFile& file, const Library& library,
                       Actions& actions) {
    LabChoices choices = lab.choices;
    drawPlayerChoice(lab, file, choices, actions);
    ImGui::Separator();
    drawModes(choices);
    drawQuestionFields(lab, library, choices, actions);
    Actions afterChoices;
    drawRunRow(lab, afterChoices);
    if (lab.choices.mode <= LabMode::Compare) {
        checkbox("Follow edits", choices.followsEdits, "Play again whenever a rule changes");
    }
    drawLabExport(lab, actions);
    drawLabSettings(lab, choices, actions);
    if (choices != lab.choices) {
        actions.add([choices](Lab& changed) { changed.choices = choices; });
    }
    // The click that runs it may also have ended the typing of a value.
    for (Action& action : afterChoices.take()) {
        actions.add(std::move(action));
    }
}

void addLabCommands(Commands& commands, const OpenFile& file) {
    const auto run = [](Lab& lab, Layout& layout) {
        layout.show(panel::kLabResults);
        lab.run(lab.choices.mode);
    };
    const auto addPeople = [](LabActions& labActions) {
        labActions.choosePeople(LabActions::Take::File);
    };
    commands.insert(commands.end(),
                    {{.menu = Menu::Play,
                      .label = command_name::kRunLab,
                      .shortcut = {Key::F6},
                      .run = run,
                      .startsGroup = true},
                     {Menu::Play, "Read testers' games…", {}, addPeople},
                     {Menu::Play, command_name::kWatchPlayer, shifted({Key::F7}), watchPlayer()},
                     {.menu = Menu::Play,
                      .label = command_name::kLetPlayerTakeOver,
                      .shortcut = {Key::F7},
                      .run = swapWithPlayer(),
                      .checked = [&file] { return isPiloted(file); }}});
}

}  // namespace

void addLabPanels(GameUi& game, const Lab& lab, const OpenFile& file, const Library& library) {
    auto& results = game.make<LabResults>(lab);
    auto& training = game.make<TrainSection>(lab, file);
    const auto inLab = [](Pane pane) { return std::vector<Home>{{Workspace::Lab, pane}}; };
    game.panels.insert(game.panels.begin(),
                       {{panel::kLabFigures,
                         {{Workspace::Tune, Pane::Right}},
                         [&](Actions& actions) { results.drawFigures(actions); }},
                        {"Play-test", inLab(Pane::Left),
                         [&](Actions& actions) {
                             drawPlaytestPanel(lab, file, library, actions);
                             training.draw(actions);
                         }},
                        {panel::kLabResults, inLab(Pane::Centre),
                         [&](Actions& actions) { results.drawReport(actions); }},
                        {panel::kLabGames, inLab(Pane::LowerRight),
                         [&](Actions& actions) { results.drawGames(actions); }}});
    game.updates.emplace_back(
        [](Lab& running, KeptGames& kept, const Layout& layout, const FrameTime& time) {
            running.update(time.seconds, layout.isShown(panel::kLabFigures));
            kept.update();
            ui().animating = ui().animating || running.willRefresh(LabMode::Measure) ||
                             running.willRefresh(LabMode::Compare);
        });
    addLabCommands(game.commands, file);
}

}  // namespace minolab::editor
