#pragma once

#include "model/session.hpp"
#include "panels/game_ui.hpp"
#include "timeline/game.hpp"

namespace minolab::editor {

/// A panel that edits the level, with the level's errors and warnings under it.
template <Playable G>
Draw withFaults(const Session<G>& session, Draw panel);

}  // namespace minolab::editor
