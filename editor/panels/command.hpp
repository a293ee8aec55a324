// One entry serves the menus, the shortcuts, the command palette and the sheet of keys.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "model/keys.hpp"

namespace minolab::editor {

enum class Menu { File, Edit, Paint, View, Play, Debug, Help };

struct Command {
    Menu menu = Menu::File;
    std::string label;
    Shortcut shortcut;
    std::function<void()> run;
    std::function<bool()> enabled;  ///< Always, if empty.
    std::function<bool()> checked;  ///< For a switch.
    bool repeats = false;           ///< While its key is held.
    bool startsGroup = false;       ///< A line goes above it in its menu.

    bool isEnabled() const { return !enabled || enabled(); }
};

using Commands = std::vector<Command>;

/// A command that flips `value`, which must outlive it.
inline Command switchCommand(Menu menu, std::string label, bool& value, Shortcut shortcut = {}) {
    return {menu, std::move(label),          shortcut, [&value] { value = !value; },
            {},   [&value] { return value; }};
}

}  // namespace minolab::editor
