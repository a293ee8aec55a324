// A piece in one orientation: as it is drawn, and as it is compiled for collision tests.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/geometry.hpp"

namespace minolab::blocks {

inline constexpr int kMaxShapeSide = 6;

/// Cells in a box, by column from the left and row from the top.
struct Drawing {
    Size box;
    std::array<std::array<bool, kMaxShapeSide>, kMaxShapeSide> filled{};  ///< [row][column]

    /// Relative to the box's top-left cell with y up, so y is 0 or less.
    std::vector<Point> cells() const;
    /// The reverse of `cells`. Those outside the box are left out.
    static Drawing of(const std::vector<Point>& cells, Size box);
    friend bool operator==(const Drawing&, const Drawing&) = default;
};

/// Reads rows of '#' and '.' from the top, split by '/' or white space. Nothing if the rows are
/// ragged, too large or hold another character.
std::optional<Drawing> parseDrawing(std::string_view text);
std::string toText(const Drawing& drawing);

/// The tight box of some cells, and where that box lies from the piece's origin.
struct Shape {
    std::array<std::uint8_t, kMaxShapeSide> rows{};  ///< From the bottom; bit 0 is the left.
    int left = 0;
    int bottom = 0;
    int width = 0;
    int height = 0;

    /// `cells` is not empty and spans at most `kMaxShapeSide` each way.
    static Shape of(const std::vector<Point>& cells);

    int top() const { return bottom + height - 1; }
    bool covers(Point offset) const;
    /// The same cells, wherever they lie from the origin.
    bool sameCellsAs(const Shape& other) const { return rows == other.rows; }

    /// In reading order: top row first, left to right.
    template <class Visit>
    void forEachCell(Point origin, Visit visit) const {
        // One loop over the cells, a byte to a row: its length is the same for most pieces.
        std::uint64_t unvisited = 0;
        for (const std::uint8_t row : rows) {
            unvisited = unvisited << 8U | row;
        }
        for (; unvisited != 0; unvisited &= unvisited - 1) {
            const int bit = std::countr_zero(unvisited);
            visit(origin + Point{left + bit % 8, bottom + kMaxShapeSide - 1 - bit / 8});
        }
    }
    std::vector<Point> cells(Point origin = {}) const;

    friend bool operator==(const Shape&, const Shape&) = default;
};

}  // namespace minolab::blocks
