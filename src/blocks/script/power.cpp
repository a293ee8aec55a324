// Lua's `^` calls the C library's `pow`, which rounds differently from system to system, and two
// numbers never reach a metamethod. So `a ^ b` is compiled as `a ^ true ^ b`: the first half to
// run, `true ^ b`, puts the exponent by, and the second raises `a` to it.
#include <cmath>

#include "blocks/script/sandbox.hpp"
#include "blocks/script/source_text.hpp"

namespace minolab::blocks {
namespace {

/// By products and square roots alone, which round alike everywhere.
double portablePower(Sandbox& sandbox, double base, double exponent) {
    double whole = 0;
    double fraction = std::modf(std::abs(exponent), &whole);
    double power = 1;
    for (double square = base; whole > 0; square *= square) {
        sandbox.spend(1);
        const double half = std::floor(whole / 2);
        power *= half * 2 < whole ? square : 1;
        whole = half;
    }
    for (double root = std::sqrt(base); fraction > 0; root = std::sqrt(root)) {
        sandbox.spend(1);
        fraction = std::modf(fraction * 2, &whole);
        power *= whole > 0 ? root : 1;
    }
    return exponent < 0 ? 1 / power : power;
}

int halfOfPower(lua_State* lua) {
    const int exponent = lua_upvalueindex(1);
    const bool isFirstHalf = lua_isboolean(lua, 1);
    const int operand = isFirstHalf ? 2 : 1;
    if (lua_isnumber(lua, operand) == 0) {
        return luaL_error(lua, "attempt to perform arithmetic on a %s value",
                          luaL_typename(lua, operand));
    }
    if (isFirstHalf) {
        lua_replace(lua, exponent);
    } else {
        lua_pushnumber(lua, portablePower(Sandbox::of(lua), lua_tonumber(lua, operand),
                                          lua_tonumber(lua, exponent)));
    }
    return 1;
}

}  // namespace

std::string withPortablePowers(std::string_view source) {
    return replacedInCode(source, '^', "^true^");
}

void openPortablePowers(lua_State* lua) {
    lua_pushboolean(lua, 1);
    lua_createtable(lua, 0, 1);
    lua_pushnil(lua);
    lua_pushcclosure(lua, halfOfPower, 1);
    lua_setfield(lua, -2, "__pow");
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
}

}  // namespace minolab::blocks
