// Turns presses and releases, which come at any time, into the buttons of each engine frame.
#pragma once

#include "blocks/input.hpp"

namespace minolab::editor {

/// A tap shorter than a frame lasts one frame, and quick taps of one button stay apart.
class ButtonLatch {
public:
    void press(blocks::Button button);
    void release(blocks::Button button) { held_.set(button, false); }
    /// For when the window loses the keyboard, and would never hear of the releases.
    void releaseAll() { *this = {}; }
    /// Taps made while no frames are played should not be saved up.
    void forgetTaps() { waiting_ = {}; }

    blocks::Buttons held() const { return held_; }
    /// The buttons for the next frame.
    blocks::Buttons take();

private:
    blocks::Buttons held_;
    blocks::Buttons lastTaken_;
    std::array<int, blocks::kButtons.size()> waiting_{};
};

}  // namespace minolab::editor
