#pragma once

#include "model/action.hpp"
#include "model/session.hpp"

namespace minolab::editor {

/// The starting queue and the held piece, for the Level panel.
void drawStartFields(const BlocksSession& session, Actions& actions);

}  // namespace minolab::editor
