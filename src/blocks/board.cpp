#include "blocks/board.hpp"

#include <algorithm>
#include <bit>
#include <span>

namespace minolab::blocks {

RowSet Board::fullRows() const {
    // Most locks fill no row, and a count over a block of rows is a few vector instructions.
    constexpr std::size_t kBlock = 16;
    int unfound = 0;
    for (int first = 0; first < height(); first += kBlock) {
        for (const RowBits row : std::span(rows_).subspan(first).first<kBlock>()) {
            unfound += row == fullRow() ? 1 : 0;
        }
    }
    RowSet full = 0;
    for (int y = 0; unfound > 0 && y < height(); ++y) {
        unfound -= rows_[y] == fullRow() ? 1 : 0;
        full |= static_cast<RowSet>(rows_[y] == fullRow()) << y;
    }
    return full;
}

int Board::stackHeight() const {
    int top = height();
    while (top > 0 && rows_[top - 1] == 0) {
        --top;
    }
    return top;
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
}

void Board::insertRow(int y) {
    for (int to = height() - 1; to > y; --to) {
        copyRow(to - 1, to);
    }
    emptyRow(y);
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
