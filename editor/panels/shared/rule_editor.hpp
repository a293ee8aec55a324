// The widget for one rule, chosen by its type.
#pragma once

#include "base/rule.hpp"

namespace minolab::editor {

/// Draws the rule's row, or rows. It is marked and can be reverted if it differs from `original`.
/// To tests it is named by the rule's key. Gives a new value, which the rule allows.
std::optional<RuleValue> editRule(const RuleInfo& rule, const RuleValue& value,
                                  const RuleValue& original, double frameRate);

}  // namespace minolab::editor
