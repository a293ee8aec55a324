// What a designer does to pieces and kick tables, as functions from values to values.
#pragma once

#include "blocks/spec.hpp"

namespace minolab::blocks {

/// A piece with a symbol, name and colour that no piece of `spec` has, and the kick table that most
/// of them use. Nothing if there is no room for another piece.
std::optional<PieceSpec> newPiece(const Spec& spec, const Drawing& drawing);
/// `piece` with such a symbol, name and colour.
std::optional<PieceSpec> duplicated(const Spec& spec, const PieceSpec& piece);
/// Left for right. A clockwise turn of the result mirrors an anticlockwise turn of `piece`.
PieceSpec mirrored(PieceSpec piece);
/// A change to `Turning::Drawn` starts from the orientations that the piece has now.
PieceSpec withTurning(PieceSpec piece, Turning turning);
/// Crops or extends every drawing at its right and bottom.
PieceSpec withBox(PieceSpec piece, Size box);
/// Whether every drawing that the piece uses holds a cell, as `shapesOf` needs.
bool isDrawn(const PieceSpec& piece);

/// Fills or empties one cell, given as `Drawing::cells` gives them. The box grows to hold it, and
/// stays square if the piece turns about its middle.
PieceSpec withCell(PieceSpec piece, Orientation orientation, Point cell, bool filled);
/// Gives a piece a symbol that no other has. The starting board, the hold and the lists of symbols
/// follow it.
void changeSymbol(Spec& spec, Start& start, PieceId from, PieceId to);

/// Adds the polyominoes of that size which `spec` lacks, as far as there is room.
Spec withPolyominoes(Spec spec, int cells);
/// The polyominoes of that size that no piece of `spec` has the shape of.
std::vector<Drawing> missingPolyominoes(const Spec& spec, int cells);

constexpr Orientation mirrored(Orientation orientation) {
    return kOrientations[(kOrientations.size() - indexOf(orientation)) % kOrientations.size()];
}
constexpr Turn mirrored(Turn turn) {
    return kTurns[kTurns.size() - 1 - indexOf(turn)];
}
/// The tests for the mirror image of a turn.
Kicks mirrored(Kicks kicks);

/// The cells that any orientation covers, and the box, from the piece's origin.
Rect sweepOf(const PieceSpec& piece);

/// Kicks that suit any shape: in place, then sideways and down, then up, by up to `reach` cells.
TurnKicks nearbyKicks(int reach);
/// `wanted`, with a number after it if a table of `spec` has that name.
std::string freeKickTableName(const Spec& spec, const std::string& wanted);

}  // namespace minolab::blocks
