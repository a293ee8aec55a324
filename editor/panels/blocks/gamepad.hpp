// The buttons of the block game: from the keyboard, from on-screen controls, and for single steps.
#pragma once

#include "panels/shared/common_panels.hpp"

namespace minolab::editor {

class Gamepad {
public:
    explicit Gamepad(Context& context) : context_(context) {}

    /// True if it is one of the game's keys.
    bool onKey(KeyEvent event);
    void releaseKeys();
    /// Call once a frame.
    void update();

    Controls<blocks::Game> controls();
    static TimelinePanel<blocks::Game>::Lanes lanes();

    void drawOnScreenControls();
    void drawStepButtons();

private:
    bool works(blocks::Button button) const;

    Context& context_;
    BlocksSession& session_ = context_.workspace.sandbox<blocks::Game>().session;
    ButtonLatch latch_;
    blocks::Buttons forStep_;
};

}  // namespace minolab::editor
