#pragma once

#include "panels/blocks/playfield.hpp"

namespace minolab::editor {

/// Shows the chosen step of a trace: the attempted cells, and what blocked them.
void drawCollision(FieldView& field);

}  // namespace minolab::editor
