#include "panels/shared/rule_editor.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <variant>
#include <vector>

#include "base/overloaded.hpp"
#include "base/text.hpp"
#include "widgets/controls.hpp"
#include "widgets/curve_editor.hpp"
#include "widgets/fields.hpp"
#include "widgets/landmarks.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

std::string inOtherUnit(double value, Unit unit, double frameRate) {
    constexpr double kMilliseconds = 1000;
    if (unit == Unit::Frames) {
        const double time = value / frameRate * kMilliseconds;
        return time < 10 * kMilliseconds ? fmt::format("{:.0f} ms", time)
                                         : fmt::format("{:.0f} s", time / kMilliseconds);
    }
    return unit == Unit::Milliseconds
               ? fmt::format("{:.4g} fr", std::round(value * frameRate / 100) / 10)
               : "";
}

std::string helpFor(const RuleInfo& rule) {
    const bool isNumber = rule.type == RuleType::Whole || rule.type == RuleType::Number;
    const std::string range = isNumber ? fmt::format("From {} to {} {}\n", rule.range.min,
                                                     rule.range.max, toText(rule.range.unit))
                                       : "";
    return fmt::format("{}\n\n{}In files: {}", rule.help, range, rule.key());
}

std::string optionLabel(const RuleInfo& rule, const std::string& key) {
    const auto found = std::ranges::find(rule.options, key, &RuleOption::key);
    return found == rule.options.end() ? key : std::string(found->label);
}

std::optional<RuleValue> editChoice(const RuleInfo& rule, const std::string& key) {
    const std::vector<std::string> labels = labelsOf(rule.options, &RuleOption::label);
    const std::optional<std::size_t> picked = choice(rule.key(), optionLabel(rule, key), labels);
    return picked ? std::optional<RuleValue>(std::string(rule.options[*picked].key)) : std::nullopt;
}

/// The Add and Remove buttons in the head row of a list. True if either was used.
bool editLength(const RuleInfo& rule, List& items) {
    const float width = (ImGui::CalcItemWidth() - ImGui::GetStyle().ItemSpacing.x) / 2;
    const bool added = button(
        "Add row", {},
        {.enabled = items.size() < kMaxListLength, .width = width, .name = rule.key() + " add"});
    ImGui::SameLine();
    const bool removed =
        button("Remove last", {},
               {.enabled = items.size() > 1, .width = width, .name = rule.key() + " drop"});
    if (added) {
        items.push_back(items.back());
    } else if (removed) {
        items.pop_back();
    }
    return added || removed;
}

std::optional<RuleValue> editHead(const RuleInfo& rule, const RuleValue& value, double frameRate,
                                  const RuleRowStyle& style) {
    using Edited = std::optional<RuleValue>;
    const auto number = [&](double now, bool whole) {
        return numberField(
            rule.key(), now,
            {rule.label, rule.range, whole, inOtherUnit(now, rule.range.unit, frameRate)});
    };
    return std::visit(
        Overloaded{
            [&](bool flag) -> Edited {
                const bool changed = ImGui::Checkbox("##flag", &flag);
                mark(rule.key());
                return changed ? Edited(flag) : std::nullopt;
            },
            [&](int whole) -> Edited {
                const std::optional<double> edited = number(whole, true);
                return edited ? Edited(static_cast<int>(*edited)) : std::nullopt;
            },
            [&](double real) -> Edited { return number(real, false); },
            [&](const std::string& words) -> Edited {
                return rule.type == RuleType::Choice
                           ? editChoice(rule, words)
                           : Edited(textField(rule.key(), words, Commit::WhenDone, "none"));
            },
            [&](List list) -> Edited {
                return editLength(rule, list) ? Edited(list) : std::nullopt;
            },
            [&](const Steps& steps) -> Edited {
                const std::string words =
                    steps.size() == 1 ? fmt::format("{:g} throughout", steps.front().value)
                                      : fmt::format("{:g} to {:g} by {}", steps.front().value,
                                                    steps.back().value, rule.index.noun);
                if (!style.showCurve || !isByLevel(rule, value)) {
                    label(words, palette().dimText);
                } else if (button(words, "Show its curve",
                                  {.width = ImGui::CalcItemWidth(), .name = rule.key()})) {
                    style.showCurve();
                }
                return std::nullopt;
            },
        },
        value);
}

std::optional<RuleValue> editItems(const RuleInfo& rule, List list, float reserve) {
    bool changed = false;
    for (std::size_t i = 0; i < list.size(); ++i) {
        const int position = rule.index.first + static_cast<int>(i);
        const std::string title = rule.index.noun == "digit" ? fmt::format("Digit {}", position)
                                                             : counted(position, rule.index.noun);
        fieldLabel("    " + title, {}, reserve, palette().dimText);
        const std::optional<double> edited =
            numberField(fmt::format("{} {}", rule.key(), position), list[i],
                        {fmt::format("{}, {},", rule.label, title), rule.range});
        showRefusal();
        list[i] = static_cast<int>(edited.value_or(list[i]));
        changed = changed || edited;
    }
    return changed ? std::optional<RuleValue>(list) : std::nullopt;
}

}  // namespace

bool isByLevel(const RuleInfo& rule, const RuleValue& value) {
    return std::holds_alternative<Steps>(value) && rule.index.noun == "level";
}

std::optional<RuleValue> editRule(const RuleInfo& rule, const RuleValue& value,
                                  const RuleValue& original, double frameRate,
                                  const RuleRowStyle& style) {
    const IdScope id(rule.key());
    const bool differs = value != original;
    const float reserve = ImGui::GetFrameHeight();
    const float revertX = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - reserve;
    const Colour ink = differs ? palette().warning : palette().text;
    fieldLabel(style.label.empty() ? rule.label : style.label, helpFor(rule), reserve + em(0.2F),
               style.isSought ? palette().accent : ink);
    std::optional<RuleValue> edited = editHead(rule, value, frameRate, style);
    if (differs) {
        ImGui::SameLine();
        ImGui::SetCursorPosX(revertX);
        const std::string was = optionLabel(rule, toText(original));
        if (iconButton(Icon::Revert, rule.key() + " revert", "Changed. Go back to " + was)) {
            edited = original;
        }
    }
    showRefusal();

    std::optional<RuleValue> inner;
    if (const List* list = std::get_if<List>(&value)) {
        inner = editItems(rule, *list, reserve + em(0.2F));
    } else if (const Steps* steps = std::get_if<Steps>(&value);
               steps != nullptr && (!style.showCurve || !isByLevel(rule, value))) {
        const std::array curves{
            Curve{rule.label, *steps, rule.range, rule.type == RuleType::Whole, palette().accent}};
        inner = editCurve({rule.key(), std::string(rule.index.noun), curves});
    }
    edited = edited ? edited : inner;
    return edited && !faultIn(rule, *edited) ? edited : std::nullopt;
}

}  // namespace minolab::editor
