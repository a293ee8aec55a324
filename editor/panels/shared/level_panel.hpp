// What makes a preset a level: its title, its start, its goals.
#pragma once

#include "model/action.hpp"
#include "model/session.hpp"
#include "panels/game_ui.hpp"

namespace minolab::editor {

template <Playable G>
class LevelPanel {
public:
    explicit LevelPanel(const Session<G>& session) : session_(session) {}

    Draw rulesField;
    /// The game's own fields for its start, such as the queue.
    Draw startFields;
    Draw share;

    void draw(Actions& actions);

private:
    void drawWords(Actions& actions);
    void drawSeed(Actions& actions);

    const Session<G>& session_;
};

}  // namespace minolab::editor
