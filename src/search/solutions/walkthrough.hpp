// From a set of placed pieces back to a game.
#pragma once

#include "blocks/game.hpp"
#include "search/placements/presses.hpp"
#include "search/solutions/placed_piece.hpp"
#include "timeline/recording.hpp"

namespace minolab::search {

/// Buttons that win from `start` with exactly these pieces, at a pace that can be watched. Nothing
/// if the deal or the timing of the rules allows none.
std::optional<Presses> playOut(const blocks::Rules& rules, const blocks::State& start,
                               const Arrangement& pieces);

/// The pieces that a game locks, in their order. None unless it is won.
std::vector<PlacedPiece> piecesOfWin(const Recording<blocks::Game>& game);

}  // namespace minolab::search
