// The widget for one rule, chosen by its type.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "base/rule.hpp"

namespace minolab::editor {

struct RuleRowStyle {
    std::string label;      ///< In place of the rule's own.
    bool isSought = false;  ///< The user has just been led to it.
    /// If set, a table by level has a button that calls this, in place of a plot of its own.
    std::function<void()> showCurve;
};

bool isByLevel(const RuleInfo& rule, const RuleValue& value);

/// Draws the rule's row, or rows. It is marked and can be reverted if it differs from `original`.
/// To tests it is named by the rule's key. Gives a new value, which the rule allows.
std::optional<RuleValue> editRule(const RuleInfo& rule, const RuleValue& value,
                                  const RuleValue& original, double frameRate,
                                  const RuleRowStyle& style = {});

}  // namespace minolab::editor
