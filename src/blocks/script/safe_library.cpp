// The parts of Lua's library that a script gets. Each is left out or replaced if it could reach
// the system, work without bound inside one call, or answer differently from run to run.
#include <algorithm>

#include "blocks/script/sandbox.hpp"

namespace minolab::blocks {
namespace {

using Names = std::initializer_list<const char*>;

/// Going through a table takes time even where its keys have been removed.
constexpr int kStepsOfAScan = 50;

/// Calls the library's own function, which is the closure's first upvalue.
int callOriginal(lua_State* lua) {
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, 1);
    lua_call(lua, lua_gettop(lua) - 1, LUA_MULTRET);
    return lua_gettop(lua);
}

int chargedByLength(lua_State* lua) {
    Sandbox::of(lua).spend(static_cast<std::int64_t>(lua_rawlen(lua, 1)));
    const int results = callOriginal(lua);
    Sandbox::of(lua).spend(results);
    return results;
}

/// A table with holes has no length to go by.
int chargedConcat(lua_State* lua) {
    const auto first = static_cast<lua_Unsigned>(luaL_optinteger(lua, 3, 1));
    const auto last = static_cast<lua_Unsigned>(luaL_optinteger(lua, 4, 1));
    Sandbox::of(lua).spend(static_cast<std::int64_t>(last - first));
    return chargedByLength(lua);
}

int appendOrInsert(lua_State* lua) {
    return lua_gettop(lua) == 2 ? callOriginal(lua) : chargedByLength(lua);
}

int chargedRepeat(lua_State* lua) {
    Sandbox::of(lua).spend(luaL_checkinteger(lua, 2));
    return callOriginal(lua);
}

int pcallWithinBudget(lua_State* lua) {
    const int results = callOriginal(lua);
    Sandbox::of(lua).spend(0);
    return results;
}

bool hasAddress(lua_State* lua, int index) {
    return lua_istable(lua, index) || lua_isfunction(lua, index);
}

int tostringWithoutAddresses(lua_State* lua) {
    if (hasAddress(lua, 1)) {
        lua_pushstring(lua, luaL_typename(lua, 1));
        return 1;
    }
    return callOriginal(lua);
}

int formatWithoutAddresses(lua_State* lua) {
    const std::string_view format = luaL_checkstring(lua, 1);
    for (std::size_t at = format.find('%'); at != std::string_view::npos;) {
        at = format.find_first_not_of("-+ #.0123456789", at + 1);
        luaL_argcheck(lua, at != std::string_view::npos && format[at] != 'p', 1, "invalid format");
        at = format.find('%', at + 1);
    }
    for (int index = 2; index <= lua_gettop(lua); ++index) {
        luaL_argexpected(lua, !hasAddress(lua, index), index, "text or a number");
    }
    return callOriginal(lua);
}

/// Booleans, then numbers, then strings.
bool keyComesBefore(lua_State* lua, int first, int second) {
    if (lua_type(lua, first) != lua_type(lua, second)) {
        return lua_type(lua, first) < lua_type(lua, second);
    }
    if (lua_isboolean(lua, first)) {
        return lua_toboolean(lua, first) < lua_toboolean(lua, second);
    }
    return lua_compare(lua, first, second, LUA_OPLT) != 0;
}

void checkKeyHasOrder(lua_State* lua, int key) {
    Sandbox::of(lua).spend(1);
    luaL_argcheck(lua, !hasAddress(lua, key), 1, "keys must be numbers or strings");
}

/// Lua's own order follows addresses and a random seed.
int nextInOrder(lua_State* lua) {
    enum Slot { Table = 1, After, Least, Key };
    luaL_checktype(lua, Table, LUA_TTABLE);
    Sandbox::of(lua).spend(kStepsOfAScan);
    lua_settop(lua, After);
    lua_settop(lua, Key);
    while (lua_next(lua, Table) != 0) {
        lua_pop(lua, 1);
        checkKeyHasOrder(lua, Key);
        if (keyComesBefore(lua, After, Key) &&
            (lua_isnil(lua, Least) || keyComesBefore(lua, Key, Least))) {
            lua_copy(lua, Key, Least);
        }
    }
    lua_pushvalue(lua, Least);
    lua_rawget(lua, Table);
    return 2;
}

/// A stable merge sort of the list at `list`. `comesBefore` is given two places on the stack.
template <class Order>
void sortList(lua_State* lua, int list, Order comesBefore) {
    const lua_Integer length = luaL_len(lua, list);
    lua_newtable(lua);
    const int merged = lua_gettop(lua);
    for (lua_Integer run = 1; run < length; run *= 2) {
        for (lua_Integer first = 1; first <= length; first += 2 * run) {
            const lua_Integer middle = std::min(first + run, length + 1);
            const lua_Integer end = std::min(middle + run, length + 1);
            for (lua_Integer place = first, left = first, right = middle; place < end; ++place) {
                Sandbox::of(lua).spend(2);
                lua_rawgeti(lua, list, left);
                lua_rawgeti(lua, list, right);
                const bool takesRight =
                    left == middle || (right < end && comesBefore(lua, merged + 2, merged + 1));
                lua_settop(lua, merged);
                lua_rawgeti(lua, list, takesRight ? right++ : left++);
                lua_rawseti(lua, merged, place);
            }
        }
        for (lua_Integer place = 1; place <= length; ++place) {
            lua_rawgeti(lua, merged, place);
            lua_rawseti(lua, list, place);
        }
    }
    lua_pop(lua, 1);
}

/// Its upvalues are the table, its keys in order, and how many of them are done.
int nextOfPairs(lua_State* lua) {
    lua_Integer done = lua_tointeger(lua, lua_upvalueindex(3));
    while (lua_rawgeti(lua, lua_upvalueindex(2), ++done) != LUA_TNIL) {
        Sandbox::of(lua).spend(1);
        lua_pushinteger(lua, done);
        lua_replace(lua, lua_upvalueindex(3));
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL) {
            return 2;
        }
        lua_pop(lua, 2);
    }
    return 1;
}

