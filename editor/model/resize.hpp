// Changing the size of a level's board.
#pragma once

#include "base/geometry.hpp"
#include "io/documents/content.hpp"
#include "model/session.hpp"
#include "timeline/game.hpp"

namespace minolab::editor {

struct Resize {
    Size field;  ///< The visible cells.
    /// The part of the old board that stays put: 0, 1 or 2 for its left, middle or right, and for
    /// its bottom, middle or top.
    Point anchor;
};

template <Playable G>
Size fieldOf(const io::Document<G>& level) {
    return {level.spec.settings.board.width, level.spec.settings.board.height};
}

/// The rows above the field that there would be room for, of those that the level has or had.
int hiddenRowsAfter(const BlocksSession& session, Size field);

/// The filled cells of the level's board that would be lost.
template <Playable G>
int cellsCroppedBy(const Session<G>& session, Resize resize);

template <Playable G>
void resizeField(Session<G>& session, Resize resize);

}  // namespace minolab::editor
