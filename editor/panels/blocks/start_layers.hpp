// Layers of the playfield that are about the level rather than the game.
#pragma once

#include "panels/blocks/playfield.hpp"

namespace minolab::editor {

/// While the start is edited: rows that are already full, and cells in the way of a new piece.
void drawStartWarnings(FieldView& field, const BlocksSession& session);

/// For a page of a fumen, until a piece locks: where its piece goes, and its garbage row.
void drawFumenPage(FieldView& field, const BlocksSession& session);

}  // namespace minolab::editor
