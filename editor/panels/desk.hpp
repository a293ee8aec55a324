// What one game puts in the window. The window shows the desk of the current level's game, and
// knows nothing else about it.
#pragma once

#include <memory>

#include "model/tab_name.hpp"
#include "panels/command.hpp"

namespace minolab::editor {

using Draw = std::function<void()>;

struct Tab {
    TabName name;
    Draw draw;
};

struct Desk {
    /// Down the left pane, under the library.
    std::vector<Draw> tools;
    float toolsHeight = 16;  ///< The room to leave for them, in font heights.
    Draw transport;
    Draw playfield;
    Draw timeline;
    float timelineScale = 1;  ///< Of the height that the user chose; less for few lanes.
    std::vector<Tab> tabs;
    Commands commands;

    /// Called before each frame is drawn, with the wall time since the last.
    std::vector<std::function<void(double seconds)>> updates;
    /// Offered each key before the commands are. True if it took the key.
    std::vector<std::function<bool(KeyEvent)>> keyHandlers;
    /// Called when the keyboard goes elsewhere, and its releases will not be heard.
    std::function<void()> releaseKeys;

    /// Makes a panel that lives as long as the desk.
    template <class Panel, class... Arguments>
    Panel& make(Arguments&&... arguments) {
        const auto panel = std::make_shared<Panel>(std::forward<Arguments>(arguments)...);
        panels_.push_back(panel);
        return *panel;
    }

    template <class Panel>
    static Draw drawerOf(Panel& panel) {
        return [&panel] { panel.draw(); };
    }

private:
    std::vector<std::shared_ptr<void>> panels_;
};

}  // namespace minolab::editor
