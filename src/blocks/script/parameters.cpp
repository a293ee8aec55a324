// The table of rules for a preset whose script declares parameters.
#include <atomic>

#include "blocks/script/script.hpp"

namespace minolab::blocks {
namespace {

/// Callers keep pointers to rules, as they do into the fixed table, so a table is never freed.
struct ExtendedTable {
    std::vector<ScriptParameter> parameters;
    RuleTable<Settings> rules;
    const ExtendedTable* older = nullptr;
};

const RuleTable<Settings>& tableWith(const std::vector<ScriptParameter>& parameters) {
    static std::atomic<const ExtendedTable*> newest = nullptr;
    for (const ExtendedTable* table = newest; table != nullptr; table = table->older) {
        if (table->parameters == parameters) {
            return table->rules;
        }
    }
    auto* table = new ExtendedTable{parameters, ruleTable(), newest};
    for (const ScriptParameter& parameter : parameters) {
        table->rules.push_back(ruleOf(parameter));
    }
    while (!newest.compare_exchange_weak(table->older, table)) {
    }
    return table->rules;
}

}  // namespace

Rule<Settings> ruleOf(const ScriptParameter& parameter) {
    Rule<Settings> rule;
    rule.section = "script";
    rule.sectionLabel = "Script";
    rule.name = parameter.name;
    rule.label = parameter.label;
    rule.help = "A parameter that the script declares.";
    rule.type = parameter.isWhole ? RuleType::Whole : RuleType::Number;
    rule.range = parameter.range;
    rule.get = [parameter](const Settings& settings) {
        const auto stated = settings.script.parameters.find(parameter.name);
        const double value =
            stated != settings.script.parameters.end() ? stated->second : parameter.usual;
        return parameter.isWhole ? RuleValue(static_cast<int>(value)) : RuleValue(value);
    };
    rule.set = [parameter](Settings& settings, const RuleValue& value) {
        const double number = parameter.isWhole ? std::get<int>(value) : std::get<double>(value);
        if (number == parameter.usual) {
            settings.script.parameters.erase(parameter.name);
        } else {
            settings.script.parameters[parameter.name] = number;
        }
    };
    return rule;
}

const RuleTable<Settings>& ruleTable(const Settings& settings) {
    // A panel asks in every frame.
    thread_local std::string lastScript;
    thread_local const RuleTable<Settings>* lastTable = &ruleTable();
    if (settings.script.lua != lastScript) {
        const std::vector<ScriptParameter> parameters = declaredParameters(settings.script.lua);
        lastTable = parameters.empty() ? &ruleTable() : &tableWith(parameters);
        lastScript = settings.script.lua;
    }
    return *lastTable;
}

}  // namespace minolab::blocks
