// The dialogs that are only read: the welcome, and the list of keys.
#pragma once

#include "app/modals.hpp"
#include "model/preferences.hpp"
#include "panels/command.hpp"

namespace minolab::editor {

Modal welcomeDialog(Modals& modals);
Modal keyListDialog(Modals& modals, const Commands& commands, const Preferences& preferences);

}  // namespace minolab::editor
