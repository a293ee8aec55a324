// Playing a falling-block game. Link with minolab::blocks.
//
// `blocks::begin` gives a `State`, a plain value whose copy is a snapshot. `blocks::tick` plays one
// frame of it from the buttons that are held, and leaves that frame's `GameEvent`s, in order, in
// `State::events`. `blocks::tickTraced` also explains each collision test and award.
// To search, try moves with `PieceMoves`, and play a whole piece with `blocks::place`.
#pragma once

#include "blocks/events.hpp"
#include "blocks/moves.hpp"
#include "blocks/state.hpp"
#include "blocks/tick.hpp"
#include "minolab/rules.hpp"
