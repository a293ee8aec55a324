// Painting the starting board, or the game under way, in either game.
#pragma once

#include "model/action.hpp"
#include "model/layout.hpp"
#include "model/painter.hpp"
#include "model/sandbox.hpp"
#include "model/session.hpp"
#include "panels/command.hpp"
#include "panels/paint/resize_popup.hpp"
#include "render/scene.hpp"
#include "timeline/game.hpp"
#include "widgets/canvas.hpp"

namespace minolab::editor {

template <Playable G>
class PaintTools {
public:
    PaintTools(const Sandbox<G>& sandbox, const Layout& layout)
        : session_(sandbox.session), painter_(sandbox.painter), layout_(layout) {}

    /// The tools, the inks and the buttons that change the whole board.
    void draw(Actions& actions);
    /// On the playfield: the left button uses the tool, and the right one takes away.
    void useOn(Canvas& canvas, const GridView& grid, bool pointerTaken, Actions& actions) const;
    void addCommands(Commands& commands);
    /// Painting and its tools come and go together: whichever arrives brings the other.
    void update(Session<G>& session, Painter<G>& painter, Layout& layout);

private:
    void drawTarget(Actions& actions) const;
    void drawToolButtons(Actions& actions) const;
    void drawInks(Actions& actions) const;
    void drawBoardButtons(Actions& actions);
    void drawPreview(Canvas& canvas, const GridView& grid) const;

    const Session<G>& session_;
    const Painter<G>& painter_;
    const Layout& layout_;
    ResizePopup<G> resize_{session_};
    bool wasPainting_ = false;
};

}  // namespace minolab::editor
