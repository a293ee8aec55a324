// Boards as people type them. docs/exchange.md lists the forms.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.hpp"
#include "blocks/rules.hpp"

namespace minolab::blocks {

/// Reads rows, top first, into a board of the rules' size, resting on the floor. Text with no rows
/// is an empty board. `origin` is where the text starts; its line may be left at 0 for a whole
/// file. Throws InputError.
Board readBoard(std::string_view text, const Rules& rules, const Place& origin);

struct TypedBoard {
    Board board;                     ///< As wide and as tall as its rows.
    std::string title;               ///< The first line above the rows, if there is one.
    int clearLines = 0;              ///< The number above a solution-finder field.
    std::vector<std::string> notes;  ///< One for each line that was passed over.
};

/// As `readBoard`, with what stood around the rows.
TypedBoard readTypedBoard(std::string_view text, const Rules& rules, const Place& origin);

/// Takes the size from the text; the rules give the pieces' symbols, and the width of rows that
/// end in unseen blanks. Throws InputError, also if there are no rows.
TypedBoard readBoardOfAnySize(std::string_view text, const Rules& rules, const Place& origin);

}  // namespace minolab::blocks
