// Which panel is in which pane, in each workspace.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "model/preferences.hpp"
#include "model/workspace.hpp"

namespace minolab::editor {

class Layout {
public:
    /// A panel, and its panes until the user moves it. Other workspaces do not show it.
    struct Entry {
        std::string name;
        std::vector<Home> homes;
    };

    explicit Layout(Preferences& preferences) : preferences_(preferences) {}

    /// Those of the current level's game, in the order of their tabs.
    void setPanels(std::vector<Entry> panels);
    const std::vector<Entry>& panels() const { return panels_; }

    Workspace workspace() const { return preferences_.workspace; }
    void switchTo(Workspace workspace);
    bool isDebugging() const { return workspace() == Workspace::Debug && solo_.empty(); }
    const std::vector<std::string>& tabsIn(Pane pane) const { return tabs_.at(indexOf(pane)); }
    /// Empty if the pane has no panel.
    const std::string& chosenIn(Pane pane) const;
    Pane paneOf(const std::string& panel) const;
    /// It is in some pane of this workspace, if perhaps behind another tab.
    bool has(const std::string& panel) const { return paneOf(panel) != Pane::Hidden; }
    bool isShown(const std::string& panel) const { return chosenIn(paneOf(panel)) == panel; }
    const PaneSizes& sizes() const;

    /// Chooses its tab; in its own workspace, if this one does not have it.
    void show(const std::string& panel);
    void move(const std::string& panel, Pane pane);
    void resize(const PaneSizes& sizes) { arrangement().sizes = sizes; }
    /// This workspace only.
    void reset();

    /// While there is one, this panel has the whole window, with no bars. It is not remembered.
    const std::string& solo() const { return solo_; }
    void setSolo(std::string panel);

private:
    Arrangement& arrangement() const { return preferences_.arrangements.at(indexOf(workspace())); }
    void sortIntoPanes();

    Preferences& preferences_;
    std::vector<Entry> panels_;
    std::array<std::vector<std::string>, kPaneNames.size()> tabs_;
    std::string solo_;
};

}  // namespace minolab::editor
