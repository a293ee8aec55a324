// The table that tells a hook of its event.
#include <bit>

#include "blocks/script/host.hpp"

namespace minolab::blocks {
namespace {

constexpr const char* kPieceField = "piece";

/// What `GameEvent::count` is called in a script; null if the event has none.
const char* countName(Event kind) {
    switch (kind) {
        case Event::Clear:
        case Event::Spin:
        case Event::PerfectClear:
        case Event::Points: return "lines";
        case Event::Garbage:
        case Event::HardDrop:
        case Event::Attack: return "rows";
        case Event::Rotate:
        case Event::Kick: return "test";
        case Event::Move: return "columns";
        case Event::LevelUp: return "level";
        case Event::Combo:
        case Event::BackToBack: return "count";
        default: return nullptr;
    }
}

void setKeyField(lua_State* lua, const char* field, std::string_view key) {
    lua_pushlstring(lua, key.data(), key.size());
    lua_setfield(lua, -2, field);
}

}  // namespace

void pushBlankEventTable(lua_State* lua) {
    lua_createtable(lua, 0, 4);
    lua_pushboolean(lua, 0);
    lua_setfield(lua, -2, kPieceField);
}

void fillEventTable(lua_State* lua, const GameEvent& event) {
    pushPiece(lua, event.piece);
    lua_setfield(lua, -2, kPieceField);
    if (const char* name = countName(event.kind)) {
        lua_pushinteger(lua, event.count);
        lua_setfield(lua, -2, name);
    }
    if (event.spin != Spin::None) {
        setKeyField(lua, "spin", keyOf(event.spin));
    }
    if (event.kind == Event::Points) {
        setKeyField(lua, "award", keyOf(event.award));
        lua_pushinteger(lua, event.points);
        lua_setfield(lua, -2, "points");
    }
    if (event.kind == Event::Clear) {
        lua_createtable(lua, event.count, 0);
        lua_Integer place = 0;
        for (RowSet rows = event.rows; rows != 0; rows &= rows - 1) {
            lua_pushinteger(lua, std::countr_zero(rows));
            lua_rawseti(lua, -2, ++place);
        }
        lua_setfield(lua, -2, "rows");
    }
}

}  // namespace minolab::blocks
