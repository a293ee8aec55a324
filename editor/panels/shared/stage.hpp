// The middle of the window: the playfield, the bar under it, and the cards shown over it.
#pragma once

#include "panels/context.hpp"
#include "panels/desk.hpp"
#include "widgets/canvas.hpp"

namespace minolab::editor {

/// Draws any state of a game in an area of a canvas, with no regard to the pointer.
template <Playable G>
using Picture =
    std::function<void(Canvas&, Box area, const typename G::Rules&, const typename G::State&)>;

template <Playable G>
class Stage {
public:
    explicit Stage(Context& context) : context_(context) {}

    /// Draws the session's playfield and takes the pointer. Gives the board's place.
    std::function<Box(Canvas&, Box area)> playfield;
    /// On-screen controls, on the line of the mode buttons.
    Draw controls;
    /// While `comparing()`, this takes the right half.
    std::function<void(Canvas&, Box area)> comparison;
    std::function<bool()> comparing;
    /// While true, the opening card keeps off the board.
    std::function<bool()> showsAids;
    /// More buttons for the end screen, such as for the next level.
    std::vector<Draw> endButtons;

    void draw();

private:
    void drawBar();
    bool introducesLevel() const;
    void drawCard(Box board);
    void drawEnding();
    void drawOpening();
    void drawDismissButton(float width);

    Context& context_;
    Sandbox<G>& sandbox_ = context_.workspace.sandbox<G>();
    /// The game whose card was put away, and whether that was its end screen.
    std::optional<std::pair<int, bool>> dismissedGame_;
    float cardHeight_ = 0;
};

}  // namespace minolab::editor
