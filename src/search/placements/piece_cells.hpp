// What counting arguments may assume of a rule set's pieces.
#pragma once

#include "blocks/rules.hpp"

namespace minolab::search {

struct PieceCells {
    int most = 0;     ///< In the largest piece.
    int divisor = 0;  ///< Of the cells of every piece.
    /// Whether every piece that spans two columns has two cells side by side in them. If so, no
    /// piece crosses a seam that has a filled cell on one side or the other in each row.
    bool joined = true;
};

PieceCells measurePieces(const blocks::Rules& rules);

}  // namespace minolab::search
