// Taking back a piece, or a drag of Fruit Box.
#pragma once

#include "model/playback.hpp"
#include "model/session.hpp"

namespace minolab::editor {

template <Playable G>
inline constexpr const char* kUndoTurnLabel =
    std::is_same_v<G, blocks::Game> ? "Undo a piece" : "Undo a drag";

template <Playable G>
bool canUndoTurn(const Session<G>& session) {
    const Timeline<G>& timeline = session.timeline();
    return !session.isEditingStart() &&
           timeline.findEvent(G::kTurnEvents, timeline.frame() + 1, Direction::Backward);
}

/// The game goes on from there, unless it was paused. The edit's own undo brings the turn back.
template <Playable G>
void undoTurn(Session<G>& session, Playback<G>& playback) {
    const Timeline<G>& timeline = session.timeline();
    const auto turnBefore = [&](Frame frame) {
        return timeline.findEvent(G::kTurnEvents, frame, Direction::Backward).value_or(0);
    };
    const bool goesOn = session.isPlaying() || G::isOver(session.state());
    const Frame last = turnBefore(timeline.frame() + 1);
    session.rememberGame(kUndoTurnLabel<G>);
    // A piece starts again from its spawn; a drag takes a single frame.
    session.seek(std::is_same_v<G, blocks::Game> ? turnBefore(last) : last - 1);
    session.dropFuture();
    playback.pilot = nullptr;
    if (goesOn) {
        playback.play();
    }
}

}  // namespace minolab::editor
