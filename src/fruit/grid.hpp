// The board of Fruit Box: a digit or a gap in each cell.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/geometry.hpp"

namespace minolab::fruit {

inline constexpr int kMaxSide = 32;
inline constexpr int kMaxCells = kMaxSide * kMaxSide;

/// From 1 to 9, or `kGap`.
using Digit = std::uint8_t;
inline constexpr Digit kGap = 0;
inline constexpr int kMaxDigit = 9;

/// The fruit in an area.
struct Tally {
    int count = 0;
    int sum = 0;

    bool operator==(const Tally&) const = default;
};

/// Calls `visit(cell)` in reading order: top row first, left to right.
template <class Visit>
void forEachCell(Rect area, Visit visit) {
    for (int y = area.top; y >= area.bottom; --y) {
        for (int x = area.left; x <= area.right; ++x) {
            visit(Point{x, y});
        }
    }
}

class Grid {
public:
    Grid() = default;
    /// All gaps. Each side is at most `kMaxSide`.
    explicit Grid(Size size) : size_(size) {}

    Size size() const { return size_; }
    Rect bounds() const { return {0, 0, size_.width - 1, size_.height - 1}; }
    Digit at(Point cell) const { return digits_[slot(cell)]; }
    void set(Point cell, Digit digit) { digits_[slot(cell)] = digit; }

    /// The part of `area` that lies on the grid.
    std::optional<Rect> clip(Rect area) const;
    /// `area` lies on the grid.
    Tally tally(Rect area) const;
    Tally tally() const { return tally(bounds()); }
    /// The smallest rectangle around the fruit in `area`, which holds some.
    Rect tighten(Rect area) const;
    void fill(Rect area, Digit digit);
    /// Keeps the bottom-left corner; new cells are gaps.
    Grid resized(Size size) const;

    bool operator==(const Grid&) const = default;

private:
    std::size_t slot(Point cell) const {
        const int index = cell.y * size_.width + cell.x;
        return static_cast<std::size_t>(index);
    }

    Size size_;
    std::array<Digit, kMaxCells> digits_{};
};

/// Top row first, with '.' for a gap.
std::vector<std::string> toRows(const Grid& grid);

}  // namespace minolab::fruit
