// The part of a board that a perfect clear must fill.
#pragma once

#include "search/placements/piece_cells.hpp"
#include "search/placements/placements.hpp"

namespace minolab::search {

/// The bottom rows, without those that are full and without full columns at either side.
struct Pit {
    Pit(const blocks::Rules& rules, const blocks::Board& whole, int lines);

    PlacementFinder finder;
    PieceCells pieceCells;
    std::vector<blocks::PieceId> pieces;
    blocks::Board board;  ///< Once the full rows have gone.
    int left = 0;
    Size size;
    int gaps = 0;

    /// Whether the piece can come straight down, in any orientation, on every column of the pit.
    bool isOpenTo(blocks::PieceId piece) const;
};

}  // namespace minolab::search
