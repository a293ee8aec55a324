#pragma once

#include "blocks/board.hpp"
#include "blocks/settings.hpp"
#include "blocks/shape.hpp"

namespace minolab::blocks {

/// Every collision in play is decided here.
inline bool fits(const Board& board, Ceiling ceiling, const Shape& shape, Point origin) {
    const int left = origin.x + shape.left;
    const int bottom = origin.y + shape.bottom;
    if (left < 0 || left + shape.width > board.width() || bottom < 0) {
        return false;
    }
    const int rowsOnBoard = std::min(shape.height, board.height() - bottom);
    if (rowsOnBoard < shape.height && ceiling == Ceiling::Solid) {
        return false;
    }
    for (int y = 0; y < rowsOnBoard; ++y) {
        if ((board.row(bottom + y) >> left & shape.rows[y]) != 0) {
            return false;
        }
    }
    return true;
}

enum class Obstacle { None, LeftWall, RightWall, Floor, Ceiling, Cell };

Obstacle obstacleAt(const Board& board, Ceiling ceiling, Point cell);

struct Hit {
    Point cell;
    Obstacle obstacle = Obstacle::None;
};

/// Why `fits` is false: the shape's blocked cells, in reading order.
std::vector<Hit> findHits(const Board& board, Ceiling ceiling, const Shape& shape, Point origin);

/// Such as "blocked by the cell at (4,2)".
std::string describe(Hit hit);

}  // namespace minolab::blocks
