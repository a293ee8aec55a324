#include "blocks/script/script.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <cmath>

#include "blocks/script/host.hpp"
#include "blocks/script/source_text.hpp"

namespace minolab::blocks {
namespace {

Diagnostic scriptDiagnostic(const ScriptFault& fault) {
    return {.message = fault.line > 0
                           ? fmt::format("line {} of the script: {}", fault.line, fault.message)
                           : "the script: " + fault.message,
            .key = "script.lua",
            .lineInValue = fault.line};
}

/// The first hook that the code names but does not define, as with `local function on_lock`.
std::optional<std::string> idleHookIn(std::string_view lua, const Script& script) {
    std::vector<std::pair<std::string_view, bool>> hooks{{"start", script.hearsStart},
                                                         {"frame", script.hearsFrames}};
    for (int kind = 0; kind < static_cast<int>(Event::Label); ++kind) {
        const auto event = static_cast<Event>(kind);
        hooks.emplace_back(keyOf(event), (script.eventsHeard & maskOf(event)) != 0);
    }
    for (const auto& [key, isHeard] : hooks) {
        if (std::string name = fmt::format("on_{}", key); !isHeard && namesInCode(lua, name)) {
            return name;
        }
    }
    return std::nullopt;
}

std::vector<Fact> variableFacts(const Rules& rules, const State& state,
                                std::string ScriptVariable::*caption) {
    std::vector<Fact> facts;
    for (std::size_t i = 0; rules.script && i < rules.script->variables.size(); ++i) {
        const ScriptVariable& variable = rules.script->variables[i];
        if (!(variable.*caption).empty()) {
            facts.push_back({variable.*caption, variable.textOf(state.script.variables[i])});
        }
    }
    return facts;
}

}  // namespace

std::string ScriptVariable::textOf(double value) const {
    if (value >= 0 && value < static_cast<double>(valueNames.size())) {
        return valueNames[static_cast<std::size_t>(value)];
    }
    if (isFlag) {
        return value != 0 ? "yes" : "no";
    }
    return value == std::floor(value) ? fmt::format("{}", value) : fmt::format("{:.2f}", value);
}

std::shared_ptr<const Script> compileScript(const ScriptRules& source, Diagnostics& faults) {
    static std::atomic<std::uint64_t> scriptsCompiled = 0;
    if (source.lua.empty()) {
        return nullptr;
    }
    // Most edits, and most steps of a search over rules, leave the script as it was.
    thread_local ScriptRules lastSource;
    thread_local std::shared_ptr<const Script> lastScript;
    if (source == lastSource) {
        return lastScript;
    }
    if (source.lua.size() > kMaxScriptBytes) {
        faults.push_back(
            scriptDiagnostic({0, fmt::format("it is over {} bytes", kMaxScriptBytes)}));
        return nullptr;
    }
    Script script{.id = ++scriptsCompiled};
    Sandbox sandbox;
    if (const std::optional<ScriptFault> fault = loadScript(sandbox, source, script)) {
        faults.push_back(scriptDiagnostic(*fault));
        return nullptr;
    }
    for (const ScriptParameter& parameter : script.parameters) {
        const auto stated = source.parameters.find(parameter.name);
        if (stated == source.parameters.end()) {
            continue;
        }
        const Rule<Settings> rule = ruleOf(parameter);
        if (const std::optional<std::string> fault = faultIn(rule, stated->second)) {
            faults.push_back({.message = *fault, .key = rule.key()});
            return nullptr;
        }
    }
    if (const std::optional<std::string> hook = idleHookIn(source.lua, script)) {
        faults.push_back(scriptDiagnostic(
            {0, fmt::format("{0} would never be called; define it at the top level as function "
                            "{0}, without local, or use another name",
                            *hook)}));
        return nullptr;
    }
    script.canWin = namesInCode(source.lua, "win");
    lastSource = source;
    lastScript = std::make_shared<const Script>(std::move(script));
    return lastScript;
}

void adoptScript(const Script* before, const Script* after, ScriptState& state) {
    if (after == nullptr) {
        state = {.random = state.random};
        return;
    }
    std::array<double, kMaxScriptVariables> values{};
    for (std::size_t i = 0; i < after->variables.size(); ++i) {
        values[i] = after->variables[i].start;
        for (std::size_t old = 0; before != nullptr && old < before->variables.size(); ++old) {
            if (before->variables[old].name == after->variables[i].name) {
                values[i] = state.variables[old];
            }
        }
    }
    state.variables = values;
    state.variableCount = static_cast<int>(after->variables.size());
}

std::vector<ScriptParameter> declaredParameters(const std::string& lua) {
    Script script;
    if (!lua.empty() && lua.size() <= kMaxScriptBytes) {
        Sandbox sandbox;
        loadScript(sandbox, {.lua = lua}, script);
    }
    return script.parameters;
}

std::vector<Fact> scriptVariables(const Rules& rules, const State& state) {
    return variableFacts(rules, state, &ScriptVariable::name);
}

std::vector<Fact> scriptDisplay(const Rules& rules, const State& state) {
    return variableFacts(rules, state, &ScriptVariable::label);
}

}  // namespace minolab::blocks
