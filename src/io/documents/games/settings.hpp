// The rules of a game's table, to and from the keys of a file.
#pragma once

#include "base/rule_table.hpp"
#include "io/text/key_reader.hpp"

namespace minolab::io {

Value toValue(const RuleValue& value);
/// Nothing if the key is absent, or if its value is not allowed, which is then reported.
std::optional<RuleValue> readRule(KeyReader& reader, const RuleInfo& rule);

template <class Settings>
void readSettings(KeyReader& reader, const RuleTable<Settings>& rules, Settings& settings) {
    for (const Rule<Settings>& rule : rules) {
        if (const std::optional<RuleValue> value = readRule(reader, rule)) {
            rule.set(settings, *value);
        }
    }
}

template <class Settings>
Table describeSettings(const RuleTable<Settings>& rules, const Settings& settings) {
    Table table;
    for (const Rule<Settings>& rule : rules) {
        table.set({rule.section, rule.name}, toValue(rule.get(settings)));
    }
    return table;
}

template <class Settings>
Table changedSettings(const RuleTable<Settings>& rules, const Settings& settings,
                      const Settings& base) {
    Table table;
    for (const Rule<Settings>& rule : rules) {
        if (const RuleValue value = rule.get(settings); value != rule.get(base)) {
            table.set({rule.section, rule.name}, toValue(value));
        }
    }
    return table;
}

}  // namespace minolab::io
