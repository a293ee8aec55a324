// Small parts of the Level panel and of the end screen that serve a level's author.
#pragma once

#include "model/action.hpp"
#include "model/open_file.hpp"
#include "model/session.hpp"
#include "model/storage.hpp"
#include "panels/command.hpp"

namespace minolab::editor {

/// A list of presets, whose rules the level can take.
template <Playable G>
void drawRulesChoice(const OpenFile& file, const Library& library, Actions& actions);

/// Plays the solution that the level holds.
template <Playable G>
Command watchSolutionCommand(const Session<G>& session);

/// After a win that could be the level's solution.
template <Playable G>
void drawKeepSolutionButton(const Session<G>& session, Actions& actions);

}  // namespace minolab::editor
