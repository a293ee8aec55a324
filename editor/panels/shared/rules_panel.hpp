// Rules, straight from the game's table of them.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/rule_table.hpp"
#include "model/action.hpp"
#include "model/session.hpp"
#include "panels/game_ui.hpp"
#include "timeline/game.hpp"

namespace minolab::editor {

/// The rules of one section that have an effect at present, with no heading.
template <Playable G>
void drawRuleSection(const Session<G>& session, std::string_view section, Actions& actions);

/// One of the rules that most people want.
struct CommonRule {
    std::string key;
    std::string label;  ///< Where the rule's own makes sense only under its section's heading.
};

template <Playable G>
class RulesPanel {
public:
    RulesPanel(const Session<G>& session, std::vector<CommonRule> commonRules)
        : session_(session), commonRules_(std::move(commonRules)) {}

    /// The plot of the rules that vary by level, if the game has levels.
    Draw curves;
    std::function<void(const std::string& key)> chooseCurve;
    /// Drawn in place of the rules while "Compare" is on.
    std::function<void(std::string_view search, Actions&)> comparison;

    void draw(Actions& actions);
    /// For the command palette: each rule, by all of its names.
    std::vector<PaletteEntry> paletteEntries();

private:
    using GameRule = Rule<typename G::Settings>;

    const typename G::Settings& settings() const { return session_.document().spec.settings; }
    void drawSearch();
    void drawCommonRules(Actions& actions);
    void drawSections(Actions& actions);
    void drawMatches(Actions& actions);
    void drawRule(const GameRule& rule, const std::string& label, Actions& actions);
    /// `key` is a rule's, or empty for the curves.
    void goTo(const std::string& key);

    const Session<G>& session_;
    std::vector<CommonRule> commonRules_;
    std::string search_;
    bool changedOnly_ = false;
    bool comparing_ = false;
    std::string sought_;  ///< The rule that the user was last led to.
    /// Frames left in which to unfold it and scroll to it: ImGui learns sizes a frame late.
    int framesToArrive_ = 0;
};

}  // namespace minolab::editor
