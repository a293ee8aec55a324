// The playfield, the bar under it, and the cards shown over it.
#pragma once

#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "model/action.hpp"
#include "model/layout.hpp"
#include "model/open_file.hpp"
#include "model/sandbox.hpp"
#include "model/session.hpp"
#include "panels/command.hpp"
#include "panels/game_ui.hpp"
#include "panels/play/game_cards.hpp"
#include "panels/shared/camera.hpp"
#include "render/scene.hpp"
#include "timeline/game.hpp"
#include "widgets/canvas.hpp"

namespace minolab::editor {

/// Draws any state of a game in an area of a canvas, with no regard to the pointer.
template <Playable G>
using Picture =
    std::function<void(Canvas&, Box area, const typename G::Rules&, const typename G::State&)>;

template <Playable G>
class PlayfieldPanel {
public:
    PlayfieldPanel(const OpenFile& file, const Layout& layout, const PlayerPreferences& player)
        : file_(file), layout_(layout), cards_(sandbox_, player) {}

    /// Draws the session's game to fit an area, and takes the pointer. Gives the board's place.
    std::function<Box(Canvas&, Box area, Actions&)> playfield;
    /// On-screen controls, on the line of the mode buttons.
    Draw controls;
    /// While `comparing()`, this takes the right half.
    std::function<void(Canvas&, Box area)> comparison;
    std::function<bool()> comparing;
    /// While true, the opening card keeps off the board.
    std::function<bool()> showsAids;
    /// More buttons for the end screen, such as for the next level.
    std::vector<Draw> endButtons;
    /// For the play-only view, which has no menus.
    std::function<void(Actions&)> openControls;

    void draw(Actions& actions);
    void addCommands(Commands& commands) { camera_.addCommands(commands); }

private:
    /// Gives the box on which a card is centred.
    Box drawField(Actions& actions);
    void drawBar(Actions& actions);
    void drawPaintNotice(Actions& actions);
    void drawViewButton(Actions& actions) const;
    bool introducesLevel() const;
    void drawCard(Box board, Actions& actions);
    void drawEnding(Actions& actions);
    void drawOpening(Actions& actions);
    void drawDismissButton(float width);

    const OpenFile& file_;
    const Layout& layout_;
    const Sandbox<G>& sandbox_ = file_.sandbox<G>();
    const Session<G>& session_ = sandbox_.session;
    GameCards<G> cards_;
    Camera camera_;
    int timesOpened_ = 0;
    /// The game whose card was put away, and whether that was its end screen.
    std::optional<std::pair<int, bool>> dismissedGame_;
    float cardHeight_ = 0;
};

}  // namespace minolab::editor
