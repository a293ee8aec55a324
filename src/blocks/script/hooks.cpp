// Calls a script's hooks for the events of a frame.
#include <algorithm>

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

std::string nameOfHook(const ScriptHost& host) {
    if (host.event != nullptr) {
        return fmt::format("on_{}", keyOf(host.event->kind));
    }
    return host.occasion == Occasion::Start ? "on_start" : "on_frame";
}

void runHook(ScriptHost host) {
    FrameInPlay& frame = *host.frame;
    if (frame.state.ending == Ending::ScriptFailed) {
        return;
    }
    frame.note([&] { return "Script: " + nameOfHook(host); }, StepKind::Phase);
    Sandbox& sandbox = sandboxFor(frame.rules);
    sandbox.restoreSnapshot();
    const int arguments = pushHook(sandbox.lua(), host);
    if (const std::optional<ScriptFault> fault = sandbox.call(arguments, &host)) {
        const std::string where =
            fault->line > 0 ? fmt::format("line {}", fault->line) : nameOfHook(host);
        frame.state.script.label = ScriptState::Text(where + ": " + fault->message);
        frame.end(Ending::ScriptFailed);
    }
}

}  // namespace

void runEventHooks(FrameInPlay& frame) {
    const FrameEvents& events = frame.state.events;
    const EventMask heard = frame.rules.script->eventsHeard;
    const GameEvent* last = events.end();
    for (const GameEvent* event = events.begin() + frame.eventsHeard; event < last; ++event) {
        if ((heard & maskOf(event->kind)) != 0) {
            runHook({.frame = &frame, .event = event});
        }
    }
    // What a hook does calls no further hook, so no script can start a loop of them.
    frame.eventsHeard = events.size();
}

void runStartHook(FrameInPlay& frame) {
    adoptScript(nullptr, frame.rules.script.get(), frame.state.script);
    if (frame.rules.script->hearsStart) {
        runHook({.frame = &frame, .occasion = Occasion::Start});
    }
    frame.eventsHeard = frame.state.events.size();
}

void runFrameHook(FrameInPlay& frame) {
    runEventHooks(frame);
    if (frame.rules.script->hearsFrames && !frame.state.isOver()) {
        runHook({.frame = &frame, .occasion = Occasion::Frame});
    }
    frame.eventsHeard = frame.state.events.size();
}

}  // namespace minolab::blocks
