// Running a game from the window: the clock, the transport bar, and their commands.
#pragma once

#include "panels/context.hpp"
#include "panels/desk.hpp"

namespace minolab::editor {

/// How the user's hands reach one game.
template <Playable G>
struct Controls {
    /// The input of the next frame in play.
    std::function<typename G::Input()> take;
    /// The input for a single step.
    std::function<typename G::Input()> forStep;
    std::string turnNoun;  ///< What ends with one of `G::kTurnEvents`: "piece" or "move".
};

/// Gives the desk its transport bar, its clock, and the commands of the Play and Debug menus.
template <Playable G>
void addPlayback(Desk& desk, Context& context, const Controls<G>& controls);

/// The events that the timeline marks.
template <Playable G>
EventMask markedEvents() {
    EventMask mask = 0;
    for (std::size_t i = 0; i < G::eventKinds().size(); ++i) {
        mask |= G::eventKinds()[i].marked ? 1U << i : 0;
    }
    return mask;
}

/// "1:05.3"
std::string clockText(double seconds);

}  // namespace minolab::editor
