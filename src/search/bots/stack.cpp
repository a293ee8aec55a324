#include "search/bots/stack.hpp"

#include <cstring>
#include <utility>

namespace minolab::bots {

Field Field::of(const blocks::Rules& rules) {
    const blocks::Settings& settings = rules.settings();
    return {.width = settings.board.width,
            .height = rules.spec.boardSize().height,
            .safeRows = settings.board.height - (settings.gameOver.topRow ? 1 : 0),
            .clearsLines = settings.board.clearLines};
}

void Stack::read(const blocks::Board& board) {
    const int stale = std::exchange(height, board.stackHeight());
    // Whole blocks, since a loop whose length changes with each piece is slow to leave.
    constexpr int kBlock = 16;
    for (int first = 0; first < std::max(stale, height); first += kBlock) {
        std::memcpy(&rows[first], &board.rows()[first], kBlock * sizeof(RowBits));
    }
}

blocks::RowSet Stack::place(const Field& field, const blocks::Shape& shape, Point corner) {
    // As in the engine, cells above the board are lost.
    const int shapeTop = std::min(corner.y + shape.height, field.height);
    for (int y = corner.y; y < shapeTop; ++y) {
        rows[y] |= RowBits{shape.rows[y - corner.y]} << corner.x;
    }
    const int top = std::max(height, shapeTop);
    blocks::RowSet cleared = 0;
    int kept = 0;
    height = 0;
    for (int y = 0; y < top; ++y) {
        const RowBits row = rows[y];
        rows[y] = 0;
        if (field.clearsLines && row == field.fullRow()) {
            cleared |= blocks::RowSet{1} << y;
        } else {
            rows[kept++] = row;
            height = row != 0 ? kept : height;
        }
    }
    return cleared;
}

}  // namespace minolab::bots
