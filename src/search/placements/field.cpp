#include "search/placements/field.hpp"

namespace minolab::search {

Field::Field(const blocks::Board& board) : size_(board.size()) {
    for (int y = board.stackHeight() - 1; y >= 0; --y) {
        for (blocks::RowBits left = board.row(y); left != 0; left &= left - 1) {
            columns_[std::countr_zero(left)] |= bitOfRow(y);
        }
    }
}

Field::Field(Size size, std::span<const blocks::RowBits> rows) : size_(size) {
    for (std::size_t y = 0; y < rows.size(); ++y) {
        for (blocks::RowBits left = rows[y]; left != 0; left &= left - 1) {
            columns_[std::countr_zero(left)] |= bitOfRow(static_cast<int>(y));
        }
    }
}

int Field::stackHeight() const {
    Column used = 0;
    for (int x = 0; x < width(); ++x) {
        used |= columns_[x];
    }
    return heightOf(used);
}

int Field::filledCells() const {
    int cells = 0;
    for (int x = 0; x < width(); ++x) {
        cells += std::popcount(columns_[x]);
    }
    return cells;
}

void Field::place(const blocks::Shape& shape, Point origin) {
    const int left = origin.x + shape.left;
    const int bottom = origin.y + shape.bottom;
    const int rows = std::min(shape.height, size_.height - bottom);
    for (int y = 0; y < rows; ++y) {
        for (unsigned cells = shape.rows[y]; cells != 0; cells &= cells - 1) {
            columns_[left + std::countr_zero(cells)] |= bitOfRow(bottom + y);
        }
    }
}

Column Field::fullRows() const {
    Column full = ~Column{0};
    for (int x = 0; x < width(); ++x) {
        full &= columns_[x];
    }
    return full;
}

void Field::removeRows(Column rows) {
    // From the top down, so that the rows still to go stay where they are.
    for (; rows != 0; rows &= rows - 1) {
        const Column above = ~rows & (rows - 1);
        const Column below = ~(rows ^ (rows - 1));
        for (int x = 0; x < width(); ++x) {
            columns_[x] = (columns_[x] & below) | (columns_[x] & above) << 1U;
        }
    }
}

int Field::clearFullRows() {
    const Column full = fullRows();
    if (full == 0) {
        return 0;
    }
    removeRows(full);
    return std::popcount(full);
}

}  // namespace minolab::search
