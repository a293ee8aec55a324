// The player's keys and gamepad buttons, handling and volume.
#pragma once

#include "app/modals.hpp"
#include "model/preferences.hpp"
#include "panels/command.hpp"

namespace minolab::editor {

Modal controlsDialog(const Preferences& preferences, Modals& modals, const Commands& commands);

}  // namespace minolab::editor
