#include "app/bars.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "app/view_commands.hpp"
#include "model/keys.hpp"
#include "model/workspace.hpp"
#include "panels/command.hpp"
#include "panels/command_names.hpp"
#include "panels/keyboard.hpp"
#include "widgets/controls.hpp"
#include "widgets/fonts.hpp"
#include "widgets/landmarks.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

bool beginMenu(const char* name, bool enabled = true) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    mark(fmt::format("Menu {}", name), {corner.x, corner.y, em(1.5F), ImGui::GetTextLineHeight()});
    return ImGui::BeginMenu(name, enabled);
}

void drawRecentFiles(const Preferences& preferences, Actions& actions) {
    if (!beginMenu("Open recent", !preferences.recentFiles.empty())) {
        return;
    }
    ImGui::Dummy({em(18), 0});
    for (const std::string& path : preferences.recentFiles) {
        const IdScope id(path);
        if (listRow(io::toText(io::pathFrom(path).filename()), false)) {
            actions.open(path);
        }
        tooltip(path);
    }
    ImGui::EndMenu();
}

void drawMenu(Menu menu, const Commands& commands, const Preferences& preferences,
              Actions& actions) {
    if (std::ranges::count(commands, menu, &Command::menu) == 0 ||
        !beginMenu(kMenuNames[static_cast<std::size_t>(menu)])) {
        return;
    }
    if (ui().escapePressed) {
        ImGui::CloseCurrentPopup();
    }
    bool first = true;
    for (const Command& command : commands) {
        if (command.menu != menu) {
            continue;
        }
        if (!std::exchange(first, false) && command.startsGroup) {
            ImGui::Separator();
        }
        if (ImGui::MenuItem(command.label.c_str(), toText(shortcutOf(command, preferences)).c_str(),
                            command.checked && command.checked(), command.isEnabled())) {
            actions.add(command.run);
        }
        mark("Command " + command.label);
        if (command.label == command_name::kOpen) {
            drawRecentFiles(preferences, actions);
        }
    }
    ImGui::EndMenu();
}

void drawWorkspaceButtons(Workspace current, Actions& actions) {
    constexpr std::array kPurposes = {
        "Change the rules as you play", "Paint the starting board, and make a puzzle of it",
        "Step through every collision test", "Measure rules with simulated players"};
    for (std::size_t i = 0; i < kWorkspaceNames.size(); ++i) {
        const auto workspace = static_cast<Workspace>(i);
        const std::string name = kWorkspaceNames.at(i);
        if (button(name, withKey(kPurposes.at(i), command_name::workspace(workspace)),
                   {.emphasis = workspace == current ? Emphasis::Primary : Emphasis::Plain,
                    .width = em(3.8F),
                    .name = "Workspace " + name})) {
            actions.add(enterWorkspace(workspace));
        }
    }
}

void drawFileName(const OpenFile& file) {
    const bool unsaved = file.hasUnsavedEdits();
    const FontScope bold(Font::Bold);
    const float room = ImGui::GetContentRegionAvail().x - em(2);
    const std::string shown = ellipsised(file.name(), room) + (unsaved ? " •" : "");
    ImGui::SetCursorPosX(ImGui::GetWindowWidth() - textWidth(shown) - em(0.7F));
    label(shown, unsaved ? palette().warning : palette().text);
    const io::Source& source = file.source();
    tooltip(fmt::format("{}{}", source.path ? source.name : "Not in a file of yours yet",
                        unsaved ? withKey("\nIt has unsaved changes", command_name::kSave) : ""));
}

}  // namespace

void drawMenuBar(const GameUi& game, const OpenFile& file, const Preferences& preferences,
                 Actions& actions) {
    if (!ImGui::BeginMenuBar()) {
        return;
    }
    for (std::size_t i = 0; i < kMenuNames.size(); ++i) {
        drawMenu(static_cast<Menu>(i), game.commands, preferences, actions);
    }
    ImGui::Dummy({em(), 0});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.2F), ImGui::GetStyle().ItemSpacing.y});
    drawWorkspaceButtons(preferences.workspace, actions);
    ImGui::Dummy({em(), 0});
    game.toolbar(actions);
    ImGui::PopStyleVar();
    drawFileName(file);
    ImGui::EndMenuBar();
}

void drawStatusBar(const Jobs& allJobs, const std::string& status, Actions& actions) {
    const float width = ImGui::GetContentRegionAvail().x;
    const auto& jobs = allJobs.running();
    const auto job = std::ranges::find_if(jobs, [](const auto& state) {
        return !state->label.empty() && !state->progress.cancelled();
    });
    const float jobWidth = job != jobs.end() ? em(22) : 0;
    const std::string hint = ellipsised(ui().pointerHint, width - jobWidth - em(4));
    const float hintWidth = std::max(em(14), textWidth(hint) + em());
    label(hint, palette().dimText);
    ImGui::SameLine(hintWidth);
    label(ellipsised(status, width - hintWidth - jobWidth));
    tooltip(status);
    if (job == jobs.end()) {
        return;
    }
    ImGui::SameLine(width - jobWidth + em());
    if (button("Cancel", {}, {.name = "Cancel job"})) {
        actions.add([state = *job] { state->progress.cancel(); });
    }
    ImGui::SameLine();
    gauge((*job)->label, (*job)->progress.fraction());
}

}  // namespace minolab::editor
