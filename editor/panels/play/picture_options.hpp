// How the session's game is drawn at this moment.
#pragma once

#include "model/layout.hpp"
#include "model/sandbox.hpp"
#include "scene/picture.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {

inline scene::Style pictureStyle() {
    return {palette(), em()};
}

template <Playable G>
scene::Options pictureOptions(const Sandbox<G>& sandbox, const Layout& layout) {
    const Session<G>& session = sandbox.session;
    const bool isStudied = session.isEditingStart() || sandbox.debugger.shownStep() != nullptr;
    // A ghost on the floor would look like part of the board that is being painted.
    return {.ghost = !session.isEditingStart(),
            .hiddenCells = isStudied || (!session.isPlaying() &&
                                         (layout.isDebugging() || sandbox.painter.isActive())),
            .best = sandbox.playback.spectator.best(),
            .feedback = isStudied ? nullptr : &sandbox.playback.spectator.feedback()};
}

}  // namespace minolab::editor
