// Gravity, and every other rule that varies by level, as curves on one plot.
#pragma once

#include <string>
#include <vector>

#include "base/rule_table.hpp"
#include "blocks/settings.hpp"
#include "model/action.hpp"
#include "model/session.hpp"
#include "widgets/curve_editor.hpp"

namespace minolab::editor {

class LevelCurvesSection {
public:
    explicit LevelCurvesSection(const BlocksSession& session) : session_(session) {}

    /// Gives that rule's curve the axis and the points.
    void choose(const std::string& key) { chosenKey_ = key; }
    void draw(Actions& actions);

private:
    using BlocksRule = Rule<blocks::Settings>;

    void gather();
    void drawLegend(std::size_t chosen);
    void drawRuleChoice(const BlocksRule* chosen, Actions& actions);

    const BlocksSession& session_;
    int gatheredRevision_ = -1;
    /// One for each curve. Gravity is first, and null while it follows a formula.
    std::vector<const BlocksRule*> rules_;
    std::vector<Curve> curves_;
    std::vector<const BlocksRule*> constantRules_;
    std::string chosenKey_;
};

}  // namespace minolab::editor
