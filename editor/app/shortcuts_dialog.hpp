#pragma once

#include "app/modals.hpp"
#include "model/preferences.hpp"
#include "panels/command.hpp"

namespace minolab::editor {

/// Rebinds any command.
Modal shortcutsDialog(Modals& modals, const Commands& commands, const Preferences& preferences);

}  // namespace minolab::editor
