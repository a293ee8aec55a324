#include "app/command_palette.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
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
#include "panels/keyboard.hpp"
#include "widgets/controls.hpp"
#include "widgets/fields.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

/// How many words of the search begin no word of the label, as "nes" in "blindness".
auto wordsMatchedInside(const std::string& label, std::string_view search) {
    return std::ranges::count_if(splitWords(search), [&](std::string_view word) {
        return !containsIgnoringCase(" " + label, fmt::format(" {}", word)) &&
               !containsIgnoringCase(label, fmt::format("({}", word));
    });
}

/// Best first: by one of its very names, then by the starts of words, then the shortest.
auto rankOf(const PaletteEntry& entry, std::string_view search) {
    const std::string wanted = lowerCase(trim(search));
    const bool isNamed = std::ranges::any_of(
        entry.names, [&](const std::string& name) { return lowerCase(name) == wanted; });
    return std::tuple(!isNamed, wordsMatchedInside(entry.label, search), entry.label.size());
}

class CommandPalette {
public:
    CommandPalette(Modals& modals, std::vector<PaletteEntry> entries)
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
        for (const PaletteEntry& entry : entries_) {
            if (matchesSearch(entry.label + " " + join(entry.names, " "), search_)) {
                found_.push_back(&entry);
            }
        }
        if (!trim(search_).empty()) {
            std::ranges::stable_sort(
                found_, {}, [this](const PaletteEntry* entry) { return rankOf(*entry, search_); });
        }
    }

    void choose(std::size_t index, Actions& actions) {
        actions.add(modals_.close());
        actions.add(found_[index]->choose);
    }

    Modals& modals_;
    std::vector<PaletteEntry> entries_;
    std::vector<const PaletteEntry*> found_;
    std::string search_;
    std::size_t chosen_ = 0;
};

}  // namespace

Modal commandPalette(Modals& modals, const GameUi& game, const Library& library,
                     const Preferences& preferences) {
    std::vector<PaletteEntry> entries;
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

}  // namespace minolab::editor
