// Changes to a game's locked cells that keep their stamps in step.
#pragma once

#include "blocks/state.hpp"

namespace minolab::blocks {

/// Gives the state stamps if the rules need them, and takes them away if not.
void fitStamps(const Rules& rules, State& state);
/// Blank outside the board, or if the state keeps none.
CellStamp stampAt(const State& state, Point cell);

/// Sets a cell that is no piece's, as of this frame.
void setCell(State& state, Point at, Cell cell);
/// Leaves the active piece's cells on the board.
void putPiece(State& state);
/// The rows above come down.
void removeRows(State& state, RowSet rows);
/// Makes an empty row at the floor. The top row is lost.
void insertFloorRow(State& state);
/// Empties the rows, then lets each group of cells fall until it rests.
void cascade(State& state, RowSet rows, ClearGravity gravity);

}  // namespace minolab::blocks
