// What painting tools do to any grid: a type with size(), at(cell) and set(cell, value), whose
// default value is an empty cell. Nothing here reads or writes outside the grid.
#pragma once

#include <functional>
#include <utility>
#include <vector>

#include "base/geometry.hpp"

namespace minolab {

/// From `from` to `to`, both included, each cell touching the last.
std::vector<Point> lineBetween(Point from, Point to);
std::vector<Point> cellsIn(Rect area);
/// The cells joined to `start` by sides, through cells that `belong`.
std::vector<Point> regionAround(Point start, Size size, const std::function<bool(Point)>& belongs);

constexpr Rect boundsOf(Size size) {
    return {0, 0, size.width - 1, size.height - 1};
}
constexpr Rect movedBy(Rect area, Point by) {
    return {area.left + by.x, area.bottom + by.y, area.right + by.x, area.top + by.y};
}
/// An area of that size with its middle on `at`, pushed inside the grid as far as it fits.
constexpr Rect placedAround(Size size, Point at, Size grid) {
    const auto start = [](int middle, int length, int room) {
        return std::max(0, std::min(middle - (length - 1) / 2, room - length));
    };
    return movedBy(boundsOf(size),
                   {start(at.x, size.width, grid.width), start(at.y, size.height, grid.height)});
}

template <class Grid>
using ValueOf = decltype(std::declval<const Grid&>().at(Point{}));

template <class Grid>
void paintCells(Grid& grid, const std::vector<Point>& cells, ValueOf<Grid> value) {
    for (const Point cell : cells) {
        if (grid.size().contains(cell)) {
            grid.set(cell, value);
        }
    }
}

/// What a fill from `start` covers.
template <class Grid>
std::vector<Point> sameCellsAround(const Grid& grid, Point start) {
    return regionAround(start, grid.size(),
                        [&](Point cell) { return grid.at(cell) == grid.at(start); });
}

/// Lays the filled cells of `patch` on the grid, with its bottom-left cell at `corner`.
template <class Grid>
void pastePatch(Grid& grid, const Grid& patch, Point corner) {
    for (const Point cell : cellsIn(boundsOf(patch.size()))) {
        if (patch.at(cell) != ValueOf<Grid>{} && grid.size().contains(cell + corner)) {
            grid.set(cell + corner, patch.at(cell));
        }
    }
}

/// A grid of the area's size.
template <class Grid>
Grid copyPatch(const Grid& grid, Rect area) {
    Grid patch(Size{area.width(), area.height()});
    pastePatch(patch, grid, {-area.left, -area.bottom});
    return patch;
}

/// What leaves the grid is lost.
template <class Grid>
void moveArea(Grid& grid, Rect area, Point by) {
    const Grid patch = copyPatch(grid, area);
    paintCells(grid, cellsIn(area), {});
    pastePatch(grid, patch, Point{area.left, area.bottom} + by);
}

/// What leaves by one side comes in at the other.
template <class Grid>
void shiftAround(Grid& grid, Point by) {
    const Grid before = grid;
    const Size size = grid.size();
    const auto wrapped = [](int at, int count) { return (at % count + count) % count; };
    for (const Point cell : cellsIn(boundsOf(size))) {
        const Point to = cell + by;
        grid.set({wrapped(to.x, size.width), wrapped(to.y, size.height)}, before.at(cell));
    }
}

/// Left to right, with each value replaced by `reflected(value)`.
template <class Grid, class Reflect>
void mirrorArea(Grid& grid, Rect area, Reflect reflected) {
    const Grid patch = copyPatch(grid, area);
    for (const Point cell : cellsIn(boundsOf(patch.size()))) {
        paintCells(grid, {{area.right - cell.x, area.bottom + cell.y}}, reflected(patch.at(cell)));
    }
}

/// Row `y` becomes an empty one, and the top row is lost.
template <class Grid>
void insertRow(Grid& grid, int y) {
    moveArea(grid, {0, y, grid.size().width - 1, grid.size().height - 1}, {0, 1});
}

template <class Grid>
void deleteRow(Grid& grid, int y) {
    const Size size = grid.size();
    paintCells(grid, cellsIn({0, y, size.width - 1, y}), {});
    moveArea(grid, {0, y + 1, size.width - 1, size.height - 1}, {0, -1});
}

/// Fills the empty cells of a row, and empties the one at `gap`.
template <class Grid>
void fillRowAround(Grid& grid, Point gap, ValueOf<Grid> value) {
    for (const Point cell : cellsIn({0, gap.y, grid.size().width - 1, gap.y})) {
        if (grid.size().contains(cell) && grid.at(cell) == ValueOf<Grid>{}) {
            grid.set(cell, value);
        }
    }
    paintCells(grid, {gap}, {});
}

/// How many filled cells lie outside `kept`.
template <class Grid>
int filledOutside(const Grid& grid, Rect kept) {
    return static_cast<int>(std::ranges::count_if(cellsIn(boundsOf(grid.size())), [&](Point cell) {
        return !kept.contains(cell) && grid.at(cell) != ValueOf<Grid>{};
    }));
}

}  // namespace minolab
