// What one game puts in the window. The window shows that of the current level's game, and knows
// nothing else about it.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "model/action.hpp"
#include "model/keys.hpp"
#include "model/workspace.hpp"
#include "panels/command.hpp"

namespace minolab::editor {

using Draw = std::function<void(Actions&)>;

struct Panel {
    std::string name;  ///< On its tab, and in the preferences.
    /// Its pane in each workspace that shows it, until the user moves it. The first is its own.
    std::vector<Home> homes;
    Draw draw;
    bool isBare = false;   ///< It does not scroll, and has no tab while it has its pane to itself.
    float leastShare = 0;  ///< Of the window's width, for its side while it is in front.
};

/// Something that the command palette offers.
struct PaletteEntry {
    std::string label;
    std::string detail;              ///< At the end of its row.
    std::vector<std::string> names;  ///< Others by which it is found.
    Action choose;
};

struct GameUi {
    std::vector<Panel> panels;
    Draw toolbar;
    Commands commands;
    std::function<std::vector<PaletteEntry>()> findRules;
    /// Applied before each frame is drawn.
    std::vector<Action> updates;
    /// Offered each key before the commands are. True if it took the key.
    std::vector<std::function<bool(KeyEvent, Actions&)>> keyHandlers;
    /// Called when the keyboard goes elsewhere, and its releases will not be heard.
    std::function<void()> releaseKeys;

    /// Makes an object that lives as long as the window.
    template <class Part, class... Arguments>
    Part& make(Arguments&&... arguments) {
        const auto part = std::make_shared<Part>(std::forward<Arguments>(arguments)...);
        parts_.push_back(part);
        return *part;
    }

private:
    std::vector<std::shared_ptr<void>> parts_;
};

template <class Part>
Draw drawerOf(Part& part) {
    return [&part](Actions& actions) { part.draw(actions); };
}

}  // namespace minolab::editor
