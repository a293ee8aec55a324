#include "search/placements/piece_cells.hpp"

#include <bit>
#include <numeric>

namespace minolab::search {

PieceCells measurePieces(const blocks::Rules& rules) {
    PieceCells measure;
    for (const blocks::Piece& piece : rules.pieces) {
        for (const blocks::Shape& shape : piece.body.shapes) {
            int cells = 0;
            unsigned bridgedSeams = 0;
            for (const unsigned row : shape.rows) {
                cells += std::popcount(row);
                bridgedSeams |= row & row >> 1U;
            }
            measure.most = std::max(measure.most, cells);
            measure.divisor = std::gcd(measure.divisor, cells);
            measure.joined = measure.joined && std::popcount(bridgedSeams) == shape.width - 1;
        }
    }
    return measure;
}

}  // namespace minolab::search
