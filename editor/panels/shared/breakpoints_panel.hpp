#pragma once

#include "model/action.hpp"
#include "model/sandbox.hpp"

namespace minolab::editor {

/// The list of breakpoints with their conditions, and the buttons that run to a hit.
template <Playable G>
void drawBreakpoints(const Sandbox<G>& sandbox, Actions& actions);

}  // namespace minolab::editor
