// The dialogs that help a user find things: the welcome, the command palette and the list of keys.
#pragma once

#include "app/modals.hpp"
#include "model/preferences.hpp"
#include "model/storage.hpp"
#include "panels/command.hpp"
#include "panels/game_ui.hpp"

namespace minolab::editor {

Modal welcomeModal(Modals& modals);
/// It also finds the game's panels, and the files of the library.
Modal paletteModal(Modals& modals, const GameUi& game, const Library& library,
                   const Preferences& preferences);
Modal shortcutsModal(Modals& modals, const Commands& commands, const Preferences& preferences);

}  // namespace minolab::editor
