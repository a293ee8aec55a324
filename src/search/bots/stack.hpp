// The board as a bot weighs it: bits alone, cheap to copy and to play ahead on.
#pragma once

#include "blocks/rules.hpp"

namespace minolab::bots {

using blocks::RowBits;

/// What the rules say about the board.
struct Field {
    int width = 0;
    int height = 0;    ///< Hidden rows included.
    int safeRows = 0;  ///< A piece that sticks out above these risks the game.
    bool clearsLines = true;

    static Field of(const blocks::Rules& rules);
    RowBits fullRow() const { return static_cast<RowBits>((std::uint64_t{1} << width) - 1); }
};

struct Stack {
    /// With empty rows to spare, so that a piece can lie on top of a full board.
    std::array<RowBits, blocks::kMaxBoardHeight + blocks::kMaxShapeSide> rows{};
    int height = 0;  ///< One more than the highest row that holds a cell.

    void read(const blocks::Board& board);
    /// Locks `shape` with the bottom left of its cells at `corner`. Returns the rows that cleared,
    /// counted from the floor.
    blocks::RowSet place(const Field& field, const blocks::Shape& shape, Point corner);
};

}  // namespace minolab::bots
