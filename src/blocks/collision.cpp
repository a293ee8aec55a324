#include "blocks/collision.hpp"

#include <fmt/format.h>

namespace minolab::blocks {

Obstacle obstacleAt(const Board& board, Ceiling ceiling, Point cell) {
    if (cell.x < 0) {
        return Obstacle::LeftWall;
    }
    if (cell.x >= board.width()) {
        return Obstacle::RightWall;
    }
    if (cell.y < 0) {
        return Obstacle::Floor;
    }
    if (cell.y >= board.height()) {
        return ceiling == Ceiling::Solid ? Obstacle::Ceiling : Obstacle::None;
    }
    return board.at(cell).isEmpty() ? Obstacle::None : Obstacle::Cell;
}

std::vector<Hit> findHits(const Board& board, Ceiling ceiling, const Shape& shape, Point origin) {
    std::vector<Hit> hits;
    shape.forEachCell(origin, [&](Point cell) {
        if (const Obstacle obstacle = obstacleAt(board, ceiling, cell);
            obstacle != Obstacle::None) {
            hits.push_back({cell, obstacle});
        }
    });
    return hits;
}

std::string describe(Hit hit) {
    constexpr std::array kNames = {"nothing",   "the left wall", "the right wall",
                                   "the floor", "the ceiling",   "the cell"};
    return fmt::format("blocked by {} at ({},{})",
                       kNames.at(static_cast<std::size_t>(hit.obstacle)), hit.cell.x, hit.cell.y);
}

}  // namespace minolab::blocks
