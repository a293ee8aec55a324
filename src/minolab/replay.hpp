// Recording and rewinding either game, named as `blocks::Game` or `fruit::Game`.
//
// A `Recording` holds rules, start, seed, inputs and live edits, and every state follows from it.
// `playThrough` visits each frame; a `Timeline` seeks to any. `takeCheckpoints` and `findMismatch`
// tell whether a recording still plays as it did.
#pragma once

#include "blocks/game.hpp"
#include "fruit/game.hpp"
#include "timeline/checkpoints.hpp"
#include "timeline/timeline.hpp"
