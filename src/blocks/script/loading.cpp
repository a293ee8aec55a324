// A script's top level: its parameters, variables and hooks.
#include <algorithm>
#include <cmath>

#include "blocks/script/host.hpp"

namespace minolab::blocks {
namespace {

/// What stays on Lua's stack from the top level on, above the sandbox's own.
enum KeptSlot { Hooks = Sandbox::kFirstFreeSlot, EventTable };
/// Places in the table of hooks.
constexpr lua_Integer kFirstOccasionHook = 1;
constexpr lua_Integer kFirstEventHook = kFirstOccasionHook + 2;
/// A hook, a function that it calls, and a function of ours that either calls.
constexpr int kUsualCallDepth = 3;
constexpr std::size_t kMaxValueNames = 100;

Script& scriptBeingDeclared(lua_State* lua) {
    Script* script = Sandbox::hostOf<ScriptHost>(lua).declared;
    if (script == nullptr) {
        raiseFault(lua, "declare parameters and variables at the top of the script, not in a hook");
    }
    return *script;
}

const char* checkNewName(lua_State* lua, const Script& script) {
    const char* text = luaL_checkstring(lua, 1);
    const std::string_view name = text;
    const bool plain =
        !name.empty() && name.front() >= 'a' &&
        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz_0123456789") == std::string_view::npos;
    luaL_argcheck(lua, plain, 1, "a name is small letters, digits and _");
    const bool taken = name == "lua" ||
                       std::ranges::count(script.parameters, name, &ScriptParameter::name) > 0 ||
                       std::ranges::count(script.variables, name, &ScriptVariable::name) > 0;
    luaL_argcheck(lua, !taken, 1, "that name is taken");
    return text;
}

double checkFinite(lua_State* lua, int index) {
    const double number = luaL_checknumber(lua, index);
    luaL_argcheck(lua, std::isfinite(number), index, "must be a finite number");
    return number;
}

/// parameter(name, usual, least, most [, label]) gives the value that the preset has for it.
int declareParameter(lua_State* lua) {
    constexpr double kLargest = 1e9;
    Script& script = scriptBeingDeclared(lua);
    const char* name = checkNewName(lua, script);
    const double usual = checkFinite(lua, 2);
    const Range range{checkFinite(lua, 3), checkFinite(lua, 4)};
    const char* label = luaL_optstring(lua, 5, name);
    luaL_argcheck(lua, range.min <= usual && usual <= range.max, 2, "must lie in its range");
    luaL_argcheck(lua, range.min >= -kLargest && range.max <= kLargest, 4, "the range is too wide");
    luaL_argcheck(lua, script.parameters.size() < kMaxScriptParameters, 1, "too many parameters");
    const bool isWhole =
        lua_isinteger(lua, 2) != 0 && lua_isinteger(lua, 3) != 0 && lua_isinteger(lua, 4) != 0;
    script.parameters.push_back({name, label, usual, range, isWhole});

    const auto& values = Sandbox::hostOf<ScriptHost>(lua).source->parameters;
    const auto stated = values.find(std::string_view(name));
    pushNumber(lua, stated != values.end() ? stated->second : usual);
    return 1;
}

/// variable(name [, start [, label [, names of its values]]])
int declareVariable(lua_State* lua) {
    Script& script = scriptBeingDeclared(lua);
    const char* name = checkNewName(lua, script);
    const bool isFlag = lua_isboolean(lua, 2);
    double start = lua_toboolean(lua, 2);
    if (!isFlag && !lua_isnoneornil(lua, 2)) {
        start = checkFinite(lua, 2);
    }
    const char* label = luaL_optstring(lua, 3, "");
    luaL_argexpected(lua, lua_isnoneornil(lua, 4) || lua_istable(lua, 4), 4, "a list of names");
    luaL_argcheck(lua, script.variables.size() < kMaxScriptVariables, 1,
                  "a script has at most 16 variables");
    lua_settop(lua, 4);
    lua_pushglobaltable(lua);
    lua_pushstring(lua, name);
    luaL_argcheck(lua, lua_rawget(lua, -2) == LUA_TNIL, 1, "that name is taken");

    script.variables.push_back({name, label, start, isFlag});
    std::vector<std::string>& names = script.variables.back().valueNames;
    while (lua_istable(lua, 4) && names.size() < kMaxValueNames &&
           lua_rawgeti(lua, 4, std::ssize(names) + 1) == LUA_TSTRING) {
        names.emplace_back(lua_tostring(lua, -1));
        lua_pop(lua, 1);
    }
    return 0;
}

/// The place of the variable that argument 2 names; -1 if there is none.
int variablePlace(lua_State* lua) {
    if (lua_type(lua, 2) != LUA_TSTRING) {
        return -1;
    }
    std::size_t length = 0;
    const char* text = lua_tolstring(lua, 2, &length);
    const auto& host = Sandbox::hostOf<ScriptHost>(lua);
    const Script& script = host.declared != nullptr ? *host.declared : *host.frame->rules.script;
    const auto found =
        std::ranges::find(script.variables, std::string_view(text, length), &ScriptVariable::name);
    return found == script.variables.end() ? -1
                                           : static_cast<int>(found - script.variables.begin());
}

int readVariable(lua_State* lua) {
    const int place = variablePlace(lua);
    if (place < 0) {
        return 0;
    }
    const FrameInPlay& frame = frameOf(lua);
    const double value = frame.state.script.variables[place];
    if (frame.rules.script->variables[place].isFlag) {
        lua_pushboolean(lua, value != 0 ? 1 : 0);
    } else {
        pushNumber(lua, value);
    }
    return 1;
}

int writeGlobal(lua_State* lua) {
    const int place = variablePlace(lua);
    if (place < 0 && Sandbox::hostOf<ScriptHost>(lua).declared != nullptr) {
        lua_pushglobaltable(lua);
        lua_pushvalue(lua, 2);
        lua_pushvalue(lua, 3);
        lua_rawset(lua, -3);
        return 0;
    }
    if (place < 0) {
        const char* name = luaL_checkstring(lua, 2);
        return luaL_error(lua, "'%s' would be forgotten; declare variable(\"%s\"), or use local",
                          name, name);
    }
    const FrameInPlay& frame = frameOf(lua);
    const ScriptVariable& variable = frame.rules.script->variables[place];
    const double value = variable.isFlag ? lua_toboolean(lua, 3) : lua_tonumber(lua, 3);
    if (!variable.isFlag && (lua_type(lua, 3) != LUA_TNUMBER || !std::isfinite(value))) {
        return luaL_error(lua, "the variable '%s' holds a finite number", variable.name.c_str());
    }
    if (double& held = frame.state.script.variables[place]; held != value) {
        frame.note([&] {
            return fmt::format("{} goes from {} to {}", variable.name, variable.textOf(held),
                               variable.textOf(value));
        });
        held = value;
    }
    return 0;
}

/// An empty table in front of the globals, so that every assignment to one is seen.
void pushEnvironment(lua_State* lua) {
    lua_pushglobaltable(lua);
    lua_createtable(lua, 0, 1);
    lua_pushcfunction(lua, readVariable);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);

