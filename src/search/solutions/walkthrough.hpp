// From a set of placed pieces back to a game.
#pragma once

#include "search/placements/presses.hpp"
#include "search/solutions/placed_piece.hpp"

namespace minolab::search {

/// Buttons that win from `start` with exactly these pieces, at a pace that can be watched. Nothing
/// if the deal or the timing of the rules allows none.
std::optional<Presses> playOut(const blocks::Rules& rules, const blocks::State& start,
                               const Arrangement& pieces);

/// The pieces that these buttons lock, in their order.
std::vector<PlacedPiece> piecesPlacedBy(const blocks::Rules& rules, blocks::State state,
                                        const Presses& inputs);

}  // namespace minolab::search
