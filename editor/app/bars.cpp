#include "app/bars.hpp"

#include <fmt/format.h>

#include "app/keyboard.hpp"
#include "app/layout.hpp"
#include "widgets/controls.hpp"

namespace minolab::editor {
namespace {

bool beginMenu(const char* name, bool enabled = true) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    mark(fmt::format("Menu {}", name), {corner.x, corner.y, em(1.5F), ImGui::GetTextLineHeight()});
    return ImGui::BeginMenu(name, enabled);
}

void drawRecentFiles(Context& context) {
    if (!beginMenu("Open recent", !context.preferences.recentFiles.empty())) {
        return;
    }
    ImGui::Dummy({em(18), 0});
    for (const std::string& path : context.preferences.recentFiles) {
        const IdScope id(path);
        if (listRow(io::toText(io::pathFrom(path).filename()), false)) {
            context.files.open(path);
        }
        tooltip(path);
    }
    ImGui::EndMenu();
}

void drawMenu(Context& context, Menu menu, const std::vector<const Command*>& commands) {
    if (std::ranges::count(commands, menu, &Command::menu) == 0 ||
        !beginMenu(kMenuNames[static_cast<std::size_t>(menu)])) {
        return;
    }
    if (ui().escapePressed) {
        ImGui::CloseCurrentPopup();
    }
    bool first = true;
    for (const Command* command : commands) {
        if (command->menu != menu) {
            continue;
        }
        if (!std::exchange(first, false) && command->startsGroup) {
            ImGui::Separator();
        }
        if (ImGui::MenuItem(command->label.c_str(), toText(command->shortcut).c_str(),
                            command->checked && command->checked(), command->isEnabled())) {
            runCommand(context, *command);
        }
        mark("Command " + command->label);
        if (command->shortcut == ctrl('O')) {
            drawRecentFiles(context);
        }
    }
    ImGui::EndMenu();
}

void drawFileName(const Workspace& workspace) {
    const bool unsaved = workspace.hasUnsavedEdits();
    const FontScope bold(Font::Bold);
    const float room = ImGui::GetContentRegionAvail().x - em(2);
    const std::string shown = ellipsised(workspace.name(), room) + (unsaved ? " •" : "");
    ImGui::SetCursorPosX(ImGui::GetWindowWidth() - ImGui::CalcTextSize(shown.c_str()).x - em(0.7F));
    label(shown, unsaved ? palette().warning : palette().text);
    const io::Source& source = workspace.source();
    tooltip(fmt::format("{}{}", source.path ? source.name : "Not in a file of yours yet",
                        unsaved ? "\nIt has unsaved changes (Ctrl+S)." : ""));
}

}  // namespace

void drawMenuBar(Context& context, const Desk& desk, const std::vector<const Command*>& commands) {
    if (!ImGui::BeginMenuBar()) {
        return;
    }
    for (std::size_t i = 0; i < kMenuNames.size(); ++i) {
        drawMenu(context, static_cast<Menu>(i), commands);
    }
    ImGui::Dummy({em(), 0});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.2F), ImGui::GetStyle().ItemSpacing.y});
    desk.transport();
    ImGui::PopStyleVar();
    drawFileName(context.workspace);
    ImGui::EndMenuBar();
}

void drawStatusBar(Context& context) {
    const float width = ImGui::GetContentRegionAvail().x;
    const auto& jobs = context.jobs.running();
    const auto job = std::ranges::find_if(jobs, [](const auto& state) {
        return !state->label.empty() && !state->progress.cancelled();
    });
    const float jobWidth = job != jobs.end() ? em(22) : 0;
    const std::string hint = ellipsised(ui().pointerHint, width - jobWidth - em(4));
    const float hintWidth = std::max(em(14), ImGui::CalcTextSize(hint.c_str()).x + em());
    label(hint, palette().dimText);
    ImGui::SameLine(hintWidth);
    label(ellipsised(context.dialogs.status, width - hintWidth - jobWidth));
    tooltip(context.dialogs.status);
    if (job == jobs.end()) {
        return;
    }
    ImGui::SameLine(width - jobWidth + em());
    if (button("Cancel", {}, {.name = "Cancel job"})) {
        (*job)->progress.cancel();
    }
    ImGui::SameLine();
    gauge((*job)->label, (*job)->progress.fraction());
}

}  // namespace minolab::editor
