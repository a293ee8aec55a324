// The functions by which a script acts on a game. Each effect is a line of the frame's trace.
#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "blocks/script/host.hpp"
#include "blocks/stack.hpp"

namespace minolab::blocks {
namespace {

/// What a call costs that moves whole rows, or that copies the state into a trace.
constexpr int kStepsOfAnEffect = 100;
constexpr lua_Integer kLargestAward = 1'000'000'000;

/// The frame, for a function that changes it.
FrameInPlay& frameToChange(lua_State* lua) {
    Sandbox::of(lua).spend(kStepsOfAnEffect);
    return frameOf(lua);
}

Point checkPoint(lua_State* lua) {
    const auto near = [](lua_Integer at) {
        return static_cast<int>(std::clamp<lua_Integer>(at, -1, kMaxBoardHeight));
    };
    return {near(luaL_checkinteger(lua, 1)), near(luaL_checkinteger(lua, 2))};
}

int checkRow(lua_State* lua) {
    return static_cast<int>(checkWhole(lua, 1, 0, frameOf(lua).state.board.height() - 1));
}

int getCell(lua_State* lua) {
    pushPiece(lua, frameOf(lua).state.board.at(checkPoint(lua)).piece());
    return 1;
}

int setBoardCell(lua_State* lua) {
    const FrameInPlay& frame = frameToChange(lua);
    const Point at = checkPoint(lua);
    Cell cell;
    if (!lua_isnoneornil(lua, 3)) {
        const bool isGrey = std::string_view(luaL_checkstring(lua, 3)) == "X";
        cell = isGrey ? Cell::grey() : Cell(checkPiece(lua, 3));
    }
    const std::optional<ActivePiece>& piece = frame.state.piece;
    const bool underPiece = piece && piece->shape().covers(at - piece->pose.origin);
    if (frame.state.board.size().contains(at) && !underPiece && frame.state.board.at(at) != cell) {
        setCell(frame.state, at, cell);
        frame.note([&] {
            return fmt::format("The cell at ({},{}) becomes {}", at.x, at.y,
                               cell.isEmpty() ? "empty" : std::string(1, cell.symbol()));
        });
    }
    return 0;
}

int isRowFull(lua_State* lua) {
    const Board& board = frameOf(lua).state.board;
    lua_pushboolean(lua, board.row(checkRow(lua)) == board.fullRow() ? 1 : 0);
    return 1;
}

int removeRow(lua_State* lua) {
    const FrameInPlay& frame = frameToChange(lua);
    const int y = checkRow(lua);
    removeRows(frame.state, RowSet{1} << y);
    frame.note([&] { return fmt::format("Row {} is taken out", y); });
    return 0;
}

int checkQueuePlace(lua_State* lua) {
    return static_cast<int>(checkWhole(lua, 1, 1, kMaxPreviews)) - 1;
}

int getQueued(lua_State* lua) {
    pushPiece(lua, frameOf(lua).state.dealer.coming()[checkQueuePlace(lua)]);
    return 1;
}

int setQueued(lua_State* lua) {
    const FrameInPlay& frame = frameToChange(lua);
    const int place = checkQueuePlace(lua);
    const PieceId piece = checkPiece(lua, 2);
    frame.state.dealer.replace(place, piece);
    frame.note([&] {
        return fmt::format("Piece {} of the queue becomes {}", place + 1, symbolOf(piece));
    });
    return 0;
}

int pieceCells(lua_State* lua) {
    const FrameInPlay& frame = frameOf(lua);
    const State& state = frame.state;
    lua_newtable(lua);
    const auto add = [lua, count = 0](Point cell) mutable {
        lua_createtable(lua, 0, 2);
        lua_pushinteger(lua, cell.x);
        lua_setfield(lua, -2, "x");
        lua_pushinteger(lua, cell.y);
        lua_setfield(lua, -2, "y");
        lua_rawseti(lua, -2, ++count);
    };
    if (state.piece) {
        state.piece->shape().forEachCell(state.piece->pose.origin, add);
    } else if (state.events.has(Event::Lock) && frame.rules.has(state.events.piece)) {
        const Pose pose = state.events.lockedAt;
        const Body& body = frame.rules.piece(state.events.piece).body;
        body.shape(pose.orientation).forEachCell(pose.origin, add);
    }
    return 1;
}

int isHolding(lua_State* lua) {
    const std::string_view key = luaL_checkstring(lua, 1);
    const auto* named = std::ranges::find(kButtons, key, &ButtonName::key);
    luaL_argcheck(lua, named != kButtons.end(), 1,
                  "left, right, soft, hard, cw, ccw, flip or hold");
    lua_pushboolean(lua, frameOf(lua).held.has(named->button) ? 1 : 0);
    return 1;
}

int addGarbage(lua_State* lua) {
    FrameInPlay& frame = frameToChange(lua);
    const Board& board = frame.state.board;
    const auto rows = static_cast<int>(checkWhole(lua, 1, 0, board.height()));
    std::optional<int> gap;
    if (!lua_isnoneornil(lua, 2)) {
        gap = static_cast<int>(checkWhole(lua, 2, 0, board.width() - 1));
    }
    Sandbox::of(lua).spend(rows * kStepsOfAnEffect);
    addGarbageRows(frame, rows, gap);
    return 0;
}

void showLabel(const FrameInPlay& frame, std::string_view text) {
    if (frame.state.isOver()) {
        return;  // The label now says why.
    }
    frame.state.script.label = ScriptState::Text(text);
    frame.raise(Event::Label);
    frame.note([&] { return fmt::format("Label: {}", text); });
}

int label(lua_State* lua) {
    showLabel(frameToChange(lua), luaL_checkstring(lua, 1));
    return 0;
}

int awardPoints(lua_State* lua) {
    const FrameInPlay& frame = frameToChange(lua);
    const Score points = checkWhole(lua, 1, -kLargestAward, kLargestAward);
    const std::string_view reason = luaL_optstring(lua, 2, "");
    if (!reason.empty()) {
        showLabel(frame, reason);
    }
    awardScriptPoints(frame, points, reason);
    return 0;
}

template <Ending kEnding>
int endGame(lua_State* lua) {
    const FrameInPlay& frame = frameToChange(lua);
    const std::string_view reason = luaL_optstring(lua, 1, "");
    if (!frame.state.isOver()) {
        frame.state.script.label = ScriptState::Text(reason);
        frame.state.script.endedGame = true;
        frame.end(kEnding);
    }
    return 0;
}

int printToTrace(lua_State* lua) {
    const FrameInPlay& frame = frameToChange(lua);
    const int words = lua_gettop(lua);
    for (int word = 1; word <= words; ++word) {
        lua_pushstring(lua, word > 1 ? " " : "");
        lua_getglobal(lua, "tostring");
        lua_pushvalue(lua, word);
        lua_call(lua, 1, 1);
        lua_concat(lua, word > 1 ? 3 : 2);
    }
    const char* line = luaL_optstring(lua, words + 1, "");
    frame.note([&] { return line; });
    return 0;
}

/// As Lua's own, but from a generator in the state, so that a replay draws the same numbers.
int drawRandom(lua_State* lua) {
    constexpr int kFractions = 1 << 30;
    Random& random = frameOf(lua).state.script.random;
    const int bounds = lua_gettop(lua);
    if (bounds == 0) {
        lua_pushnumber(lua, static_cast<double>(random.below(kFractions)) / kFractions);
        return 1;
    }
    const lua_Integer least = bounds > 1 ? checkWhole(lua, 1, -kLargestAward, kLargestAward) : 1;
    const lua_Integer most = checkWhole(lua, bounds, least, kLargestAward);
    lua_pushinteger(lua, least + random.below(static_cast<int>(most - least + 1)));
    return 1;
}

void setFunctions(lua_State* lua, std::initializer_list<luaL_Reg> functions) {
    for (const luaL_Reg& function : functions) {
        lua_pushcfunction(lua, function.func);
        lua_setfield(lua, -2, function.name);
    }
}

}  // namespace

void raiseFault(lua_State* lua, const char* message) {
    luaL_error(lua, "%s", message);
    std::abort();  // Lua has jumped away by now.
}

FrameInPlay& frameOf(lua_State* lua) {
    FrameInPlay* frame = Sandbox::hostOf<ScriptHost>(lua).frame;
    if (frame == nullptr) {
        raiseFault(lua, "there is no game yet; do this in a hook, such as on_start");
    }
    return *frame;
}

void pushPiece(lua_State* lua, PieceId piece) {
    const char symbol = symbolOf(piece);
    if (piece == PieceId::None) {
        lua_pushnil(lua);
    } else {
        lua_pushlstring(lua, &symbol, 1);
    }
}

PieceId checkPiece(lua_State* lua, int index) {
    const std::string_view symbol = luaL_checkstring(lua, index);
    if (symbol.size() != 1 || !frameOf(lua).rules.has(pieceId(symbol.front()))) {
        luaL_error(lua, "there is no piece '%s'", lua_tostring(lua, index));
    }
    return pieceId(symbol.front());
}

void pushNumber(lua_State* lua, double number) {
    constexpr double kLargestExact = 1e15;
    if (number == std::floor(number) && std::abs(number) <= kLargestExact) {
        lua_pushinteger(lua, static_cast<lua_Integer>(number));
    } else {
        lua_pushnumber(lua, number);
    }
}

lua_Integer checkWhole(lua_State* lua, int index, lua_Integer least, lua_Integer most) {
    const double number = std::floor(luaL_checknumber(lua, index));
    if (!(number >= static_cast<double>(least) && number <= static_cast<double>(most))) {
        luaL_error(lua, "%s is not from %I to %I", lua_tostring(lua, index), least, most);
    }
    return static_cast<lua_Integer>(number);
}

void openGameLibrary(lua_State* lua) {
    openGameTable(lua);
    lua_newtable(lua);
    setFunctions(lua, {{"get", getCell},
                       {"set", setBoardCell},
                       {"is_full", isRowFull},
                       {"remove_row", removeRow}});
    lua_setglobal(lua, "board");
    lua_newtable(lua);
    setFunctions(lua, {{"get", getQueued}, {"set", setQueued}});
    lua_setglobal(lua, "queue");
    lua_getglobal(lua, "math");
    setFunctions(lua, {{"random", drawRandom}});
    lua_pushglobaltable(lua);
    setFunctions(lua, {{"piece_cells", pieceCells},
                       {"holding", isHolding},
                       {"add_garbage", addGarbage},
                       {"label", label},
                       {"award", awardPoints},
                       {"win", endGame<Ending::Won>},
                       {"lose", endGame<Ending::LostByScript>},
                       {"print", printToTrace}});
    lua_pop(lua, 2);
}

}  // namespace minolab::blocks
