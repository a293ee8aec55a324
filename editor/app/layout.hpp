// The tiled panes of the window, with the menu bar above them and the status bar below.
#pragma once

#include "panels/context.hpp"
#include "panels/desk.hpp"

namespace minolab::editor {

void drawLayout(Context& context, const Desk& desk, const std::vector<const Command*>& commands);

/// Runs it after this frame, as one step of undo.
void runCommand(Context& context, const Command& command);

}  // namespace minolab::editor