    lua_newtable(lua);
    lua_createtable(lua, 0, 2);
    lua_pushglobaltable(lua);
    lua_setfield(lua, -2, "__index");
    lua_pushcfunction(lua, writeGlobal);
    lua_setfield(lua, -2, "__newindex");
    lua_setmetatable(lua, -2);
}

/// Where a function of this name is registered, if it is a hook; it is noted in the script.
std::optional<lua_Integer> hookPlace(std::string_view name, bool takesArgument, Script& script) {
    if (name == "start" || name == "frame") {
        (name == "start" ? script.hearsStart : script.hearsFrames) = true;
        return kFirstOccasionHook + (name == "start" ? 0 : 1);
    }
    for (int kind = 0; kind < static_cast<int>(Event::Label); ++kind) {
        if (keyOf(static_cast<Event>(kind)) == name) {
            script.eventsHeard |= maskOf(static_cast<Event>(kind));
            script.eventsRead |= takesArgument ? maskOf(static_cast<Event>(kind)) : 0;
            return kFirstEventHook + kind;
        }
    }
    return std::nullopt;
}

void pushHooks(lua_State* lua, Script& script) {
    lua_createtable(lua, kFirstEventHook + static_cast<int>(Event::Label), 0);
    const int hooks = lua_gettop(lua);
    lua_pushglobaltable(lua);
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
        const std::string_view name = lua_type(lua, -2) == LUA_TSTRING ? lua_tostring(lua, -2) : "";
        if (!name.starts_with("on_") || !lua_isfunction(lua, -1)) {
            continue;
        }
        lua_Debug function;
        lua_pushvalue(lua, -1);
        lua_getinfo(lua, ">Su", &function);
        const bool takesArgument = function.nparams > 0 || function.isvararg != 0;
        const std::optional<lua_Integer> place = hookPlace(name.substr(3), takesArgument, script);
        if (!place) {
            lua_pushfstring(lua, "script:%d: %s is not a hook; see the list of hooks",
                            function.linedefined, lua_tostring(lua, -2));
            lua_error(lua);
        }
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, hooks, *place);
    }
    lua_settop(lua, hooks);
}

/// Lua keeps the records of calls that have returned, so a hook finds them ready.
template <int kDepth>
int nestCalls(lua_State* lua) {
    if constexpr (kDepth > 1) {
        lua_pushcfunction(lua, nestCalls<kDepth - 1>);
        lua_call(lua, 0, 0);
    }
    return 0;
}

/// Returns the values of `KeptSlot`.
int runTopLevel(lua_State* lua) {
    const auto& host = Sandbox::hostOf<ScriptHost>(lua);
    openSafeLibrary(lua);
    openPortablePowers(lua);
    openGameLibrary(lua);
    lua_register(lua, "parameter", declareParameter);
    lua_register(lua, "variable", declareVariable);

    Sandbox::of(lua).compile(host.source->lua);
    pushEnvironment(lua);
    lua_setupvalue(lua, -2, 1);
    lua_call(lua, 0, 0);
    pushHooks(lua, *host.declared);
    lua_gc(lua, LUA_GCCOLLECT);
    nestCalls<kUsualCallDepth>(lua);
    pushBlankEventTable(lua);
    return 2;
}

}  // namespace

std::optional<ScriptFault> loadScript(Sandbox& sandbox, const ScriptRules& source,
                                      Script& declared) {
    const ScriptRules portable{.lua = withPortablePowers(source.lua),
                               .parameters = source.parameters};
    ScriptHost host{.source = &portable, .declared = &declared};
    lua_pushcfunction(sandbox.lua(), runTopLevel);
    std::optional<ScriptFault> fault = sandbox.call(0, &host);
    sandbox.takeSnapshot();
    return fault;
}

int pushHook(lua_State* lua, const ScriptHost& host) {
    if (host.event == nullptr) {
        lua_rawgeti(lua, Hooks, kFirstOccasionHook + static_cast<int>(host.occasion));
        return 0;
    }
    lua_rawgeti(lua, Hooks, kFirstEventHook + static_cast<int>(host.event->kind));
    if ((host.frame->rules.script->eventsRead & maskOf(host.event->kind)) == 0) {
        return 0;
    }
    lua_pushvalue(lua, EventTable);
    fillEventTable(lua, *host.event);
    return 1;
}

}  // namespace minolab::blocks
