// Setting one rule as a user means it.
#pragma once

#include "base/rule.hpp"
#include "base/rule_table.hpp"
#include "blocks/settings.hpp"
#include "fruit/settings.hpp"

namespace minolab::editor {

/// Gravity that goes from a formula to a table starts from that formula's speeds.
void setRule(blocks::Settings& settings, const Rule<blocks::Settings>& rule,
             const RuleValue& value);
void setRule(fruit::Settings& settings, const Rule<fruit::Settings>& rule, const RuleValue& value);

/// The present speeds by level, in the unit of one of the two tables.
Steps gravityAsTable(const blocks::Settings& settings, blocks::GravityCurve table);

}  // namespace minolab::editor
