// A board as searches see it: no colours, and one word for each column.
#pragma once

#include <bit>
#include <span>

#include "blocks/board.hpp"
#include "blocks/shape.hpp"

namespace minolab::search {

/// The floor row is the highest bit. A carry then runs downward, so one addition drops a piece.
using Column = std::uint64_t;
inline constexpr int kColumnRows = 64;

constexpr Column bitOfRow(int y) {
    return Column{1} << (kColumnRows - 1 - y);
}
/// The lowest `count` rows, for a count from 0 to `kColumnRows`.
constexpr Column lowestRows(int count) {
    return count == 0 ? 0 : ~Column{0} << (kColumnRows - count);
}
constexpr int heightOf(Column column) {
    return kColumnRows - std::countr_zero(column);
}

class Field {
public:
    Field() = default;
    explicit Field(Size size) : size_(size) {}
    explicit Field(const blocks::Board& board);
    /// `rows` begins at the floor, and may stop at the top of the stack.
    Field(Size size, std::span<const blocks::RowBits> rows);

    Size size() const { return size_; }
    int width() const { return size_.width; }
    Column column(int x) const { return columns_[x]; }
    void setColumn(int x, Column column) { columns_[x] = column; }
    int stackHeight() const;
    int filledCells() const;

    /// Cells above the board are lost, as they are in play.
    void place(const blocks::Shape& shape, Point origin);
    Column fullRows() const;
    /// The rows above come down.
    void removeRows(Column rows);
    /// Returns how many there were.
    int clearFullRows();

    friend bool operator==(const Field&, const Field&) = default;

private:
    Size size_;
    std::array<Column, blocks::kMaxBoardWidth> columns_{};
};

}  // namespace minolab::search
