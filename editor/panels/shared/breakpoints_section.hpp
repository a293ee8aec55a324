#pragma once

#include "panels/context.hpp"

namespace minolab::editor {

/// The list of breakpoints with their conditions, and the buttons that run to a hit.
template <Playable G>
void drawBreakpoints(Context& context);

}  // namespace minolab::editor
