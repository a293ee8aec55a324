// Small parts of the Level tab and of the end screen that serve a level's author.
#pragma once

#include "panels/command.hpp"
#include "panels/context.hpp"

namespace minolab::editor {

/// A list of presets, whose rules the level can take.
template <Playable G>
void drawRulesChoice(Context& context);

/// Plays the solution that the level holds.
template <Playable G>
Command watchSolutionCommand(Context& context);

/// After a win that could be the level's solution.
template <Playable G>
void drawKeepSolutionButton(Context& context);

}  // namespace minolab::editor
