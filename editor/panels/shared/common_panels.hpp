// The panels that every game has, put together. A game's desk then adds its own parts to them.
#pragma once

#include "panels/shared/debug_panel.hpp"
#include "panels/shared/level_panel.hpp"
#include "panels/shared/rules_panel.hpp"
#include "panels/shared/solution_section.hpp"
#include "panels/shared/stage.hpp"
#include "panels/shared/timeline_panel.hpp"

namespace minolab::editor {

class ShareSection;

/// What the common panels need to know of a game.
template <Playable G>
struct GameParts {
    Controls<G> controls;
    typename TimelinePanel<G>::Lanes lanes;
    Picture<G> picture;
};

template <Playable G>
struct CommonPanels {
    Stage<G>& stage;
    RulesPanel<G>& rules;
    LevelPanel<G>& level;
    DebugPanel<G>& debug;
    ShareSection& share;
    SolutionSection<G>& solution;
};

/// Fills in all of the desk but its tools and its tabs.
template <Playable G>
CommonPanels<G> addCommonPanels(Desk& desk, Context& context, GameParts<G> parts);

}  // namespace minolab::editor
