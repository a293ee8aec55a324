#include "search/chance/pit.hpp"

namespace minolab::search {

Pit::Pit(const blocks::Rules& rules, const blocks::Board& whole, int lines)
    : finder(rules),
      pieceCells(measurePieces(rules)),
      board(whole.resized(rules.spec.boardSize())) {
    for (const blocks::Piece& piece : rules.pieces) {
        pieces.push_back(piece.id);
    }
    const blocks::RowSet full = board.fullRows() & ~blocks::RowSet{0} >> (kColumnRows - lines);
    board.removeRows(full);
    size.height = lines - std::popcount(full);
    blocks::RowBits columns = 0;
    for (int y = 0; y < size.height; ++y) {
        const blocks::RowBits open = board.fullRow() & ~board.row(y);
        columns |= open;
        gaps += std::popcount(open);
    }
    left = columns == 0 ? 0 : std::countr_zero(columns);
    size.width = static_cast<int>(std::bit_width(columns)) - left;
}

bool Pit::isOpenTo(blocks::PieceId piece) const {
    const PiecePlan& plan = finder.plan(piece);
    return board.stackHeight() <= size.height &&
           size.height <= plan.highestStackUnderSky(plan.spawn);
}

}  // namespace minolab::search
