#include "app/help_dialogs.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "app/bars.hpp"
#include "model/action.hpp"
#include "model/keys.hpp"
#include "model/layout.hpp"
#include "model/open_file.hpp"
#include "model/session.hpp"
#include "model/storage.hpp"
#include "model/workspace.hpp"
#include "panels/keyboard.hpp"
#include "widgets/controls.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

struct Suggestion {
    const char* title;
    const char* how;
    Workspace workspace;
    Mode mode;
};

constexpr std::array<Suggestion, 3> kSuggestions = {{
    {"Tune the rules",
     "Play with the arrows and Space, and drag any slider as you go. The Lab then plays a "
     "thousand games to measure the change.",
     Workspace::Tune, Mode::Playing},
    {"Paint a puzzle",
     "Paint the starting board, and press Tab to play it. Ctrl+V takes a fumen or a board in text. "
     "Give it a goal, and the Solver proves that it can be won.",
     Workspace::Paint, Mode::EditingStart},
    {"Debug a collision",
     "Every game is recorded. Play, then step back or drag along the timeline, and the trace "
     "explains each test.",
     Workspace::Debug, Mode::Paused},
}};

struct Sample {
    const char* title;
    const char* what;
    const char* address;
};

constexpr std::array<Sample, 2> kSamples = {{
    {"First steps", "Twelve short levels that show what Minolab can do.", "first-steps"},
    {"Fruit Box", "The second game: drag over digits that add up to 10.", "fruit-box"},
}};

void drawKeyRow(std::string_view action, const std::string& keys) {
    ImGui::TableNextColumn();
    listRow(action, false, keys);
}

void drawKeyGroup(std::string_view title, const std::function<void()>& rows) {
    heading(title);
    const int columns = std::max(1, static_cast<int>(ImGui::GetContentRegionAvail().x / em(19)));
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {em(0.7F), 1});
    if (ImGui::BeginTable(std::string(title).c_str(), columns,
                          ImGuiTableFlags_BordersInnerV | ImGuiTableFlags_SizingStretchSame)) {
        rows();
        ImGui::EndTable();
    }
    ImGui::PopStyleVar();
}

}  // namespace

Modal welcomeDialog(Modals& modals) {
    const auto draw = [&modals](bool /*appearing*/, Actions& actions) {
        dimText("A sandbox and level editor for falling-block games. Three things to try:");
        for (const Suggestion& suggestion : kSuggestions) {
            ImGui::Spacing();
            if (button(suggestion.title, {}, {.emphasis = Emphasis::Primary, .width = em(9.5F)})) {
                actions.add([suggestion](Layout& layout, OpenFile& file, Storage& storage) {
                    layout.switchTo(suggestion.workspace);
                    if (suggestion.mode == Mode::EditingStart) {
                        storage.createNew({.kind = NewKind::Puzzle, .hasGravity = false});
                    } else {
                        file.visit(
                            [&](auto& sandbox) { sandbox.session.setMode(suggestion.mode); });
                    }
                });
                actions.add(modals.close());
            }
            ImGui::SameLine(0, em());
            text(suggestion.how);
        }
        ImGui::Spacing();
        ImGui::Separator();
        for (const Sample& sample : kSamples) {
            if (button(sample.title, {}, {.width = em(9.5F), .name = sample.address})) {
                actions.open(sample.address);
                actions.add(modals.close());
            }
            ImGui::SameLine(0, em());
            label(sample.what, palette().dimText);
        }
        if (button("Close", {}, {.width = em(9.5F)})) {
            actions.add(modals.close());
        }
        ImGui::SameLine(0, em());
        label("Ctrl+P finds any command or rule, and F1 lists the keys.", palette().dimText);
    };
    return {"Welcome to Minolab", 36, draw};
}

Modal keyListDialog(Modals& modals, const Commands& commands, const Preferences& preferences) {
    const auto draw = [&](bool /*appearing*/, Actions& actions) {
        drawKeyGroup("Falling blocks", [&] {
            for (const blocks::ButtonName& name : blocks::kButtons) {
                drawKeyRow(name.label, namesOfKeys(preferences.player.keysOf(name.button)));
            }
        });
        for (std::size_t menu = 0; menu < kMenuNames.size(); ++menu) {
            std::vector<const Command*> keyed;
            for (const Command& command : commands) {
                if (command.menu == static_cast<Menu>(menu) &&
                    shortcutOf(command, preferences).key != Key::None) {
                    keyed.push_back(&command);
                }
            }
            if (keyed.empty()) {
                continue;
            }
            drawKeyGroup(kMenuNames[menu], [&] {
                for (const Command* command : keyed) {
                    drawKeyRow(command->label, toText(shortcutOf(*command, preferences)));
                }
            });
        }
        if (button("Close", {}, {.width = em(6)})) {
            actions.add(modals.close());
        }
    };
    return {"Keys", 78, draw};
}

}  // namespace minolab::editor
