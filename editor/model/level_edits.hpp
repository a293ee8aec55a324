// Edits of a level, or of the order of a pack, that take more than setting one value.
#pragma once

#include <string>
#include <vector>

#include "model/open_file.hpp"
#include "model/project.hpp"
#include "model/session.hpp"

namespace minolab::editor {

/// Makes the position at the cursor the level's start, and goes on to edit it.
void takePositionAsStart(BlocksSession& session);
void takePositionAsStart(FruitSession& session);

/// Puts the level under a preset's rules, and keeps its start, goals and limits.
template <Playable G>
void takeRulesOf(Session<G>& session, const std::string& preset);

/// Whether the game on the timeline wins the level as it stands, with no edits along the way.
template <Playable G>
bool gameSolvesLevel(const Session<G>& session);
template <Playable G>
void keepGameAsSolution(Session<G>& session);

/// After the current level, which the first of them becomes. A single level becomes a pack.
void addLevels(OpenFile& file, const std::string& label, const std::vector<Level>& levels);
/// With the rules of the current one, but none of its goals or limits.
void addEmptyLevel(OpenFile& file);
void duplicateLevel(OpenFile& file);
/// The last one stays.
void removeLevel(OpenFile& file);
void moveLevel(OpenFile& file, std::size_t from, std::size_t to);
/// Goes on editing starts, if that was being done.
void browseTo(OpenFile& file, std::size_t index);

}  // namespace minolab::editor
