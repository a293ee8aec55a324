#include "app/help_dialogs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "app/bars.hpp"
#include "base/text.hpp"
#include "model/action.hpp"
#include "model/keys.hpp"
#include "model/layout.hpp"
#include "model/open_file.hpp"
#include "model/session.hpp"
#include "model/workspace.hpp"
#include "panels/keyboard.hpp"
#include "widgets/controls.hpp"
#include "widgets/fields.hpp"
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

/// How many words of the search begin no word of the label, as "nes" in "blindness".
auto wordsMatchedInside(const std::string& label, std::string_view search) {
    return std::ranges::count_if(splitWords(search), [&](std::string_view word) {
        return !containsIgnoringCase(" " + label, fmt::format(" {}", word)) &&
               !containsIgnoringCase(label, fmt::format("({}", word));
    });
}

/// Best first: by one of its very names, then by the starts of words, then the shortest.
auto rankOf(const Findable& entry, std::string_view search) {
    const std::string wanted = lowerCase(trim(search));
    const bool isNamed = std::ranges::any_of(
        entry.names, [&](const std::string& name) { return lowerCase(name) == wanted; });
    return std::tuple(!isNamed, wordsMatchedInside(entry.label, search), entry.label.size());
}

class CommandPalette {
public:
    CommandPalette(Modals& modals, std::vector<Findable> entries)
        : modals_(modals), entries_(std::move(entries)) {
        findMatches();
    }

    void draw(bool appearing, Actions& actions) {
        constexpr std::size_t kRows = 12;
        if (appearing || !ImGui::IsAnyItemActive()) {
            ImGui::SetKeyboardFocusHere();
        }
        ImGui::SetNextItemWidth(kFullWidth);
        if (const auto typed = textField("Command search", search_, Commit::AtEachKey,
                                         "A command, a rule such as DAS, a panel or a preset")) {
            search_ = *typed;
            findMatches();
        }
        const std::size_t first = chosen_ >= kRows ? chosen_ + 1 - kRows : 0;
        for (std::size_t i = first; i < first + kRows; ++i) {
            const IdScope id(i);
            if (i >= found_.size()) {
                dimText(i == 0 ? "Nothing has those words." : " ");
                continue;
            }
            listRow(found_[i]->label, i == chosen_, found_[i]->detail);
            // On the press, since the search field takes the focus back before the release.
            if (ImGui::IsItemClicked()) {
                choose(i, actions);
            }
        }
    }

    void onKey(KeyEvent event, Actions& actions) {
        if (found_.empty()) {
            return;
        }
        if (event.meaning.key == Key::Down) {
            chosen_ = (chosen_ + 1) % found_.size();
        } else if (event.meaning.key == Key::Up) {
            chosen_ = (chosen_ + found_.size() - 1) % found_.size();
        } else if (event.meaning.key == Key::Enter) {
            choose(chosen_, actions);
        }
    }

private:
    void findMatches() {
        chosen_ = 0;
        found_.clear();
        for (const Findable& entry : entries_) {
            if (matchesSearch(entry.label + " " + join(entry.names, " "), search_)) {
                found_.push_back(&entry);
            }
        }
        if (!trim(search_).empty()) {
            std::ranges::stable_sort(
                found_, {}, [this](const Findable* entry) { return rankOf(*entry, search_); });
        }
    }

    void choose(std::size_t index, Actions& actions) {
        actions.add(modals_.close());
        actions.add(found_[index]->choose);
    }

    Modals& modals_;
    std::vector<Findable> entries_;
    std::vector<const Findable*> found_;
    std::string search_;
    std::size_t chosen_ = 0;
};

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

Modal welcomeModal(Modals& modals) {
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

Modal paletteModal(Modals& modals, const GameUi& game, const Library& library,
                   const Preferences& preferences) {
    std::vector<Findable> entries;
    for (const Command& command : game.commands) {
        if (command.isEnabled()) {
            entries.push_back(
                {fmt::format("{}: {}", kMenuNames.at(static_cast<std::size_t>(command.menu)),
                             command.label),
                 toText(shortcutOf(command, preferences)),
                 {command.label},
                 command.run});
        }
    }
    for (const Panel& listed : game.panels) {
        entries.push_back(
            {listed.name, "panel", {listed.name}, [name = listed.name](Layout& layout) {
                 layout.show(name);
             }});
    }
    for (const io::CatalogueEntry& entry : library) {
        entries.push_back(
            {"Open: " + (entry.path ? entry.name : entry.title),
             "",
             {entry.name},
             [address = entry.address()](Storage& storage) { storage.open(address); }});
    }
    std::ranges::move(game.findRules(), std::back_inserter(entries));
    const auto finder = std::make_shared<CommandPalette>(modals, std::move(entries));
    return {"Find anything", 32,
            [finder](bool appearing, Actions& actions) { finder->draw(appearing, actions); },
            [finder](KeyEvent event, Actions& actions) { finder->onKey(event, actions); }};
}

Modal shortcutsModal(Modals& modals, const Commands& commands, const Preferences& preferences) {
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
