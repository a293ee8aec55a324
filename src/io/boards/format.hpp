// Boards as people type them, as chat shows them, and as programs print them; for either game.
#pragma once

#include "blocks/board_text.hpp"
#include "io/exchange/formats.hpp"

namespace minolab::io {

FormatReader readEmojiBoard;
FormatReader readJsonBoards;
FormatReader readTypedBoard;
FormatWriter writeTypedBoard;

/// `level` with that board, title and goal.
Imported importTypedBoard(const Source& source, const blocks::TypedBoard& typed,
                          BlocksDocument level);

}  // namespace minolab::io
