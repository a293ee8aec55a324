// One entry serves the menus, the shortcuts, the command palette and the list of keys.
#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "model/action.hpp"
#include "model/keys.hpp"
#include "model/preferences.hpp"
#include "render/scene.hpp"

namespace minolab::editor {

enum class Menu { File, Edit, Paint, View, Play, Debug, Help };

struct Command {
    Menu menu = Menu::File;
    std::string label;
    Shortcut shortcut;  ///< Until the user rebinds it.
    Action run;
    std::function<bool()> enabled;  ///< Always, if empty.
    std::function<bool()> checked;  ///< For a switch.
    bool repeats = false;           ///< While its key is held.
    bool startsGroup = false;       ///< A line goes above it in its menu.

    bool isEnabled() const { return !enabled || enabled(); }
};

using Commands = std::vector<Command>;

inline Shortcut shortcutOf(const Command& command, const Preferences& preferences) {
    const auto rebound = preferences.shortcuts.find(command.label);
    return rebound == preferences.shortcuts.end() ? command.shortcut : rebound->second;
}

/// A command that flips a panel's own `value`, which must outlive it.
inline Command switchCommand(Menu menu, std::string label, bool& value, Shortcut shortcut = {}) {
    return {menu, std::move(label),          shortcut, [&value] { value = !value; },
            {},   [&value] { return value; }};
}

}  // namespace minolab::editor
