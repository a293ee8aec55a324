// What makes a preset a level: its title, its start, its goals.
#pragma once

#include "model/session.hpp"
#include "panels/desk.hpp"

namespace minolab::editor {

template <Playable G>
class LevelPanel {
public:
    explicit LevelPanel(Session<G>& session) : session_(session) {}

    Draw rulesField;
    /// The game's own fields for its start, such as the queue.
    Draw startFields;
    Draw share;

    void draw();

private:
    void drawWords();
    void drawSeed();

    Session<G>& session_;
};

}  // namespace minolab::editor
