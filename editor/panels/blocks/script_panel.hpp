// The preset's Lua script, edited live, with its reference.
#pragma once

#include "model/action.hpp"
#include "model/session.hpp"

namespace minolab::editor {

void drawScriptPanel(const BlocksSession& session, Actions& actions);

}  // namespace minolab::editor
