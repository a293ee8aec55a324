// A preset's Lua script, as compiled: what it declares, and the events that it hears.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "blocks/state.hpp"

namespace minolab::blocks {

inline constexpr std::size_t kMaxScriptBytes = 65'536;
inline constexpr std::size_t kMaxScriptParameters = 32;

struct ScriptParameter {
    std::string name;
    std::string label;
    double usual = 0;  ///< Its value where the preset states none.
    Range range;
    bool isWhole = false;

    bool operator==(const ScriptParameter&) const = default;
};

struct ScriptVariable {
    std::string name;
    std::string label;  ///< Empty for one that the side display leaves out.
    double start = 0;
    bool isFlag = false;
    std::vector<std::string> valueNames;  ///< Shown in place of 0, 1, 2 and so on.

    std::string textOf(double value) const;
};

struct Script {
    std::uint64_t id = 0;  ///< Differs between any two in one run of the program.
    std::vector<ScriptParameter> parameters;
    std::vector<ScriptVariable> variables;
    EventMask eventsHeard = 0;
    EventMask eventsRead = 0;  ///< Those whose hook takes the event as an argument.
    bool hearsStart = false;
    bool hearsFrames = false;
    bool canWin = false;  ///< Whether its text names `win` at all.
};

/// Runs the top level of the script. Null if there is none, or if it has an error; each fault has
/// the key script.lua, and its line in `lineInValue`.
std::shared_ptr<const Script> compileScript(const ScriptRules& source, Diagnostics& faults);

/// Keeps the values of the variables that both scripts declare, and starts the others.
void adoptScript(const Script* before, const Script* after, ScriptState& state);

/// Of a script with a fault, those that it declared before it.
std::vector<ScriptParameter> declaredParameters(const std::string& lua);
/// Under a key such as "script.radius".
Rule<Settings> ruleOf(const ScriptParameter& parameter);

/// Every variable by its name, for an inspector.
std::vector<Fact> scriptVariables(const Rules& rules, const State& state);
/// Those that have a label, for the side display.
std::vector<Fact> scriptDisplay(const Rules& rules, const State& state);

}  // namespace minolab::blocks
