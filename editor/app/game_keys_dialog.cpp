#include "app/game_keys_dialog.hpp"

#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "model/action.hpp"
#include "model/keys.hpp"
#include "panels/keyboard.hpp"
#include "widgets/controls.hpp"
#include "widgets/fields.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

class GameKeysModal {
public:
    GameKeysModal(const Preferences& preferences, Modals& modals, const Commands& commands)
        : preferences_(preferences), modals_(modals), commands_(commands) {}

    void draw(Actions& actions) {
        for (std::size_t i = 0; i < keys().size(); ++i) {
            const blocks::ButtonName& name = blocks::kButtons.at(i);
            fieldLabel(name.label);
            if (button(awaited_ == i ? "Press a key…" : nameOfKeyAt(keys()[i]), {},
                       {.emphasis = awaited_ == i ? Emphasis::Primary : Emphasis::Plain,
                        .width = kFullWidth,
                        .name = fmt::format("Key for {}", name.key)})) {
                awaited_ = awaited_ == i ? std::nullopt : std::optional(i);
            }
        }
        if (remark_.empty()) {
            dimText("Click a key, then press the new one. Keys are remembered.");
        } else {
            text(remark_, palette().warning);
        }
        const float width = shareOfLine(2);
        if (button("Done", {}, {.emphasis = Emphasis::Primary, .width = width})) {
            actions.add(modals_.close());
        }
        ImGui::SameLine();
        if (button("Use the defaults", {},
                   {.enabled = keys() != kDefaultGameKeys, .width = width})) {
            actions.add([](Preferences& preferences) { preferences.gameKeys = kDefaultGameKeys; });
            remark_.clear();
        }
    }

    void onKey(KeyEvent event, Actions& actions) {
        if (!awaited_ || event.action != KeyAction::Press) {
            return;
        }
        const std::string name = nameOfKeyAt(event.place);
        if (event.meaning.ctrl || event.place == Key::None || isCommandModifier(event.place)) {
            remark_ =
                "Ctrl is kept for commands, and some keys cannot be told apart. Press another.";
            return;
        }
        remark_.clear();
        for (const Command& command : commands_) {
            if (shortcutOf(command, preferences_) == Shortcut{event.meaning.key}) {
                remark_ = fmt::format("{} is now a game key. “{}” is still in the menus.", name,
                                      command.label);
            }
        }
        // No button is left without a key: the one that had it gets this button's old one.
        GameKeys changed = keys();
        Key& key = changed[*std::exchange(awaited_, std::nullopt)];
        const auto owner =
            static_cast<std::size_t>(std::ranges::find(keys(), event.place) - keys().begin());
        if (owner < keys().size() && key != event.place) {
            changed[owner] = key;
            remark_ = fmt::format("“{}” had {}, and now has {}.", blocks::kButtons.at(owner).label,
                                  name, nameOfKeyAt(key));
        }
        key = event.place;
        actions.add([changed](Preferences& preferences) { preferences.gameKeys = changed; });
    }

private:
    /// Some systems report a modifier's own press without that modifier.
    static bool isCommandModifier(Key key) {
        const std::array codes{GLFW_KEY_LEFT_CONTROL, GLFW_KEY_RIGHT_CONTROL, GLFW_KEY_LEFT_SUPER,
                               GLFW_KEY_RIGHT_SUPER};
        return std::ranges::count(codes, static_cast<int>(key)) > 0;
    }

    const GameKeys& keys() const { return preferences_.gameKeys; }

    const Preferences& preferences_;
    Modals& modals_;
    const Commands& commands_;
    std::optional<std::size_t> awaited_;  ///< The button that takes the next key.
    std::string remark_;
};

}  // namespace

Modal gameKeysModal(const Preferences& preferences, Modals& modals, const Commands& commands) {
    const auto modal = std::make_shared<GameKeysModal>(preferences, modals, commands);
    return {"Keys of the block game", 22, [modal](bool, Actions& actions) { modal->draw(actions); },
            [modal](KeyEvent event, Actions& actions) { modal->onKey(event, actions); }};
}

}  // namespace minolab::editor
