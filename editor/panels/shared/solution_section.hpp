// The solution that a level holds, and whether it still wins.
#pragma once

#include "panels/context.hpp"

namespace minolab::editor {

template <Playable G>
class SolutionSection {
public:
    explicit SolutionSection(Context& context) : context_(context) {}

    void draw();
    /// Says so in the status bar when an edit breaks the solution.
    void update();

private:
    Context& context_;
    Sandbox<G>& sandbox_ = context_.workspace.sandbox<G>();
    Level checked_;
    std::optional<bool> wins_;
    Job checking_;
};

}  // namespace minolab::editor
