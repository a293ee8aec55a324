// What the functions that a script calls share. Private to the engine.
#pragma once

#include "blocks/phases/frame.hpp"
#include "blocks/script/sandbox.hpp"
#include "blocks/script/script.hpp"

namespace minolab::blocks {

/// The hooks that no event calls.
enum class Occasion { Start, Frame };

/// While the top level runs there is a script being declared; in a hook there is a frame.
struct ScriptHost {
    const ScriptRules* source = nullptr;
    Script* declared = nullptr;
    FrameInPlay* frame = nullptr;
    const GameEvent* event = nullptr;  ///< Null for an `Occasion`.
    Occasion occasion = Occasion::Frame;
};

[[noreturn]] void raiseFault(lua_State* lua, const char* message);
/// Raises a fault at the top level, where there is no game.
FrameInPlay& frameOf(lua_State* lua);

/// Runs the top level, notes what it declares, and takes the snapshot that each hook starts from.
std::optional<ScriptFault> loadScript(Sandbox& sandbox, const ScriptRules& source,
                                      Script& declared);
/// Pushes a hook of the loaded script, and its arguments. Returns how many those are.
int pushHook(lua_State* lua, const ScriptHost& host);

void pushBlankEventTable(lua_State* lua);
/// The table is on top of the stack.
void fillEventTable(lua_State* lua, const GameEvent& event);

/// Adds `game`, `board`, `queue` and the functions that act on a game to the globals.
void openGameLibrary(lua_State* lua);
void openGameTable(lua_State* lua);

void pushPiece(lua_State* lua, PieceId piece);
PieceId checkPiece(lua_State* lua, int index);
/// As an integer if it is whole, so that it prints and indexes as one.
void pushNumber(lua_State* lua, double number);
/// Accepts a fraction, and rounds it down.
lua_Integer checkWhole(lua_State* lua, int index, lua_Integer least, lua_Integer most);

}  // namespace minolab::blocks
