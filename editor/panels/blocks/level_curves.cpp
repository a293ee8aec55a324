#include "panels/blocks/level_curves.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>
#include <utility>
#include <variant>

#include "base/rule.hpp"
#include "blocks/game.hpp"
#include "io/documents/content.hpp"
#include "model/rule_edits.hpp"
#include "panels/shared/rule_editor.hpp"
#include "search/playtest/dial.hpp"
#include "widgets/controls.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {

void LevelCurvesSection::gather() {
    const blocks::Settings& settings = session_.document().spec.settings;
    // A formula is shown as the table that it becomes when a point of it is moved.
    const BlocksRule& frames = *findRule(blocks::ruleTable(), "gravity.frames_table");
    rules_ = {nullptr};
    curves_ = {{"Gravity",
                gravityAsTable(session_.rules()->settings(), blocks::GravityCurve::FramesTable),
                frames.range}};
    constantRules_.clear();
    for (const BlocksRule& rule : blocks::ruleTable()) {
        if (!rule.applies(settings)) {
            continue;
        }
        const RuleValue value = rule.get(settings);
        if (isByLevel(rule, value) && rule.section == frames.section &&
            rule.type == RuleType::Steps) {
            rules_.front() = &rule;
            curves_.front() = {"Gravity", std::get<Steps>(value), rule.range};
        } else if (isByLevel(rule, value)) {
            rules_.push_back(&rule);
            curves_.push_back(
                {rule.label, std::get<Steps>(value), rule.range, rule.type == RuleType::Whole});
        } else if (rule.variesByLevel) {
            constantRules_.push_back(&rule);
        }
    }
}

void LevelCurvesSection::draw(Actions& actions) {
    if (std::exchange(gatheredRevision_, session_.revision()) != session_.revision()) {
        gather();
    }
    const auto named = std::ranges::find_if(rules_, [this](const BlocksRule* rule) {
        return rule != nullptr && rule->key() == chosenKey_;
    });
    const std::size_t chosen = named == rules_.end() ? 0 : named - rules_.begin();
    const BlocksRule* rule = rules_[chosen];
    drawLegend(chosen);
    const std::optional<Steps> edited = editCurve(
        {.name = "Curve", .curves = curves_, .chosen = chosen, .present = session_.state().level});
    if (edited) {
        actions.edit<blocks::Game>(
            curves_[chosen].label + " by level", [rule, edited](io::BlocksDocument& level) {
                if (rule != nullptr) {
                    rule->set(level.spec.settings, *edited);
                } else {
                    level.spec.settings.gravity.curve = blocks::GravityCurve::FramesTable;
                    level.spec.settings.gravity.framesTable = *edited;
                }
            });
    }
    drawRuleChoice(rule, actions);
}

void LevelCurvesSection::drawLegend(std::size_t chosen) {
    const std::array colours = {palette().accent,
                                palette().warning,
                                palette().good,
                                palette().bad,
                                mix(palette().accent, palette().bad, 0.5F),
                                palette().dimText};
    for (std::size_t i = 0; i < curves_.size(); ++i) {
        Curve& curve = curves_[i];
        curve.colour = colours.at(i % colours.size());
        if (curves_.size() == 1) {
            break;
        }
        const IdScope id(i);
        if (i > 0) {
            sameLineIfFits(curve.label);
        }
        if (button(curve.label, rules_[i] != nullptr ? playtest::fullLabelOf(*rules_[i]) : "",
                   {.emphasis = i == chosen ? Emphasis::Primary : Emphasis::Plain,
                    .name = "Curve of " + curve.label})) {
            chosenKey_ = rules_[i] != nullptr ? rules_[i]->key() : "";
        }
        const ImVec2 end = ImGui::GetItemRectMax();
        ImGui::GetWindowDrawList()->AddRectFilled({ImGui::GetItemRectMin().x, end.y - 2}, end,
                                                  toU32(curve.colour));
    }
}

void LevelCurvesSection::drawRuleChoice(const BlocksRule* chosen, Actions& actions) {
    const auto labelOfRule = [](const RuleInfo* rule) { return playtest::fullLabelOf(*rule); };
    const bool canFlatten = chosen != nullptr && chosen->variesByLevel;
    ImGui::SetNextItemWidth(canFlatten ? shareOfLine(2) : ImGui::GetContentRegionAvail().x);
    if (const auto picked =
            choice("Vary by level", "Vary another rule…", labelsOf(constantRules_, labelOfRule))) {
        const BlocksRule* rule = constantRules_[*picked];
        chosenKey_ = rule->key();
        actions.edit<blocks::Game>(rule->label + " by level", [rule](io::BlocksDocument& level) {
            const RuleValue now = rule->get(level.spec.settings);
            const int* whole = std::get_if<int>(&now);
            rule->set(level.spec.settings,
                      Steps{{0, whole != nullptr ? *whole : std::get<double>(now)}});
        });
    }
    if (!canFlatten) {
        return;
    }
    ImGui::SameLine();
    if (button("Make it constant", "Keep its value at the starting level", {.width = kFullWidth})) {
        actions.edit<blocks::Game>(
            chosen->label + " constant", [chosen](io::BlocksDocument& level) {
                blocks::Settings& settings = level.spec.settings;
                chosen->set(settings,
                            valueAtLevel(*chosen, chosen->get(settings), settings.level.start));
            });
    }
}

}  // namespace minolab::editor
