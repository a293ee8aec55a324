// The parts of Lua's library that a script gets. Each is left out or replaced if it could reach
// the system, work without bound inside one call, or answer differently from run to run.
#include <algorithm>
#include <span>

#include "blocks/script/sandbox.hpp"

namespace minolab::blocks {
namespace {

using Names = std::initializer_list<const char*>;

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

/// Lua's own order follows addresses and a random seed.
int nextInOrder(lua_State* lua) {
    enum Slot { Table = 1, After, Least, Key };
    luaL_checktype(lua, Table, LUA_TTABLE);
    lua_settop(lua, After);
    lua_settop(lua, Key);
    while (lua_next(lua, Table) != 0) {
        lua_pop(lua, 1);
        Sandbox::of(lua).spend(1);
        luaL_argcheck(lua, !hasAddress(lua, Key), Table, "keys must be numbers or strings");
        if (keyComesBefore(lua, After, Key) &&
            (lua_isnil(lua, Least) || keyComesBefore(lua, Key, Least))) {
            lua_copy(lua, Key, Least);
        }
    }
    lua_pushvalue(lua, Least);
    lua_rawget(lua, Table);
    return 2;
}

int pairsInOrder(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_pushcfunction(lua, nextInOrder);
    lua_pushvalue(lua, 1);
    return 2;
}

/// A stable insertion sort. Lua's own picks its pivots by the clock.
int sortStably(lua_State* lua) {
    enum Slot { List = 1, Order, Item, Other };
    const auto itemComesFirst = [lua] {
        if (lua_isnil(lua, Order)) {
            return lua_compare(lua, Item, Other, LUA_OPLT) != 0;
        }
        for (const int slot : {Order, Item, Other}) {
            lua_pushvalue(lua, slot);
        }
        lua_call(lua, 2, 1);
        return lua_toboolean(lua, -1) != 0;
    };
    luaL_checktype(lua, List, LUA_TTABLE);
    const lua_Integer length = luaL_len(lua, List);
    for (lua_Integer unsorted = 2; unsorted <= length; ++unsorted) {
        lua_settop(lua, Order);
        lua_rawgeti(lua, List, unsorted);
        lua_Integer place = unsorted;
        for (; place > 1; --place) {
            Sandbox::of(lua).spend(1);
            lua_settop(lua, Item);
            lua_rawgeti(lua, List, place - 1);
            if (!itemComesFirst()) {
                break;
            }
            lua_settop(lua, Other);
            lua_rawseti(lua, List, place);
        }
        lua_settop(lua, Item);
        lua_rawseti(lua, List, place);
    }
    return 0;
}

/// By multiplication, which rounds alike everywhere, as the C library's `pow` does not.
int wholePower(lua_State* lua) {
    const lua_Number base = luaL_checknumber(lua, 1);
    const lua_Integer exponent = luaL_checkinteger(lua, 2);
    luaL_argcheck(lua, exponent >= 0, 2, "must be 0 or more");
    Sandbox::of(lua).spend(exponent);
    lua_Number power = 1;
    for (lua_Integer done = 0; done < exponent; ++done) {
        power *= base;
    }
    lua_pushnumber(lua, power);
    return 1;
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
             {{"pow", wholePower}});
    lua_setglobal(lua, "math");

    openPart(lua, luaopen_table, {},
             {{"concat", chargedByLength},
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
