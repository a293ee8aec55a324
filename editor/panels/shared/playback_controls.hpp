// Running a game from the window: the clock, its buttons, and their commands.
#pragma once

#include <functional>
#include <string>

#include "model/action.hpp"
#include "model/sandbox.hpp"
#include "panels/game_ui.hpp"

namespace minolab::editor {

/// How the user's hands reach one game.
template <Playable G>
struct Controls {
    /// The input of the next frame in play.
    std::function<typename G::Input()> take;
    /// The input for a single step.
    std::function<typename G::Input()> forStep;
    std::string turnNoun;  ///< What ends with one of `G::kTurnEvents`: "piece" or "drag".
};

/// Adds the buttons of the top bar, the clock, and the commands of the Play and Debug menus.
template <Playable G>
void addPlayback(GameUi& game, const Sandbox<G>& sandbox, const Controls<G>& controls);

enum class StepSize { Test, Frame, Turn, Event };

/// `controls` outlives the action.
template <Playable G>
Action stepBy(StepSize size, Direction direction, const Controls<G>& controls);

template <Playable G>
Action runToBreakpoint(Direction direction);

/// The events that the timeline marks.
template <Playable G>
EventMask markedEvents() {
    EventMask mask = 0;
    for (std::size_t i = 0; i < G::eventKinds().size(); ++i) {
        mask |= G::eventKinds()[i].marked ? 1U << i : 0;
    }
    return mask;
}

}  // namespace minolab::editor
