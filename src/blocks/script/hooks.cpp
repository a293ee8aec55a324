// Calls a script's hooks for the events of a frame.
#include <algorithm>
#include <bit>

#include "blocks/script/host.hpp"

namespace minolab::blocks {
namespace {

struct LoadedScript {
    std::uint64_t id = 0;
    std::unique_ptr<Sandbox> sandbox;
};

/// Each thread keeps the last few that it ran, since a what-if plays two games in step.
Sandbox& sandboxFor(const Rules& rules) {
    thread_local std::array<LoadedScript, 4> recent;
    if (recent.front().id == rules.script->id) [[likely]] {
        return *recent.front().sandbox;
    }
    auto found = std::ranges::find(recent, rules.script->id, &LoadedScript::id);
    if (found == recent.end()) {
        --found;
        *found = {rules.script->id, std::make_unique<Sandbox>()};
        Script declaredAgain;
        loadScript(*found->sandbox, rules.settings().script, declaredAgain);
    }
    std::rotate(recent.begin(), found, found + 1);
    return *recent.front().sandbox;
}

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

void pushEvent(lua_State* lua, const GameEvent& event) {
    lua_createtable(lua, 0, 2);
    pushPiece(lua, event.piece);
    lua_setfield(lua, -2, "piece");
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

int callHook(lua_State* lua) {
    const auto& host = Sandbox::hostOf<ScriptHost>(lua);
    pushHook(lua, host);
    if (host.event != nullptr) {
        pushEvent(lua, *host.event);
    }
    lua_call(lua, host.event != nullptr ? 1 : 0, 0);
    return 0;
}

void runHook(ScriptHost host, std::string_view name) {
    FrameInPlay& frame = *host.frame;
    if (frame.state.ending == Ending::ScriptFailed) {
        return;
    }
    frame.note([&] { return fmt::format("Script: on_{}", name); }, StepKind::Phase);
    Sandbox& sandbox = sandboxFor(frame.rules);
    sandbox.restoreSnapshot();
    if (const std::optional<ScriptFault> fault = sandbox.run(callHook, &host)) {
        const std::string where =
            fault->line > 0 ? fmt::format("line {}", fault->line) : fmt::format("on_{}", name);
        frame.state.script.label = ScriptState::Text(where + ": " + fault->message);
        frame.end(Ending::ScriptFailed);
    }
}

}  // namespace

void runEventHooks(FrameInPlay& frame) {
    const FrameEvents& events = frame.state.events;
    const GameEvent* last = events.end();
    for (const GameEvent* event = events.begin() + frame.eventsHeard; event < last; ++event) {
        if ((frame.rules.script->eventsHeard & maskOf(event->kind)) != 0) {
            runHook({.frame = &frame, .event = event}, keyOf(event->kind));
        }
    }
    // What a hook does calls no further hook, so no script can start a loop of them.
    frame.eventsHeard = events.size();
}

void runStartHook(FrameInPlay& frame) {
    adoptScript(nullptr, frame.rules.script.get(), frame.state.script);
    if (frame.rules.script->hearsStart) {
        runHook({.frame = &frame, .occasion = Occasion::Start}, "start");
    }
    frame.eventsHeard = frame.state.events.size();
}

void runFrameHook(FrameInPlay& frame) {
    runEventHooks(frame);
    if (frame.rules.script->hearsFrames && !frame.state.isOver()) {
        runHook({.frame = &frame, .occasion = Occasion::Frame}, "frame");
    }
    frame.eventsHeard = frame.state.events.size();
}

}  // namespace minolab::blocks
