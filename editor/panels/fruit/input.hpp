// Playing Fruit Box: turns drags of the mouse into the game's input.
#pragma once

#include <deque>
#include <optional>

#include "model/action.hpp"
#include "model/keys.hpp"
#include "model/layout.hpp"
#include "model/session.hpp"
#include "panels/fruit/playfield.hpp"
#include "panels/shared/playback_controls.hpp"
#include "panels/shared/timeline_panel.hpp"
#include "render/scene.hpp"

namespace minolab::editor {

class FruitInput {
public:
    FruitInput(const FruitSession& session, const Layout& layout)
        : session_(session), layout_(layout) {}

    Controls<fruit::Game> controls();
    static TimelinePanel<fruit::Game>::Lanes lanes();

    void useOn(const FruitFieldView& view);
    /// Escape gives up a drag under way.
    bool onKey(KeyEvent event);
    /// What dragging does now, for the bar under the playfield.
    void drawAdvice() const;

private:
    fruit::Input take();
    void press(Pixel at, Actions& actions);
    void letGo(Rect cells, Actions& actions);

    const FruitSession& session_;
    const Layout& layout_;
    std::optional<Pixel> anchor_;  ///< Where the drag under way began.
    /// Drags that wait for the game's next frame, which at a low speed takes a while.
    std::deque<Rect> waiting_;
    int game_ = -1;  ///< The game that those belong to.
};

}  // namespace minolab::editor
