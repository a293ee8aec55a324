// Binds descriptions of rules to the members of a game's settings.
#pragma once

#include <algorithm>
#include <functional>
#include <type_traits>
#include <utility>

#include "base/diagnostic.hpp"
#include "base/rule.hpp"

namespace minolab {

template <class Settings>
struct Rule : RuleInfo {
    std::function<RuleValue(const Settings&)> get;
    /// `value` is of the rule's type; a choice names one of its options.
    std::function<void(Settings&, const RuleValue&)> set;
    /// Null for a rule that always matters.
    bool (*condition)(const Settings&) = nullptr;

    /// False while other rules leave this one with no effect.
    bool applies(const Settings& settings) const { return !condition || condition(settings); }
    void when(bool (*matters)(const Settings&)) { condition = matters; }
};

template <class Settings>
using RuleTable = std::vector<Rule<Settings>>;

template <class Settings>
const Rule<Settings>* findRule(const RuleTable<Settings>& table, std::string_view key) {
    const auto found =
        std::ranges::find_if(table, [key](const RuleInfo& rule) { return rule.key() == key; });
    return found == table.end() ? nullptr : &*found;
}

/// The settings as they are at one level: no rule varies any more.
template <class Settings>
Settings atLevel(const RuleTable<Settings>& table, Settings settings, int level) {
    for (const auto& [key, curve] : std::exchange(settings.byLevel, {})) {
        if (const Rule<Settings>* rule = findRule(table, key)) {
            rule->set(settings, valueAtLevel(*rule, curve, level));
        }
    }
    return settings;
}

template <class Settings>
Diagnostics checkRanges(const RuleTable<Settings>& table, const Settings& settings) {
    Diagnostics faults;
    for (const Rule<Settings>& rule : table) {
        if (auto fault = faultIn(rule, rule.get(settings))) {
            faults.push_back({.message = std::move(*fault), .key = rule.key()});
        }
    }
    return faults;
}

struct RuleText {
    std::string_view name;
    std::string_view label;
    std::string_view help;
    std::vector<std::string> aliases;
};

/// Adds the rules of one section: one member of the settings, and one table in a file.
template <class Settings, class Section>
class SectionBuilder {
public:
    SectionBuilder(RuleTable<Settings>& table, Section Settings::*section, std::string_view key,
                   std::string_view label)
        : table_(table), section_(section), key_(key), label_(label) {}

    /// The member's type decides the rule's.
    template <class Value>
    Rule<Settings>& add(Value Section::*member, const RuleText& text, Range range = {},
                        RuleIndex index = {}) {
        Rule<Settings>& rule = append(text, typeOf<Value>());
        rule.range = range;
        rule.index = index;
        rule.get = [section = section_, member](const Settings& settings) {
            return RuleValue(settings.*section.*member);
        };
        rule.set = [section = section_, member](Settings& settings, const RuleValue& value) {
            settings.*section.*member = std::get<Value>(value);
        };
        return rule;
    }

    /// A number that may instead be a table by level, which is kept in the settings' `byLevel`.
    template <class Number>
    Rule<Settings>& addByLevel(Number Section::*member, const RuleText& text, Range range) {
        Rule<Settings>& rule = add(member, text, range, {"level"});
        rule.variesByLevel = true;
        rule.get = [key = rule.key(), getNumber = rule.get](const Settings& settings) {
            const auto curve = settings.byLevel.find(key);
            return curve != settings.byLevel.end() ? RuleValue(curve->second) : getNumber(settings);
        };
        rule.set = [info = RuleInfo(rule), setNumber = rule.set](Settings& settings,
                                                                 const RuleValue& value) {
            const Steps* curve = std::get_if<Steps>(&value);
            if (curve == nullptr) {
                settings.byLevel.erase(info.key());
                setNumber(settings, value);
                return;
            }
            settings.byLevel[info.key()] = *curve;
            if (!curve->empty()) {
                setNumber(settings, valueAtLevel(info, value, 0));
            }
        };
        return rule;
    }

    /// `options` are in the order of the enumerators.
    template <class Enum>
    Rule<Settings>& choice(Enum Section::*member, const RuleText& text,
                           const std::vector<RuleOption>& options) {
        Rule<Settings>& rule = append(text, RuleType::Choice);
        rule.options = options;
        rule.get = [section = section_, member, options](const Settings& settings) {
            const auto chosen = static_cast<std::size_t>(settings.*section.*member);
            return RuleValue(std::string(options.at(chosen).key));
        };
        rule.set = [section = section_, member, options](Settings& settings,
                                                         const RuleValue& value) {
            const auto chosen =
                std::ranges::find(options, std::get<std::string>(value), &RuleOption::key);
            settings.*section.*member = static_cast<Enum>(chosen - options.begin());
        };
        return rule;
    }

private:
    template <class Value>
    static constexpr RuleType typeOf() {
        if constexpr (std::is_same_v<Value, bool>) {
            return RuleType::Flag;
        } else if constexpr (std::is_same_v<Value, int>) {
            return RuleType::Whole;
        } else if constexpr (std::is_same_v<Value, double>) {
            return RuleType::Number;
        } else if constexpr (std::is_same_v<Value, std::string>) {
            return RuleType::Text;
        } else {
            return std::is_same_v<Value, List> ? RuleType::List : RuleType::Steps;
        }
    }

    Rule<Settings>& append(const RuleText& text, RuleType type) {
        Rule<Settings>& rule = table_.emplace_back();
        rule.section = key_;
        rule.sectionLabel = label_;
        rule.name = text.name;
        rule.label = text.label;
        rule.help = text.help;
        rule.aliases = text.aliases;
        rule.type = type;
        return rule;
    }

    RuleTable<Settings>& table_;
    Section Settings::*section_;
    std::string_view key_;
    std::string_view label_;
};

}  // namespace minolab
