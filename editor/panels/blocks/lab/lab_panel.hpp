// The Lab tab: bots that measure the rules being edited.
#pragma once

#include "panels/context.hpp"
#include "panels/desk.hpp"

namespace minolab::editor {

/// The tab, its commands, and its line under the tabs that the desk already has.
void addLab(Desk& desk, Context& context);

}  // namespace minolab::editor
