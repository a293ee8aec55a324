// What a player needs besides the game's own buttons: undo, the play-only view, a gamepad's Start
// and Back, and the upkeep of labels, sound, best results and handling.
#pragma once

#include "model/action.hpp"
#include "model/layout.hpp"
#include "model/sandbox.hpp"
#include "panels/game_ui.hpp"
#include "panels/play/speaker.hpp"

namespace minolab::editor {

/// After `addPlayback`, whose frames it follows.
template <Playable G>
void addPlayerAids(GameUi& game, const Sandbox<G>& sandbox, const Layout& layout,
                   const Preferences& preferences, Speaker& speaker);

/// Gives the playfield the whole window, or gives the editor back.
void togglePlayOnly(Layout& layout, OpenFile& file);

}  // namespace minolab::editor
