// The commands that choose and arrange workspaces.
#pragma once

#include "app/modals.hpp"
#include "model/action.hpp"
#include "model/layout.hpp"
#include "model/workspace.hpp"
#include "panels/command.hpp"

namespace minolab::editor {

/// Whoever goes to Paint goes there to paint the start.
Action enterWorkspace(Workspace workspace);

void addWorkspaceCommands(Commands& commands, const Layout& layout, Modals& modals);

}  // namespace minolab::editor
