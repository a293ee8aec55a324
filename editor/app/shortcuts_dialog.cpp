#include "app/shortcuts_dialog.hpp"

#include <fmt/format.h>

#include <memory>
#include <string>
#include <utility>

#include "app/bars.hpp"
#include "base/text.hpp"
#include "model/action.hpp"
#include "model/keys.hpp"
#include "panels/keyboard.hpp"
#include "widgets/controls.hpp"
#include "widgets/fields.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

class ShortcutsDialog {
public:
    ShortcutsDialog(Modals& modals, const Commands& commands, const Preferences& preferences)
        : modals_(modals), commands_(commands), preferences_(preferences) {}

    void draw(Actions& actions) {
        ImGui::SetNextItemWidth(kFullWidth);
        search_ = textField("Shortcut search", search_, Commit::AtEachKey, "Search the commands")
                      .value_or(search_);
        ImGui::BeginChild("Commands", {0, ImGui::GetIO().DisplaySize.y * 0.55F});
        for (std::size_t menu = 0; menu < kMenuNames.size(); ++menu) {
            for (const Command& command : commands_) {
                if (command.menu == static_cast<Menu>(menu)) {
                    drawRow(command, kMenuNames.at(menu), actions);
                }
            }
        }
        ImGui::EndChild();
        text(remark_.empty() ? "Click a key, then press the new one." : remark_,
             remark_.empty() ? palette().dimText : palette().warning);
        if (button("Done", {}, {.emphasis = Emphasis::Primary, .width = em(6)})) {
            actions.add(modals_.close());
        }
        ImGui::SameLine();
        if (button("Use the defaults", {}, {.enabled = !preferences_.shortcuts.empty()})) {
            actions.add([](Preferences& preferences) { preferences.shortcuts.clear(); });
            remark_.clear();
        }
    }

    void onKey(KeyEvent event, Actions& actions) {
        if (awaited_ == nullptr || event.action != KeyAction::Press || isModifier(event.place) ||
            event.meaning.key == Key::None) {
            return;
        }
        remark_.clear();
        if (const auto game = preferences_.player.buttonOf(event.place);
            game && !event.meaning.ctrl) {
            remark_ = fmt::format("{} is also “{}”, which comes first in a game of blocks.",
                                  nameOfKeyAt(event.place),
                                  blocks::kButtons.at(static_cast<std::size_t>(*game)).label);
        }
        for (const Command& other : commands_) {
            if (&other != awaited_ && shortcutOf(other, preferences_) == event.meaning) {
                remark_ = fmt::format("“{}” had {}, and now has no key.", other.label,
                                      toText(event.meaning));
                bind(other, {}, actions);
            }
        }
        bind(*std::exchange(awaited_, nullptr), event.meaning, actions);
    }

private:
    void drawRow(const Command& command, const char* menu, Actions& actions) {
        const Shortcut shortcut = shortcutOf(command, preferences_);
        const std::string words = fmt::format("{}: {}", menu, command.label);
        if (!matchesSearch(words + " " + toText(shortcut), search_)) {
            return;
        }
        const IdScope id(words);
        const float keysX = ImGui::GetContentRegionAvail().x - em(11);
        const bool isAwaited = awaited_ == &command;
        label(ellipsised(words, keysX - em(0.5F)),
              shortcut == command.shortcut ? palette().text : palette().warning);
        ImGui::SameLine(keysX);
        if (button(isAwaited ? "Press a key…" : toText(shortcut), {},
                   {.emphasis = isAwaited ? Emphasis::Primary : Emphasis::Plain,
                    .width = em(9),
                    .name = "Shortcut for " + command.label})) {
            awaited_ = isAwaited ? nullptr : &command;
        }
        ImGui::SameLine();
        if (iconButton(Icon::Remove, "Unbind " + command.label, "Leave it with no key",
                       shortcut.key != Key::None)) {
            bind(command, {}, actions);
        }
    }

    static void bind(const Command& command, Shortcut shortcut, Actions& actions) {
        actions.add([&command, shortcut](Preferences& preferences) {
            preferences.shortcuts[command.label] = shortcut;
            if (shortcut == command.shortcut) {
                preferences.shortcuts.erase(command.label);
            }
        });
    }

    Modals& modals_;
    const Commands& commands_;
    const Preferences& preferences_;
    const Command* awaited_ = nullptr;  ///< The one that takes the next key.
    std::string search_;
    std::string remark_;
};

}  // namespace

Modal shortcutsDialog(Modals& modals, const Commands& commands, const Preferences& preferences) {
    const auto dialog = std::make_shared<ShortcutsDialog>(modals, commands, preferences);
    return {"Keys of the commands", 34,
            [dialog](bool /*appearing*/, Actions& actions) { dialog->draw(actions); },
            [dialog](KeyEvent event, Actions& actions) { dialog->onKey(event, actions); }};
}

}  // namespace minolab::editor
