// What edits do to a game under way, and to the position that a game starts from.
#pragma once

#include <variant>

#include "blocks/state.hpp"

namespace minolab::blocks {

/// Refused on the active piece's cells. A row completed this way clears at the next lock.
struct PaintCell {
    Point at;
    Cell cell;
    bool operator==(const PaintCell&) const = default;
};

/// Puts the active piece anywhere between the walls, or changes its kind, to set up a collision.
struct SetPiece {
    PieceId piece = PieceId::None;
    Pose pose;
    bool operator==(const SetPiece&) const = default;
};

using Change = std::variant<PaintCell, SetPiece>;

void apply(const Rules& rules, State& state, const Change& change);

/// Moves a game from one set of rules to another with the same board size.
void adopt(const Rules& before, const Rules& after, State& state);
void adoptColours(const Rules& rules, State& state);

/// Faults of a start under these rules, each with its key.
Diagnostics check(const Rules& rules, const Start& start);
/// Resizes the board, greys the cells of pieces that no longer exist, and drops those pieces
/// from the queue and the hold.
void fit(const Rules& rules, Start& start);

}  // namespace minolab::blocks
