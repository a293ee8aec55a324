// The menus and keys of the painting tools.
#pragma once

#include "model/painter.hpp"
#include "model/session.hpp"
#include "panels/command.hpp"
#include "timeline/game.hpp"

namespace minolab::editor {

/// The keys work only while a board is being painted, and the game is not running.
template <Playable G>
void addPaintCommands(Commands& commands, const Session<G>& session, const Painter<G>& painter);

/// What each game has beside Mirror, Clear and Resize.
Command fillCommand(const BlocksSession& session);
Command fillCommand(const FruitSession& session);

}  // namespace minolab::editor
