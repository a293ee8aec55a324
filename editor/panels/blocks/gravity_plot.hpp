#pragma once

#include "blocks/rules.hpp"

namespace minolab::editor {

/// The time for one row at each level, with the present level lit.
void drawGravityPlot(const blocks::Rules& rules, int presentLevel);

}  // namespace minolab::editor
