#include "blocks/board.hpp"

#include <algorithm>
#include <bit>

namespace minolab::blocks {

void Board::put(const Shape& shape, Point origin, Cell cell) {
    const Size size = size_;
    int top = stackHeight_;
    shape.forEachCell(origin, [&](Point at) {
        if (size.contains(at)) {
            cells_[at.y][at.x] = cell;
            rows_[at.y] |= RowBits{1} << at.x;
            top = std::max(top, at.y + 1);
        }
    });
    stackHeight_ = top;
}

RowSet Board::fullRows() const {
    // A block of rows at a time, which compiles to a few vector instructions with no branch.
    constexpr int kBlock = 16;
    static constexpr auto kBitOfRow = [] {
        std::array<std::uint32_t, kBlock> bits{};
        for (int y = 0; y < kBlock; ++y) {
            bits[y] = 1U << y;
        }
        return bits;
    }();
    const RowBits full = fullRow();
    RowSet found = 0;
    for (int first = 0; first < stackHeight_; first += kBlock) {
        std::uint32_t inBlock = 0;
#pragma GCC unroll 1
        for (int y = 0; y < kBlock; ++y) {
            inBlock |= kBitOfRow[y] & (rows_[first + y] == full ? ~0U : 0U);
        }
        found |= RowSet{inBlock} << first;
    }
    return found;
}

int Board::markedCells() const {
    int marked = 0;
    for (int y = stackHeight() - 1; y >= 0; --y) {
        marked += static_cast<int>(std::ranges::count_if(cells_[y], &Cell::isMarked));
    }
    return marked;
}

void Board::removeRows(RowSet rows) {
    const int top = stackHeight();
    int kept = std::min(std::countr_zero(rows), top);
    for (int y = kept; y < top; ++y) {
        copyRow(y, kept);
        kept += static_cast<int>(~rows >> y & 1U);
    }
    for (int y = kept; y < top; ++y) {
        emptyRow(y);
    }
    findStackHeight(kept);
}

void Board::insertRow(int y) {
    for (int to = height() - 1; to > y; --to) {
        copyRow(to - 1, to);
    }
    emptyRow(y);
    findStackHeight(height());
}

Board Board::resized(Size size) const {
    Board board(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            board.set({x, y}, at({x, y}));
        }
    }
    return board;
}

void Board::copyRow(int from, int to) {
    rows_[to] = rows_[from];
    cells_[to] = cells_[from];
}

void Board::emptyRow(int y) {
    rows_[y] = 0;
    cells_[y] = {};
}

std::vector<std::string> toRows(const Board& board) {
    std::vector<std::string> rows;
    for (int y = board.stackHeight() - 1; y >= 0; --y) {
        std::string& row = rows.emplace_back();
        for (int x = 0; x < board.width(); ++x) {
            row += board.at({x, y}).symbol();
        }
    }
    return rows;
}

}  // namespace minolab::blocks
