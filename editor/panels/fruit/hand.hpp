// Playing Fruit Box: turns drags of the mouse into the game's input.
#pragma once

#include "panels/fruit/playfield.hpp"
#include "panels/shared/common_panels.hpp"

namespace minolab::editor {

class FruitHand {
public:
    explicit FruitHand(Context& context) : context_(context) {}

    Controls<fruit::Game> controls();
    static TimelinePanel<fruit::Game>::Lanes lanes();

    void useOn(const TrayView& view);
    /// Escape gives up a drag under way.
    bool onKey(KeyEvent event);
    /// What dragging does now, for the bar under the playfield.
    void drawAdvice(bool isPainting) const;

private:
    fruit::Input take();
    void press(Pixel at);
    void letGo(Rect cells);

    Context& context_;
    FruitSandbox& sandbox_ = context_.workspace.sandbox<fruit::Game>();
    std::optional<Pixel> anchor_;  ///< Where the drag under way began.
    /// Drags that wait for the game's next frame, which at a low speed takes a while.
    std::deque<Rect> waiting_;
    int game_ = -1;  ///< The game that those belong to.
};

}  // namespace minolab::editor
