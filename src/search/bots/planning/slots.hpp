// The shapes of stack that a piece can be spun into, worked out from the pieces and their kicks.
// Under SRS they come out as the two T-spin double slots.
#pragma once

#include "search/placements/landings.hpp"

namespace minolab::bots {

struct SlotShape {
    /// One column of the pattern, for a piece whose bottom is in row 1.
    struct Stripe {
        int x = 0;  ///< From the piece's left.
        search::Column empty = 0;
        search::Column filled = 0;
    };

    blocks::PieceId piece = blocks::PieceId::None;
    int form = 0;
    /// A cell of the piece that lies on the surface, so that a column's height places the slot.
    Point anchor;
    std::vector<Stripe> stripes;
};

std::vector<SlotShape> findSlotShapes(const blocks::Rules& rules,
                                      const search::LandingFinder& finder);

}  // namespace minolab::bots
