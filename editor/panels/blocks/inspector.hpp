// What the debugger shows of the block game's insides: overlays on the playfield, and timers.
#pragma once

#include "panels/blocks/playfield.hpp"
#include "panels/command.hpp"

namespace minolab::editor {

class Inspector {
public:
    explicit Inspector(BlocksSession& session) : session_(session) {}

    void addCommands(Commands& commands);
    /// Sections of the Debug tab.
    void draw();
    /// A layer of the playfield. It also lets the active piece be dragged while the game is paused.
    void useOn(FieldView& field);

private:
    void drawPieceSetter();
    void dragPiece(FieldView& field);

    BlocksSession& session_;
    bool coordinates_ = false;
    bool boxAndPivot_ = false;
    bool kicks_ = false;
    bool numbers_ = false;
    blocks::Turn kicksTurn_ = blocks::Turn::Clockwise;
    std::optional<Point> grip_;  ///< From the dragged piece's origin to the pointer.
};

}  // namespace minolab::editor
