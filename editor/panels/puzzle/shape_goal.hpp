// The shape that a level asks to be built: painting it, and showing it on the board.
#pragma once

#include "model/action.hpp"
#include "model/session.hpp"
#include "panels/blocks/playfield.hpp"

namespace minolab::editor {

/// Draws nothing unless the board on show has cells in a piece's colour.
void drawShapeButton(const BlocksSession& session, Actions& actions);

/// Outlines the cells still to fill, and those that are filled but should not be.
void drawShapeGoal(FieldView& field);

}  // namespace minolab::editor
