#include "panels/shared/rules_panel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "base/rule.hpp"
#include "base/text.hpp"
#include "blocks/game.hpp"
#include "fruit/game.hpp"
#include "io/documents/content.hpp"
#include "model/layout.hpp"
#include "model/rule_edits.hpp"
#include "panels/shared/rule_editor.hpp"
#include "search/playtest/dial.hpp"
#include "widgets/controls.hpp"
#include "widgets/fields.hpp"
#include "widgets/fonts.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

/// The script's text has a panel of its own.
bool hasRow(const RuleInfo& rule) {
    return rule.section != "script" || rule.name != "lua";
}

template <Playable G>
void drawRuleRow(const Session<G>& session, const Rule<typename G::Settings>& rule,
                 const RuleRowStyle& style, Actions& actions) {
    const RuleValue original = rule.get(session.original().spec.settings);
    const std::optional<RuleValue> edited =
        editRule(rule, rule.get(session.document().spec.settings), original,
                 G::frameRate(*session.rules()), style);
    if (!edited) {
        return;
    }
    actions.edit<G>(playtest::fullLabelOf(rule),
                    [&rule, edited, reverts = edited == original](io::Document<G>& level) {
                        if (reverts) {
                            rule.set(level.spec.settings, *edited);
                        } else {
                            setRule(level.spec.settings, rule, *edited);
                        }
                    });
}

}  // namespace

template <Playable G>
void drawRuleSection(const Session<G>& session, std::string_view section, Actions& actions) {
    const typename G::Settings& settings = session.document().spec.settings;
    for (const auto& rule : G::ruleTable(settings)) {
        if (rule.section == section && hasRow(rule) && rule.applies(settings)) {
            drawRuleRow(session, rule, {}, actions);
        }
    }
}

template <Playable G>
void RulesPanel<G>::draw(Actions& actions) {
    drawSearch();
    ImGui::BeginChild("List");
    if (comparing_) {
        comparison(trim(search_), actions);
    } else if (trim(search_).empty() && !changedOnly_) {
        drawCommonRules(actions);
        drawSections(actions);
    } else {
        drawMatches(actions);
    }
    ImGui::EndChild();
    if (framesToArrive_ > 0) {
        --framesToArrive_;
    } else if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        sought_.clear();
    }
}

template <Playable G>
void RulesPanel<G>::drawSearch() {
    ImGui::SetNextItemWidth(std::max(em(4), ImGui::GetContentRegionAvail().x - em(10.4F)));
    search_ =
        textField("Search rules", search_, Commit::AtEachKey, "Search all rules").value_or(search_);
    ImGui::SameLine();
    if (toggleButton("Changed", changedOnly_, "Show only the rules that differ from the file",
                     shareOfLine(2))) {
        changedOnly_ = !changedOnly_;
        comparing_ = false;
    }
    ImGui::SameLine();
    if (button("Compare", "Compare with another preset, or extend one",
               {.emphasis = comparing_ ? Emphasis::Primary : Emphasis::Plain,
                .width = kFullWidth,
                .name = "Compare presets"})) {
        comparing_ = !comparing_;
        changedOnly_ = false;
    }
}

template <Playable G>
void RulesPanel<G>::drawCommonRules(Actions& actions) {
    {
        const IdScope id("Common rules");
        for (const CommonRule& common : commonRules_) {
            const GameRule& rule = *findRule(G::ruleTable(), common.key);
            if (rule.applies(settings()) || common.key == sought_) {
                drawRule(rule, common.label, actions);
            }
        }
    }
    if (!curves) {
        return;
    }
    const bool isSought = framesToArrive_ > 0 && sought_.empty();
    if (isSought) {
        ImGui::SetNextItemOpen(true);
    }
    if (section("By level")) {
        if (isSought) {
            ImGui::SetScrollHereY(0.2F);
        }
        curves(actions);
    }
}

template <Playable G>
void RulesPanel<G>::drawSections(Actions& actions) {
    const bool soughtIsHere = std::ranges::count(commonRules_, sought_, &CommonRule::key) == 0;
    std::string_view last;
    bool isOpen = false;
    for (const GameRule& rule : G::ruleTable(settings())) {
        if (!hasRow(rule)) {
            continue;
        }
        if (std::exchange(last, rule.section) != rule.section) {
            if (framesToArrive_ > 0 && soughtIsHere && sought_.starts_with(rule.section + ".")) {
                ImGui::SetNextItemOpen(true);
            }
            // A script's parameters are what its author meant to be tuned.
            isOpen = section(rule.sectionLabel, rule.section == "script");
        }
        if (isOpen && (rule.applies(settings()) || rule.key() == sought_)) {
            drawRule(rule, {}, actions);
        }
    }
}

template <Playable G>
void RulesPanel<G>::drawMatches(Actions& actions) {
    std::string_view last;
    for (const GameRule& rule : G::ruleTable(settings())) {
        const bool isFound = std::ranges::all_of(
            splitWords(search_), [&](std::string_view word) { return isFoundBy(rule, word); });
        if (!hasRow(rule) || !isFound ||
            (changedOnly_ && rule.get(settings()) == rule.get(session_.original().spec.settings))) {
            continue;
        }
        if (std::exchange(last, rule.section) != rule.section) {
            heading(rule.sectionLabel);
        }
        drawRule(rule, {}, actions);
    }
    if (last.empty()) {
        dimText(changedOnly_ ? "No such rule has been changed." : "No rule mentions that.");
    }
}

template <Playable G>
void RulesPanel<G>::drawRule(const GameRule& rule, const std::string& label, Actions& actions) {
    const bool applies = rule.applies(settings());
    RuleRowStyle style{label, rule.key() == sought_};
    if (chooseCurve && applies) {
        style.showCurve = [&] {
            chooseCurve(rule.key());
            goTo({});
        };
    }
    if (style.isSought && framesToArrive_ > 0) {
        ImGui::SetScrollHereY();
        // Once it is in view, a number can be typed at once.
        ui().fieldToEnter = framesToArrive_ == 1 ? rule.key() + " value" : "";
    }
    drawRuleRow(session_, rule, style, actions);
    ui().fieldToEnter.clear();
    if (!applies) {
        const FontScope small(Font::Small);
        dimText("    Other rules leave this one with no effect at present.");
    }
}

template <Playable G>
void RulesPanel<G>::goTo(const std::string& key) {
    search_.clear();
    changedOnly_ = comparing_ = false;
    sought_ = key;
    framesToArrive_ = 3;
}

template <Playable G>
std::vector<PaletteEntry> RulesPanel<G>::paletteEntries() {
    std::vector<PaletteEntry> all;
    for (const GameRule& rule : G::ruleTable(settings())) {
        if (!hasRow(rule)) {
            continue;
        }
        const auto common = std::ranges::find(commonRules_, rule.key(), &CommonRule::key);
        std::vector<std::string> names = rule.aliases;
        names.insert(names.end(),
                     {rule.key(), rule.label, common != commonRules_.end() ? common->label : ""});
        all.push_back({playtest::fullLabelOf(rule), "rule", std::move(names),
                       [this, key = rule.key()](Layout& layout) {
                           layout.show(panel::kRules);
                           goTo(key);
                       }});
    }
    return all;
}

template void drawRuleSection(const BlocksSession&, std::string_view, Actions&);
template void drawRuleSection(const FruitSession&, std::string_view, Actions&);
template class RulesPanel<blocks::Game>;
template class RulesPanel<fruit::Game>;

}  // namespace minolab::editor
