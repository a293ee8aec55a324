// Rules, straight from the game's table of them.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "model/action.hpp"
#include "model/session.hpp"
#include "panels/game_ui.hpp"

namespace minolab::editor {

/// The rules of one section that have an effect at present, with no heading.
template <Playable G>
void drawRuleSection(const Session<G>& session, std::string_view section, Actions& actions);

template <Playable G>
class RulesPanel {
public:
    /// `elsewhere` names the sections that other tabs show. A search finds those too.
    RulesPanel(const Session<G>& session, std::vector<std::string> elsewhere)
        : session_(session), elsewhere_(std::move(elsewhere)) {}

    /// Drawn at the end of the section with that key, such as a plot.
    std::map<std::string, Draw> afterSection;
    /// Drawn in place of the rules while "Compare" is on.
    std::function<void(std::string_view search, Actions&)> comparison;

    void draw(Actions& actions);

private:
    void drawSections(Actions& actions);
    void drawMatches(Actions& actions);

    const Session<G>& session_;
    std::vector<std::string> elsewhere_;
    std::string search_;
    bool changedOnly_ = false;
    bool comparing_ = false;
};

}  // namespace minolab::editor
