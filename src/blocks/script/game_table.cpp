// The table `game`: the numbers of a game that a script reads, and those that it may change.
#include <algorithm>
#include <cmath>

#include "blocks/script/host.hpp"

namespace minolab::blocks {
namespace {

constexpr int kKey = 2;
constexpr int kNewValue = 3;
constexpr lua_Integer kMostPoints = 1'000'000'000'000'000;
constexpr lua_Integer kLongestTiming = 30'000;

struct GameField {
    std::string_view name;
    void (*push)(lua_State*, const FrameInPlay&) = nullptr;
    void (*set)(lua_State*, const FrameInPlay&) = nullptr;  ///< Null if it is only read.
};

template <auto kMember>
void pushMember(lua_State* lua, const FrameInPlay& frame) {
    lua_pushinteger(lua, frame.state.*kMember);
}

template <Timing kTiming>
void pushTiming(lua_State* lua, const FrameInPlay& frame) {
    lua_pushinteger(lua, frame.timing(kTiming));
}

template <Timing kTiming>
void setTiming(lua_State* lua, const FrameInPlay& frame) {
    auto& timing = frame.state.script.timings[static_cast<std::size_t>(kTiming)];
    if (lua_isnil(lua, kNewValue)) {
        timing.reset();
    } else {
        timing = static_cast<std::int16_t>(checkWhole(lua, kNewValue, 0, kLongestTiming));
    }
}

template <Timing kTiming>
constexpr GameField timingField(std::string_view name) {
    return {name, pushTiming<kTiming>, setTiming<kTiming>};
}

void setScore(lua_State* lua, const FrameInPlay& frame) {
    awardScriptPoints(frame, checkWhole(lua, kNewValue, 0, kMostPoints) - frame.state.score, "");
}

void setLevel(lua_State* lua, const FrameInPlay& frame) {
    const auto level = static_cast<int>(checkWhole(lua, kNewValue, 0, kMaxLevel));
    if (level > frame.state.level) {
        frame.raise(Event::LevelUp, level);
    }
    frame.state.level = level;
}

void setGravity(lua_State* lua, const FrameInPlay& frame) {
    if (lua_isnil(lua, kNewValue)) {
        frame.state.script.gravity.reset();
        return;
    }
    const lua_Number rows = luaL_checknumber(lua, kNewValue);
    if (!(rows >= 0 && rows <= kMaxRowsAFrame)) {
        luaL_error(lua, "game.gravity is from 0 to %d rows a frame", kMaxRowsAFrame);
    }
    frame.state.script.gravity = static_cast<float>(rows);
}

void setHeld(lua_State* lua, const FrameInPlay& frame) {
    frame.state.held = lua_isnil(lua, kNewValue) ? PieceId::None : checkPiece(lua, kNewValue);
}

constexpr std::array kGameFields = {
    GameField{"score", pushMember<&State::score>, setScore},
    GameField{"level", pushMember<&State::level>, setLevel},
    GameField{"lines", pushMember<&State::lines>},
    GameField{"frame", pushMember<&State::frame>},
    GameField{"pieces", pushMember<&State::piecesLocked>},
    GameField{"combo", pushMember<&State::combo>},
    GameField{"back_to_back", pushMember<&State::backToBack>},
    GameField{"attack", pushMember<&State::attack>},
    GameField{"frame_rate",
              [](lua_State* lua, const FrameInPlay& frame) {
                  pushNumber(lua, frame.settings().timing.frameRate);
              }},
    GameField{"width",
              [](lua_State* lua, const FrameInPlay& frame) {
                  lua_pushinteger(lua, frame.state.board.width());
              }},
    GameField{"height",
              [](lua_State* lua, const FrameInPlay& frame) {
                  lua_pushinteger(lua, frame.settings().board.height);
              }},
    GameField{"stack_height",
              [](lua_State* lua, const FrameInPlay& frame) {
                  lua_pushinteger(lua, frame.state.board.stackHeight());
              }},
    GameField{"piece",
              [](lua_State* lua, const FrameInPlay& frame) {
                  pushPiece(lua, frame.state.piece ? frame.state.piece->id : PieceId::None);
              }},
    GameField{"held",
              [](lua_State* lua, const FrameInPlay& frame) { pushPiece(lua, frame.state.held); },
              setHeld},
    GameField{"gravity",
              [](lua_State* lua, const FrameInPlay& frame) {
                  pushNumber(lua, dropRateOf(frame.rules, frame.state).rowsAFrame());
              },
              setGravity},
    GameField{"invisible",
              [](lua_State* lua, const FrameInPlay& frame) {
                  lua_pushboolean(lua, frame.state.script.hidesStack ? 1 : 0);
              },
              [](lua_State* lua, const FrameInPlay& frame) {
                  frame.state.script.hidesStack = lua_toboolean(lua, kNewValue) != 0;
              }},
    timingField<Timing::LockDelay>("lock_delay"),
    timingField<Timing::EntryDelay>("entry_delay"),
    timingField<Timing::ClearDelay>("clear_delay"),
    timingField<Timing::Das>("das"),
    timingField<Timing::Arr>("arr"),
    timingField<Timing::GarbageInterval>("garbage_interval"),
};

const GameField& checkField(lua_State* lua) {
    const char* name = luaL_checkstring(lua, kKey);
    const auto* field = std::ranges::find(kGameFields, std::string_view(name), &GameField::name);
    if (field == kGameFields.end()) {
        luaL_error(lua, "there is no game.%s", name);
    }
    return *field;
}

int readGameField(lua_State* lua) {
    checkField(lua).push(lua, frameOf(lua));
    return 1;
}

int writeGameField(lua_State* lua) {
    const GameField& field = checkField(lua);
    if (field.set == nullptr) {
        return luaL_error(lua, "game.%s can be read, but not changed", lua_tostring(lua, kKey));
    }
    const FrameInPlay& frame = frameOf(lua);
    field.set(lua, frame);
    frame.note([&] {
        const auto kind = lua_type(lua, kNewValue);
        std::string value = lua_toboolean(lua, kNewValue) != 0 ? "true" : "false";
        if (kind == LUA_TNUMBER) {
            value = fmt::format("{}", lua_tonumber(lua, kNewValue));
        } else if (kind == LUA_TSTRING) {
            value = lua_tostring(lua, kNewValue);
        }
        return fmt::format("game.{} is set to {}", field.name, kind == LUA_TNIL ? "nil" : value);
    });
    return 0;
}

}  // namespace

void openGameTable(lua_State* lua) {
    lua_newtable(lua);
    lua_createtable(lua, 0, 2);
    lua_pushcfunction(lua, readGameField);
    lua_setfield(lua, -2, "__index");
    lua_pushcfunction(lua, writeGameField);
    lua_setfield(lua, -2, "__newindex");
    lua_setmetatable(lua, -2);
    lua_setglobal(lua, "game");
}

}  // namespace minolab::blocks
