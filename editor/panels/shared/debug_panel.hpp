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
    /// Further sections, such as an inspector.
    std::vector<Draw> sections;

    void draw();

private:
    void drawSteppers();
    void drawRefusalFinder();
    void drawTrace();
    void drawStep(std::size_t index, std::size_t repeats);

    Sandbox<G>& sandbox_;
    const Controls<G>& controls_;
    std::optional<std::size_t> lastChosen_;
};

}  // namespace minolab::editor
