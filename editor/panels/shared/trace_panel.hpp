// Steps through a game, and explains the frame at the cursor.
#pragma once

#include <optional>

#include "model/action.hpp"
#include "model/debugger.hpp"
#include "model/session.hpp"
#include "panels/game_ui.hpp"
#include "panels/shared/playback_controls.hpp"
#include "timeline/game.hpp"

namespace minolab::editor {

template <Playable G>
class TracePanel {
public:
    TracePanel(const Session<G>& session, const Debugger<G>& debugger, const Controls<G>& controls)
        : session_(session), debugger_(debugger), controls_(controls) {}

    /// Chooses the input for a step.
    Draw stepInput;
    /// One row, under the trace.
    Draw traceLink;

    void draw(Actions& actions);

private:
    void drawSteppers(Actions& actions);
    void drawRefusalFinder(Actions& actions);
    void drawTrace(Actions& actions);
    void drawStep(std::size_t index, std::size_t repeats, Actions& actions);

    const Session<G>& session_;
    const Debugger<G>& debugger_;
    const Controls<G>& controls_;
    std::optional<std::size_t> lastChosen_;
    std::optional<std::size_t> hovered_;
};

}  // namespace minolab::editor
