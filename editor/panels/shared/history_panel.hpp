#pragma once

#include "model/action.hpp"
#include "model/history.hpp"

namespace minolab::editor {

/// The undo steps, newest first. A click goes back or on to a step.
void drawHistory(const History& history, Actions& actions);

}  // namespace minolab::editor
