// Starting a game, and advancing it. docs/frame.md gives the order of a frame's phases.
#pragma once

#include "blocks/collision.hpp"
#include "blocks/state.hpp"

namespace minolab::blocks {

/// What the playfield shows for one step of a trace.
struct Moment {
    State state;                ///< As it was when the step was taken.
    std::optional<Pose> tried;  ///< For a collision test.
    std::vector<Hit> hits;      ///< What blocked it, or the cells that the step is about.
    std::optional<Turn> turn;   ///< For a test of a kick.
};

/// Frame 0, with the first piece in place. `start` has passed `check`.
State begin(const Rules& rules, const Start& start, Seed seed);

/// Plays one frame. It allocates nothing.
void tick(const Rules& rules, State& state, Input input);

/// Plays one frame just as `tick` does, and explains it.
Trace<Moment> tickTraced(const Rules& rules, State& state, Input input);

}  // namespace minolab::blocks
