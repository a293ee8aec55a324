// Finds a command or a rule by a few typed letters.
#pragma once

#include "app/modals.hpp"
#include "model/preferences.hpp"
#include "model/storage.hpp"
#include "panels/game_ui.hpp"

namespace minolab::editor {

/// It also finds the game's panels, and the files of the library.
Modal commandPalette(Modals& modals, const GameUi& game, const Library& library,
                     const Preferences& preferences);

}  // namespace minolab::editor
