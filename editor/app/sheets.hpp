// The sheets that help a user find things: the welcome, the command palette and the list of keys.
#pragma once

#include "app/modals.hpp"
#include "panels/desk.hpp"

namespace minolab::editor {

Sheet welcomeSheet(Context& context, Modals& modals);
/// It also finds the desk's tabs, and the files of the library.
Sheet paletteSheet(Context& context, Modals& modals, const Desk& desk,
                   const std::vector<const Command*>& commands);
Sheet shortcutsSheet(Context& context, Modals& modals, const std::vector<const Command*>& commands);

}  // namespace minolab::editor