int pairsInOrder(lua_State* lua) {
    enum Slot { Table = 1, Keys, Key };
    luaL_checktype(lua, Table, LUA_TTABLE);
    Sandbox::of(lua).spend(kStepsOfAScan);
    lua_settop(lua, Table);
    lua_newtable(lua);
    lua_pushnil(lua);
    for (lua_Integer count = 1; lua_next(lua, Table) != 0; ++count) {
        checkKeyHasOrder(lua, Key);
        lua_copy(lua, Key, -1);
        lua_rawseti(lua, Keys, count);
    }
    sortList(lua, Keys, keyComesBefore);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, nextOfPairs, 3);
    return 1;
}

/// Lua's own picks its pivots by the clock.
int sortStably(lua_State* lua) {
    enum Slot { List = 1, Order };
    luaL_checktype(lua, List, LUA_TTABLE);
    lua_settop(lua, Order);
    sortList(lua, List, [](lua_State* state, int first, int second) {
        if (lua_isnil(state, Order)) {
            return lua_compare(state, first, second, LUA_OPLT) != 0;
        }
        for (const int slot : {int{Order}, first, second}) {
            lua_pushvalue(state, slot);
        }
        lua_call(state, 2, 1);
        return lua_toboolean(state, -1) != 0;
    });
    return 0;
}

/// Leaves only `kept` and `replaced` in the library's table, on top of the stack.
void openPart(lua_State* lua, lua_CFunction open, Names kept,
              std::initializer_list<luaL_Reg> replaced) {
    lua_pushcfunction(lua, open);
    lua_call(lua, 0, 1);
    lua_createtable(lua, 0, static_cast<int>(kept.size() + replaced.size()));
    for (const char* name : kept) {
        lua_getfield(lua, -2, name);
        lua_setfield(lua, -2, name);
    }
    for (const luaL_Reg& replacement : replaced) {
        lua_getfield(lua, -2, replacement.name);
        lua_pushcclosure(lua, replacement.func, 1);
        lua_setfield(lua, -2, replacement.name);
    }
    lua_remove(lua, -2);
}

}  // namespace

void openSafeLibrary(lua_State* lua) {
    openPart(lua, luaopen_base, {"assert", "error", "ipairs", "select", "tonumber", "type"},
             {{"next", nextInOrder},
              {"pairs", pairsInOrder},
              {"pcall", pcallWithinBudget},
              {"tostring", tostringWithoutAddresses}});
    lua_rawseti(lua, LUA_REGISTRYINDEX, LUA_RIDX_GLOBALS);
    lua_gc(lua, LUA_GCCOLLECT);

    openPart(lua, luaopen_math,
             {"abs", "ceil", "floor", "fmod", "huge", "max", "maxinteger", "min", "mininteger",
              "modf", "pi", "sqrt", "tointeger", "type"},
             {});
    lua_setglobal(lua, "math");

    openPart(lua, luaopen_table, {},
             {{"concat", chargedConcat},
              {"insert", appendOrInsert},
              {"remove", chargedByLength},
              {"sort", sortStably},
              {"unpack", chargedByLength}});
    lua_setglobal(lua, "table");

    openPart(
        lua, luaopen_string, {"char", "len", "lower", "reverse", "sub", "upper"},
        {{"byte", chargedByLength}, {"format", formatWithoutAddresses}, {"rep", chargedRepeat}});
    // Strings find their methods through a metatable, which still has the whole library.
    lua_pushliteral(lua, "");
    lua_getmetatable(lua, -1);
    lua_pushvalue(lua, -3);
    lua_setfield(lua, -2, "__index");
    lua_pop(lua, 2);
    lua_setglobal(lua, "string");
    lua_gc(lua, LUA_GCCOLLECT);
}

}  // namespace minolab::blocks
