#include "app/sheets.hpp"

#include <fmt/format.h>

#include "app/bars.hpp"
#include "app/keyboard.hpp"
#include "app/layout.hpp"
#include "base/text.hpp"
#include "widgets/fields.hpp"

namespace minolab::editor {
namespace {

struct Suggestion {
    const char* title;
    const char* how;
    TabName tab;
    Mode mode;
};

constexpr std::array<Suggestion, 3> kSuggestions = {{
    {"Tune the rules",
     "Play with the arrows and Space, and drag any slider as you go. The Lab tab then plays a "
     "thousand games to measure the change.",
     TabName::Rules, Mode::Playing},
    {"Paint a puzzle",
     "Paint the starting board, and press Tab to play it. Ctrl+V takes a fumen or a board in text. "
     "Give it a goal, and the Solver tab proves that it can be won.",
     TabName::Level, Mode::EditingStart},
    {"Debug a collision",
     "Every game is recorded. Step with , and . or drag along the timeline, and the Debug tab "
     "explains each test.",
     TabName::Debug, Mode::Paused},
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

/// How many words of the search begin no word of the label, as "nes" in "blindness".
auto wordsMatchedInside(const std::string& label, std::string_view search) {
    return std::ranges::count_if(splitWords(search), [&](std::string_view word) {
        return !containsIgnoringCase(" " + label, fmt::format(" {}", word)) &&
               !containsIgnoringCase(label, fmt::format("({}", word));
    });
}

class CommandPalette {
public:
    CommandPalette(Context& context, Modals& modals, Commands entries)
        : context_(context), modals_(modals), entries_(std::move(entries)) {}

    void draw(bool appearing) {
        constexpr std::size_t kRows = 12;
        if (appearing || !ImGui::IsAnyItemActive()) {
            ImGui::SetKeyboardFocusHere();
        }
        ImGui::SetNextItemWidth(kFullWidth);
        if (const auto typed =
                textField("Command search", search_, Commit::AtEachKey, "Type a few letters")) {
            search_ = *typed;
            chosen_ = 0;
        }
        const std::vector<const Command*> found = matches();
        const std::size_t first = chosen_ >= kRows ? chosen_ + 1 - kRows : 0;
        for (std::size_t i = first; i < first + kRows; ++i) {
            const IdScope id(i);
            if (i >= found.size()) {
                dimText(i == 0 ? "Nothing has those words." : " ");
                continue;
            }
            listRow(found[i]->label, i == chosen_, toText(found[i]->shortcut));
            // On the press, since the search field takes the focus back before the release.
            if (ImGui::IsItemClicked()) {
                run(*found[i]);
            }
        }
    }

    void onKey(KeyEvent event) {
        const std::vector<const Command*> found = matches();
        if (found.empty()) {
            return;
        }
        if (event.meaning.key == Key::Down) {
            chosen_ = (chosen_ + 1) % found.size();
        } else if (event.meaning.key == Key::Up) {
            chosen_ = (chosen_ + found.size() - 1) % found.size();
        } else if (event.meaning.key == Key::Enter) {
            run(*found[chosen_]);
        }
    }

private:
    std::vector<const Command*> matches() const {
        std::vector<const Command*> found;
        for (const Command& entry : entries_) {
            if (matchesSearch(entry.label, search_)) {
                found.push_back(&entry);
            }
        }
        if (!trim(search_).empty()) {
            std::ranges::stable_sort(found, {}, [this](const Command* entry) {
                return std::pair(wordsMatchedInside(entry->label, search_), entry->label.size());
            });
        }
        return found;
    }

    void run(const Command& command) {
        context_.later([&modals = modals_] { modals.closeSheet(); });
        runCommand(context_, command);
    }

    Context& context_;
    Modals& modals_;
    Commands entries_;
    std::string search_;
    std::size_t chosen_ = 0;
};

void drawKeyRow(std::string_view action, const std::string& keys) {
    ImGui::TableNextColumn();
    listRow(action, false, keys);
}

void drawKeyGroup(std::string_view title, const Draw& rows) {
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

Sheet welcomeSheet(Context& context, Modals& modals) {
    const auto draw = [&context, &modals](bool /*appearing*/) {
        dimText("A sandbox and level editor for falling-block games. Three things to try:");
        for (const Suggestion& suggestion : kSuggestions) {
            ImGui::Spacing();
            if (button(suggestion.title, {}, {.emphasis = Emphasis::Primary, .width = em(9.5F)})) {
                context.showTab(suggestion.tab);
                context.workspace.visit(
                    [&](auto& sandbox) { sandbox.session.setMode(suggestion.mode); });
                modals.closeSheet();
            }
            ImGui::SameLine(0, em());
            text(suggestion.how);
        }
        ImGui::Spacing();
        ImGui::Separator();
        for (const Sample& sample : kSamples) {
            if (button(sample.title, {}, {.width = em(9.5F), .name = sample.address})) {
                context.files.open(sample.address);
                modals.closeSheet();
            }
            ImGui::SameLine(0, em());
            label(sample.what, palette().dimText);
        }
        if (button("Close", {}, {.width = em(9.5F)})) {
            modals.closeSheet();
        }
        ImGui::SameLine(0, em());
        label("Ctrl+P finds any command, and F1 lists the keys.", palette().dimText);
    };
    return {"Welcome to Minolab", 36, draw};
}

Sheet paletteSheet(Context& context, Modals& modals, const Desk& desk,
                   const std::vector<const Command*>& commands) {
    Commands entries;
    for (const Command* command : commands) {
        if (command->isEnabled()) {
            entries.push_back(*command);
            entries.back().label = fmt::format(
                "{}: {}", kMenuNames[static_cast<std::size_t>(command->menu)], command->label);
        }
    }
    for (const Tab& tab : desk.tabs) {
        entries.push_back({.label = "Show the " + labelOf(tab.name) + " tab",
                           .run = [&context, name = tab.name] { context.showTab(name); }});
    }
    for (const io::CatalogueEntry& entry : context.files.library()) {
        entries.push_back(
            {.label = "Open: " + (entry.path ? entry.name : entry.title),
             .run = [&context, address = entry.address()] { context.files.open(address); }});
    }
    const auto finder = std::make_shared<CommandPalette>(context, modals, std::move(entries));
    return {"Find a command", 30, [finder](bool appearing) { finder->draw(appearing); },
            [finder](KeyEvent event) { finder->onKey(event); }};
}

Sheet shortcutsSheet(Context& context, Modals& modals,
                     const std::vector<const Command*>& commands) {
    const auto draw = [&context, &modals, commands](bool /*appearing*/) {
        drawKeyGroup("Falling blocks", [&] {
            for (const blocks::ButtonName& name : blocks::kButtons) {
                const auto index = static_cast<std::size_t>(name.button);
                drawKeyRow(name.label, nameOfKeyAt(context.preferences.gameKeys[index]));
            }
        });
        for (std::size_t menu = 0; menu < kMenuNames.size(); ++menu) {
            std::vector<const Command*> keyed = commands;
            std::erase_if(keyed, [menu](const Command* command) {
                return command->menu != static_cast<Menu>(menu) ||
                       command->shortcut.key == Key::None;
            });
            if (keyed.empty()) {
                continue;
            }
            drawKeyGroup(kMenuNames[menu], [&] {
                for (const Command* command : keyed) {
                    drawKeyRow(command->label, toText(command->shortcut));
                }
            });
        }
        if (button("Close", {}, {.width = em(6)})) {
            modals.closeSheet();
        }
    };
    return {"Keys", 78, draw};
}

}  // namespace minolab::editor
