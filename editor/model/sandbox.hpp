// All that works on the current level, for one game.
#pragma once

#include "blocks/game.hpp"
#include "fruit/game.hpp"
#include "model/debugger.hpp"
#include "model/history.hpp"
#include "model/painter.hpp"
#include "model/playback.hpp"
#include "model/project.hpp"
#include "model/session.hpp"
#include "timeline/game.hpp"

namespace minolab::editor {

template <Playable G>
struct Sandbox {
    Sandbox(Project& project, History& history) : session(project, history) {}

    Session<G> session;
    Playback<G> playback{session};
    Debugger<G> debugger{session, playback};
    Painter<G> painter{session};

    /// Takes up the project's current level, and drops what belonged to the last.
    void load() {
        session.load();
        playback.pilot = nullptr;
        painter.putDown();
    }
};

using BlocksSandbox = Sandbox<blocks::Game>;
using FruitSandbox = Sandbox<fruit::Game>;

}  // namespace minolab::editor
