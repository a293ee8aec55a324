#include "app/controls_dialog.hpp"

#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "model/action.hpp"
#include "model/play/gamepad.hpp"
#include "panels/keyboard.hpp"
#include "widgets/fields.hpp"

namespace minolab::editor {
namespace {

/// Some systems report a modifier's own press without that modifier.
bool isCommandModifier(Key key) {
    const std::array codes{GLFW_KEY_LEFT_CONTROL, GLFW_KEY_RIGHT_CONTROL, GLFW_KEY_LEFT_SUPER,
                           GLFW_KEY_RIGHT_SUPER};
    return std::ranges::count(codes, static_cast<int>(key)) > 0;
}

class ControlsDialog {
public:
    ControlsDialog(const Preferences& preferences, Modals& modals, const Commands& commands)
        : preferences_(preferences), modals_(modals), commands_(commands) {}

    void draw(Actions& actions) {
        PlayerPreferences player = preferences_.player;
        for (const blocks::ButtonName& name : blocks::kButtons) {
            drawKeys(name, player);
        }
        text(remark_.empty() ? "Add takes a key or a gamepad's button. Click one to remove it."
                             : remark_,
             remark_.empty() ? palette().dimText : palette().warning);
        ImGui::Separator();
        checkbox("Use my own DAS and ARR", player.usesOwnHandling,
                 "In place of the preset's, unless it forbids that. A replay records them.");
        if (player.usesOwnHandling) {
            numberRow("DAS", player.handling.das, {1, kSlowestHandling, Unit::Frames},
                      "Frames from a press to the first repeated shift");
            numberRow("ARR", player.handling.arr, {0, kSlowestHandling, Unit::Frames},
                      "Frames between repeated shifts. 0 slides to the wall.");
        }
        numberRow("Volume", player.volume, {0, kFullVolume, Unit::Percent});
        ImGui::Separator();
        const float width = shareOfLine(2);
        if (button("Done", {}, {.emphasis = Emphasis::Primary, .width = width})) {
            actions.add(modals_.close());
        }
        ImGui::SameLine();
        if (button("Use the default keys", {},
                   {.enabled = player.keys != defaultGameKeys(), .width = width})) {
            player.keys = defaultGameKeys();
            remark_.clear();
        }
        if (player != preferences_.player) {
            actions.add([player](Preferences& preferences) { preferences.player = player; });
        }
    }

    void onKey(KeyEvent event, Actions& actions) {
        if (!awaited_ || event.action != KeyAction::Press) {
            return;
        }
        if (event.meaning.ctrl || event.place == Key::None || isCommandModifier(event.place)) {
            remark_ =
                "Ctrl is kept for commands, and some keys cannot be told apart. Press another.";
            return;
        }
        const blocks::Button button = *std::exchange(awaited_, std::nullopt);
        remark_ = remarkOnTaking(event, button);
        actions.add([key = event.place, button](Preferences& preferences) {
            preferences.player.bind(key, button);
        });
    }

private:
    void drawKeys(const blocks::ButtonName& name, PlayerPreferences& player) {
        const std::vector<Key>& keys = preferences_.player.keysOf(name.button);
        label(name.label, keys.empty() ? std::optional(palette().warning) : std::nullopt);
        ImGui::SameLine(em(8.5F));
        const bool isAwaited = awaited_ == name.button;
        if (button(isAwaited ? "Press…" : "Add", {},
                   {.emphasis = isAwaited ? Emphasis::Primary : Emphasis::Plain,
                    .width = em(4),
                    .name = fmt::format("Add a key for {}", name.key)})) {
            awaited_ = isAwaited ? std::nullopt : std::optional(name.button);
        }
        for (const Key key : keys) {
            const std::string words = nameOfKeyAt(key);
            sameLineIfFits(words + " ×");
            if (button(words + " ×", "Remove it", {.name = "Remove the key " + words})) {
                player.unbind(key);
            }
        }
    }

    std::string remarkOnTaking(KeyEvent event, blocks::Button button) const {
        const std::string name = nameOfKeyAt(event.place);
        if (const auto owner = preferences_.player.buttonOf(event.place);
            owner && owner != button) {
            return fmt::format("“{}” no longer has {}.",
                               blocks::kButtons.at(static_cast<std::size_t>(*owner)).label, name);
        }
        for (const Command& command : commands_) {
            if (!isOnGamepad(event.place) && command.menu != Menu::Paint &&
                shortcutOf(command, preferences_) == Shortcut{event.meaning.key}) {
                return fmt::format("{} is now a game key. “{}” is still in the menus.", name,
                                   command.label);
            }
        }
        return {};
    }

    const Preferences& preferences_;
    Modals& modals_;
    const Commands& commands_;
    std::optional<blocks::Button> awaited_;  ///< It takes the next key.
    std::string remark_;
};

}  // namespace

Modal controlsDialog(const Preferences& preferences, Modals& modals, const Commands& commands) {
    const auto dialog = std::make_shared<ControlsDialog>(preferences, modals, commands);
    return {"Controls and sound", 33, [dialog](bool, Actions& actions) { dialog->draw(actions); },
            [dialog](KeyEvent event, Actions& actions) { dialog->onKey(event, actions); }};
}

}  // namespace minolab::editor
