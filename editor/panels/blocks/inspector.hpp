// What the debugger shows of the block game's insides: overlays on the playfield, and timers.
#pragma once

#include <optional>

#include "model/action.hpp"
#include "model/layout.hpp"
#include "model/session.hpp"
#include "panels/blocks/playfield.hpp"
#include "panels/command.hpp"

namespace minolab::editor {

class Inspector {
public:
    Inspector(const BlocksSession& session, const Layout& layout)
        : session_(session), layout_(layout) {}

    void addCommands(Commands& commands);
    void draw(Actions& actions);
    void drawOverlayChoices();
    /// A layer of the playfield. It also lets the active piece be dragged while the game is paused.
    void useOn(FieldView& field);

private:
    void drawPieceSetter(Actions& actions);
    void dragPiece(FieldView& field);

    const BlocksSession& session_;
    const Layout& layout_;
    bool coordinates_ = false;
    bool boxAndPivot_ = false;
    bool kicks_ = false;
    bool numbers_ = false;
    blocks::Turn kicksTurn_ = blocks::Turn::Clockwise;
    std::optional<Point> grip_;  ///< From the dragged piece's origin to the pointer.
};

}  // namespace minolab::editor
