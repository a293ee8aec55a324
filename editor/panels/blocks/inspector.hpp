// What the debugger shows of the block game's insides: overlays on the playfield, and timers.
#pragma once

#include "panels/blocks/playfield.hpp"
#include "panels/command.hpp"
#include "panels/context.hpp"

namespace minolab::editor {

class Inspector {
public:
    explicit Inspector(Context& context) : context_(context) {}

    void addCommands(Commands& commands);
    void draw();
    void drawOverlayChoices();
    /// A layer of the playfield. It also lets the active piece be dragged while the game is paused.
    void useOn(FieldView& field);

private:
    void drawPieceSetter();
    void dragPiece(FieldView& field);

    Context& context_;
    BlocksSession& session_ = context_.workspace.sandbox<blocks::Game>().session;
    bool coordinates_ = false;
    bool boxAndPivot_ = false;
    bool kicks_ = false;
    bool numbers_ = false;
    blocks::Turn kicksTurn_ = blocks::Turn::Clockwise;
    std::optional<Point> grip_;  ///< From the dragged piece's origin to the pointer.
};

}  // namespace minolab::editor
