// Bots, and batches of their games. Link with minolab::search.
//
// A `bots::Player` gives the input for each frame, as its `Profile` would play.
// `playtest::play` plays a `Trial` once for each seed, with the same result on any number of
// threads, and `playtest::record` gives any of those games as a recording.
#pragma once

#include "search/bots/player.hpp"
#include "search/playtest/batch.hpp"
