#include "model/layout.hpp"

#include <algorithm>
#include <utility>

namespace minolab::editor {

void Layout::setPanels(std::vector<Entry> panels) {
    panels_ = std::move(panels);
    sortIntoPanes();
}

void Layout::switchTo(Workspace workspace) {
    preferences_.workspace = workspace;
    setSolo({});
}

const std::string& Layout::chosenIn(Pane pane) const {
    static const std::string none;
    const std::vector<std::string>& tabs = tabsIn(pane);
    if (tabs.empty() || pane == Pane::Hidden) {
        return none;
    }
    const auto chosen = std::ranges::find(tabs, arrangement().chosen.at(indexOf(pane)));
    return chosen == tabs.end() ? tabs.front() : *chosen;
}

Pane Layout::paneOf(const std::string& panel) const {
    const auto holder = std::ranges::find_if(
        tabs_, [&](const auto& tabs) { return std::ranges::count(tabs, panel) > 0; });
    return holder == tabs_.end() ? Pane::Hidden : static_cast<Pane>(holder - tabs_.begin());
}

const PaneSizes& Layout::sizes() const {
    return arrangement().sizes ? *arrangement().sizes : kUsualPaneSizes.at(indexOf(workspace()));
}

void Layout::show(const std::string& panel) {
    const auto entry = std::ranges::find(panels_, panel, &Entry::name);
    if (entry == panels_.end() || solo_ == panel) {
        return;
    }
    setSolo({});
    if (!has(panel)) {
        const Home home = entry->homes.front();
        switchTo(home.workspace);
        move(panel, has(panel) ? paneOf(panel) : home.pane);
    }
    arrangement().chosen.at(indexOf(paneOf(panel))) = panel;
}

void Layout::move(const std::string& panel, Pane pane) {
    if (pane != paneOf(panel)) {
        arrangement().moved[panel] = pane;
    }
    arrangement().chosen.at(indexOf(pane)) = panel;
    sortIntoPanes();
}

void Layout::reset() {
    arrangement() = {};
    sortIntoPanes();
}

void Layout::setSolo(std::string panel) {
    solo_ = std::move(panel);
    sortIntoPanes();
}

void Layout::sortIntoPanes() {
    tabs_ = {};
    for (const Entry& panel : panels_) {
        const auto home = std::ranges::find(panel.homes, workspace(), &Home::workspace);
        Pane pane = home == panel.homes.end() ? Pane::Hidden : home->pane;
        if (!solo_.empty()) {
            pane = panel.name == solo_ ? Pane::Centre : Pane::Hidden;
        } else if (arrangement().moved.contains(panel.name)) {
            pane = arrangement().moved.at(panel.name);
        }
        tabs_.at(indexOf(pane)).push_back(panel.name);
    }
}

}  // namespace minolab::editor
