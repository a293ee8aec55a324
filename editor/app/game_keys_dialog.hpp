#pragma once

#include "app/modals.hpp"
#include "model/preferences.hpp"
#include "panels/command.hpp"

namespace minolab::editor {

/// Rebinds the keys of the block game. `commands` gives those whose shortcuts a key would hide.
Modal gameKeysModal(const Preferences& preferences, Modals& modals, const Commands& commands);

}  // namespace minolab::editor
