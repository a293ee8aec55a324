#include "app/view_commands.hpp"

#include <fmt/format.h>

#include <string>
#include <vector>

#include "model/keys.hpp"
#include "model/open_file.hpp"
#include "model/session.hpp"
#include "panels/command_names.hpp"
#include "widgets/controls.hpp"
#include "widgets/fields.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

void drawArrangement(const Layout& layout, Actions& actions) {
    const std::vector<std::string> panes(kPaneNames.begin(), kPaneNames.end());
    dimText("You can also drag a tab to another pane, or right-click it.");
    if (!ImGui::BeginTable("Panels", 2, ImGuiTableFlags_SizingStretchSame)) {
        return;
    }
    for (const Layout::Entry& entry : layout.panels()) {
        ImGui::TableNextColumn();
        fieldLabel(entry.name, {}, em(0.6F));
        if (const auto picked =
                choice("Pane of " + entry.name, panes[indexOf(layout.paneOf(entry.name))], panes)) {
            actions.add([name = entry.name, pane = static_cast<Pane>(*picked)](Layout& changed) {
                changed.move(name, pane);
            });
        }
    }
    ImGui::EndTable();
}

Modal arrangeDialog(const Layout& layout, Modals& modals) {
    const auto draw = [&layout, &modals](bool /*appearing*/, Actions& actions) {
        drawArrangement(layout, actions);
        if (button("Done", {}, {.emphasis = Emphasis::Primary, .width = em(6)})) {
            actions.add(modals.close());
        }
        ImGui::SameLine();
        if (button("Reset this workspace")) {
            actions.add([](Layout& changed) { changed.reset(); });
        }
    };
    return {
        fmt::format("Panels of the {} workspace", kWorkspaceNames.at(indexOf(layout.workspace()))),
        38, draw};
}

}  // namespace

Action enterWorkspace(Workspace workspace) {
    return [workspace](Layout& layout, OpenFile& file) {
        layout.switchTo(workspace);
        if (workspace == Workspace::Paint) {
            file.visit([](auto& sandbox) { sandbox.session.setMode(Mode::EditingStart); });
        }
    };
}

void addWorkspaceCommands(Commands& commands, const Layout& layout, Modals& modals) {
    for (std::size_t i = 0; i < kWorkspaceNames.size(); ++i) {
        const auto workspace = static_cast<Workspace>(i);
        commands.push_back(
            {.menu = Menu::View,
             .label = command_name::workspace(workspace),
             .shortcut = ctrl(static_cast<char>('1' + i)),
             .run = enterWorkspace(workspace),
             .checked = [&layout, workspace] { return layout.workspace() == workspace; }});
    }
    commands.push_back({Menu::View, "Arrange the panels…", {}, [&] {
                            modals.show(arrangeDialog(layout, modals));
                        }});
    commands.push_back(
        {Menu::View, "Reset this workspace", {}, [](Layout& changed) { changed.reset(); }});
}

}  // namespace minolab::editor
