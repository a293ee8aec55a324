// Edits of a level, or of the order of a pack, that take more than setting one value.
#pragma once

#include "model/workspace.hpp"

namespace minolab::editor {

/// Makes the position at the cursor the level's start, and goes on to edit it.
void takePositionAsStart(BlocksSession& session);

/// The filled cells of the level's board that a field of this size would lose.
int cellsCroppedBy(const BlocksSession& session, Size field);
void resizeField(BlocksSession& session, Size field);

/// Puts the level under a preset's rules, and keeps its start, goals and limits.
template <Playable G>
void takeRulesOf(Session<G>& session, const std::string& preset);

/// Whether the game on the timeline wins the level as it stands, with no edits along the way.
template <Playable G>
bool gameSolvesLevel(const Session<G>& session);
template <Playable G>
void keepGameAsSolution(Session<G>& session);

/// After the current level, which the first of them becomes. A single level becomes a pack.
void addLevels(Workspace& workspace, const std::string& label, const std::vector<Level>& levels);
/// With the rules of the current one.
void addEmptyLevel(Workspace& workspace);
void duplicateLevel(Workspace& workspace);
/// The last one stays.
void removeLevel(Workspace& workspace);
void moveLevel(Workspace& workspace, std::size_t from, std::size_t to);
/// Goes on editing starts, if that was being done.
void browseTo(Workspace& workspace, std::size_t index);

}  // namespace minolab::editor
