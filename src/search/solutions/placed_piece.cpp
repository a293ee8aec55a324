#include "search/solutions/placed_piece.hpp"

#include <algorithm>
#include <bit>

namespace minolab::search {

PlacedPiece::PlacedPiece(blocks::PieceId piece, std::span<const Point> cells) : piece_(piece) {
    for (const Point cell : cells) {
        const std::span used = std::span(rows_).first(height_);
        const auto place = std::ranges::lower_bound(used, cell.y, {}, &Row::y) - used.begin();
        if (place == height_ || rows_[place].y != cell.y) {
            std::shift_right(rows_.begin() + place, rows_.end(), 1);
            rows_[place] = {cell.y};
            ++height_;
        }
        rows_[place].cells |= blocks::RowBits{1} << cell.x;
    }
}

std::vector<Point> PlacedPiece::cells() const {
    std::vector<Point> cells;
    for (const Row& row : rows()) {
        for (blocks::RowBits left = row.cells; left != 0; left &= left - 1) {
            cells.push_back({std::countr_zero(left), row.y});
        }
    }
    return cells;
}

Hash PlacedPiece::hash() const {
    Hasher hasher;
    hasher.add(piece_);
    for (const Row& row : rows()) {
        hasher.add(row.y, row.cells);
    }
    return hasher.result();
}

PlacedPiece RowNumbers::placed(blocks::PieceId piece, std::vector<Point> cells) const {
    for (Point& cell : cells) {
        cell.y = atStart(cell.y);
    }
    return {piece, cells};
}

PlacedPiece RowNumbers::lastLocked(const blocks::Rules& rules,
                                   const blocks::FrameEvents& events) const {
    const blocks::Pose pose = events.lockedAt;
    return placed(events.piece,
                  rules.piece(events.piece).body.shape(pose.orientation).cells(pose.origin));
}

void RowNumbers::clear(blocks::RowSet rows) {
    // From the top down, so that the rows still to go keep their places.
    while (rows != 0) {
        const int top = static_cast<int>(std::bit_width(rows)) - 1;
        rows ^= blocks::RowSet{1} << top;
        const int y = atStart(top);
        cleared_.insert(std::ranges::lower_bound(cleared_, y), y);
    }
}

void RowNumbers::follow(const blocks::FrameEvents& events) {
    for (const blocks::GameEvent& event : events) {
        if (event.kind == blocks::Event::Clear) {
            clear(event.rows);
        }
    }
}

int RowNumbers::atStart(int y) const {
    for (const int gone : cleared_) {
        y += gone <= y ? 1 : 0;
    }
    return y;
}

blocks::Board pictureOf(blocks::Board board, const Arrangement& pieces) {
    int height = board.height();
    for (const PlacedPiece& placed : pieces) {
        height = std::max(height, placed.rows().back().y + 1);
    }
    board = board.resized({board.width(), std::min(height, blocks::kMaxBoardHeight)});
    for (const PlacedPiece& placed : pieces) {
        for (const Point cell : placed.cells()) {
            board.set(cell, blocks::Cell(placed.piece()));
        }
    }
    return board;
}

}  // namespace minolab::search
