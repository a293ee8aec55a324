// The buttons of the block game: from keys and gamepads, from on-screen controls, and for single
// steps.
#pragma once

#include <set>

#include "model/button_latch.hpp"
#include "model/keys.hpp"
#include "model/preferences.hpp"
#include "model/session.hpp"
#include "panels/shared/playback_controls.hpp"
#include "panels/shared/timeline_panel.hpp"

namespace minolab::editor {

class BlocksInput {
public:
    BlocksInput(const BlocksSession& session, const Preferences& preferences)
        : session_(session), preferences_(preferences) {}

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

    const BlocksSession& session_;
    const Preferences& preferences_;
    std::set<Key> keysDown_;
    ButtonLatch latch_;
    blocks::Buttons forStep_;
};

}  // namespace minolab::editor
