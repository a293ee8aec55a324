#include "panels/shared/rules_panel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "base/text.hpp"
#include "panels/shared/rule_editor.hpp"
#include "widgets/controls.hpp"
#include "widgets/fields.hpp"
#include "widgets/fonts.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

template <Playable G>
void drawRule(const Session<G>& session, const Rule<typename G::Settings>& rule, Actions& actions) {
    const std::optional<RuleValue> edited =
        editRule(rule, rule.get(session.document().spec.settings),
                 rule.get(session.original().spec.settings), G::frameRate(*session.rules()));
    if (edited) {
        actions.edit<G>(
            fmt::format("{}: {}", rule.sectionLabel, rule.label),
            [&rule, edited](auto& document) { rule.set(document.spec.settings, *edited); });
    }
}

}  // namespace

template <Playable G>
void drawRuleSection(const Session<G>& session, std::string_view section, Actions& actions) {
    for (const auto& rule : G::ruleTable()) {
        if (rule.section == section && rule.applies(session.document().spec.settings)) {
            drawRule(session, rule, actions);
        }
    }
}

template <Playable G>
void RulesPanel<G>::draw(Actions& actions) {
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x - em(11.2F));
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
    if (comparing_) {
        comparison(trim(search_), actions);
    } else if (trim(search_).empty() && !changedOnly_) {
        drawSections(actions);
    } else {
        drawMatches(actions);
    }
}

template <Playable G>
void RulesPanel<G>::drawSections(Actions& actions) {
    std::string_view last;
    for (const RuleInfo& rule : G::ruleTable()) {
        if (std::exchange(last, rule.section) == rule.section ||
            std::ranges::count(elsewhere_, rule.section) > 0 || !section(rule.sectionLabel)) {
            continue;
        }
        drawRuleSection(session_, rule.section, actions);
        if (const auto extra = afterSection.find(rule.section); extra != afterSection.end()) {
            extra->second(actions);
        }
    }
}

template <Playable G>
void RulesPanel<G>::drawMatches(Actions& actions) {
    std::string_view last;
    for (const auto& rule : G::ruleTable()) {
        const auto& settings = session_.document().spec.settings;
        const std::string words = join({rule.sectionLabel, rule.label, rule.help, rule.key()}, " ");
        const bool differs = rule.get(settings) != rule.get(session_.original().spec.settings);
        if (!matchesSearch(words, search_) || (changedOnly_ && !differs)) {
            continue;
        }
        if (std::exchange(last, rule.section) != rule.section) {
            heading(rule.sectionLabel);
        }
        drawRule(session_, rule, actions);
        if (!rule.applies(settings)) {
            const FontScope small(Font::Small);
            dimText("    Other rules leave this one with no effect at present.");
        }
    }
    if (last.empty()) {
        dimText(changedOnly_ ? "No such rule has been changed." : "No rule mentions that.");
    }
}

template void drawRuleSection(const BlocksSession&, std::string_view, Actions& actions);
template void drawRuleSection(const FruitSession&, std::string_view, Actions& actions);
template class RulesPanel<blocks::Game>;
template class RulesPanel<fruit::Game>;

}  // namespace minolab::editor
