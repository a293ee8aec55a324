// Painting the starting board, or the game under way.
#pragma once

#include "panels/blocks/playfield.hpp"
#include "panels/context.hpp"

namespace minolab::editor {

class PaintTools {
public:
    explicit PaintTools(Context& context)
        : session_(context.workspace.sandbox<blocks::Game>().session) {}

    /// The palette, for the left pane.
    void draw();
    /// A layer of the playfield: the left button paints, and the right one erases.
    void useOn(FieldView& field);

private:
    void paint(Point at, blocks::Cell cell);

    BlocksSession& session_;
    blocks::Cell ink_ = blocks::Cell::grey();
};

}  // namespace minolab::editor
