// The ways to fill the bottom rows of a board with pieces, whether or not they can be played.
#pragma once

#include <functional>

#include "search/placements/placements.hpp"
#include "search/solutions/placed_piece.hpp"
#include "search/solutions/queues.hpp"

namespace minolab::search {

struct TilingQuestion {
    const PlacementFinder& finder;
    const blocks::Board& board;
    const Queues& queues;
    int lines = 0;
};

using TilingVisitor = std::function<void(std::span<const PlacedPiece>)>;
/// Shows each tiling that some queue has the pieces for to one visitor. `makeVisitor` is called
/// once on each thread. It stops if `work` is cancelled, and reports to `shown`.
/// Throws `InputError` if pieces could lie in too many ways to list.
void forEachTiling(const TilingQuestion& question, int threads,
                   const std::function<TilingVisitor()>& makeVisitor, const Progress& work,
                   Progress& shown);

}  // namespace minolab::search
