#pragma once

#include "model/lab/lab.hpp"
#include "model/open_file.hpp"
#include "model/storage.hpp"
#include "panels/game_ui.hpp"

namespace minolab::editor {

/// The Lab's panels, commands and updates, which are the same for either game.
void addLabPanels(GameUi& game, const Lab& lab, const OpenFile& file, const Library& library);

}  // namespace minolab::editor
