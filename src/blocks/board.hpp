#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "base/geometry.hpp"
#include "blocks/cell.hpp"
#include "blocks/shape.hpp"

namespace minolab::blocks {

inline constexpr int kMinBoardSide = 4;
inline constexpr int kMaxBoardWidth = 32;
inline constexpr int kMaxBoardHeight = 64;

/// Bit x is column x.
using RowBits = std::uint32_t;
/// Bit y is row y.
using RowSet = std::uint64_t;

/// The locked cells, hidden rows included.
class Board {
public:
    Board() = default;
    explicit Board(Size size) : size_(size) {}

    Size size() const { return size_; }
    int width() const { return size_.width; }
    int height() const { return size_.height; }

    /// Empty outside the board.
    Cell at(Point p) const { return size_.contains(p) ? cells_[p.y][p.x] : Cell{}; }
    /// Does nothing outside the board.
    void set(Point p, Cell cell) {
        if (size_.contains(p)) {
            cells_[p.y][p.x] = cell;
            const RowBits bit = RowBits{1} << p.x;
            rows_[p.y] = cell.isEmpty() ? rows_[p.y] & ~bit : rows_[p.y] | bit;
            findStackHeight(std::max(stackHeight_, p.y + 1));
        }
    }
    /// Fills the shape's cells, but for those outside the board. `cell` is not empty.
    void put(const Shape& shape, Point origin, Cell cell);

    /// For any y from 0 to `height()` - 1.
    RowBits row(int y) const { return rows_[y]; }
    /// From the floor; those above the board are empty.
    const std::array<RowBits, kMaxBoardHeight>& rows() const { return rows_; }
    RowBits fullRow() const { return static_cast<RowBits>((std::uint64_t{1} << width()) - 1); }
    RowSet fullRows() const;
    /// One more than the highest row that holds a cell.
    int stackHeight() const { return stackHeight_; }
    bool isEmpty() const { return stackHeight_ == 0; }
    int markedCells() const;

    /// The rows above come down.
    void removeRows(RowSet rows);
    /// Makes row `y` an empty one; the rows above go up and the top row is lost.
    void insertRow(int y);
    /// Keeps the bottom-left corner.
    Board resized(Size size) const;

    friend bool operator==(const Board&, const Board&) = default;

private:
    void findStackHeight(int atMost) {
        stackHeight_ = atMost;
        while (stackHeight_ > 0 && rows_[stackHeight_ - 1] == 0) {
            --stackHeight_;
        }
    }
    void copyRow(int from, int to);
    void emptyRow(int y);

    Size size_;
    int stackHeight_ = 0;
    std::array<RowBits, kMaxBoardHeight> rows_{};
    std::array<std::array<Cell, kMaxBoardWidth>, kMaxBoardHeight> cells_{};
};

/// Symbols, from the highest row that holds a cell down to the floor.
std::vector<std::string> toRows(const Board& board);

}  // namespace minolab::blocks
