#pragma once

#include "panels/context.hpp"

namespace minolab::editor {

/// The undo steps, newest first, for the left pane. A click goes back or on to a step.
void drawHistory(Context& context);

}  // namespace minolab::editor
