// The painting tools that know about pieces. base/painting.hpp has the rest.
#pragma once

#include "base/random.hpp"
#include "blocks/rules.hpp"

namespace minolab::blocks {

/// The cells of a piece with its middle on `at`, pushed between the walls, floor and ceiling.
std::vector<Point> stampCells(const Shape& shape, Point at, Size board);

/// The piece shaped like this one's reflection, as Z is for S; itself if there is none.
PieceId mirrorImageOf(const Rules& rules, PieceId piece);
/// Flips the cells in `area`, and gives each the colour of its mirror image.
void mirror(const Rules& rules, Board& board, Rect area);
/// The whole board, the held piece and the queue, so that a puzzle stays the same puzzle.
/// Throws InputError if the queue is not valid.
void mirror(const Rules& rules, Start& start);

/// Pushes grey rows in from below, each with one gap, which moves `gapChange` percent of the time.
void addGarbage(Board& board, int rows, int gapChange, Random& random);

}  // namespace minolab::blocks
