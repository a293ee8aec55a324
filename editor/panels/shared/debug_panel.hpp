// Steps through a game, and explains the frame at the cursor.
#pragma once

#include "panels/shared/playback.hpp"

namespace minolab::editor {

template <Playable G>
class DebugPanel {
public:
    DebugPanel(Context& context, const Controls<G>& controls)
        : sandbox_(context.workspace.sandbox<G>()), controls_(controls) {}

    /// Chooses the input for a step.
    Draw stepInput;
    /// Under the trace.
    Draw traceLink;
    struct Part {
        std::string name;
        Draw draw;
    };
    /// One of these is shown at a time, so that none pushes the trace out of sight.
    std::vector<Part> parts;

    void draw();

private:
    void drawSteppers();
    void drawRefusalFinder();
    void drawTrace();
    void drawParts();
    void drawStep(std::size_t index, std::size_t repeats);

    Sandbox<G>& sandbox_;
    const Controls<G>& controls_;
    std::optional<std::size_t> lastChosen_;
    std::size_t part_ = 0;
};

}  // namespace minolab::editor
