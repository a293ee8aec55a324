// The Lab's player, playing on the playfield until the user presses a game key.
#pragma once

#include "model/action.hpp"

namespace minolab::editor {

bool isPiloted(const OpenFile& file);

/// In a new game.
Action watchPlayer();
/// The player goes on from the frame at the cursor; or, if it is playing, hands the game back.
Action swapWithPlayer();

}  // namespace minolab::editor
