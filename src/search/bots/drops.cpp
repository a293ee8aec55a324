#include "search/bots/drops.hpp"

#include <bit>

namespace minolab::bots {
namespace {

using blocks::Orientation;
using blocks::Shape;

constexpr std::size_t kLanesAHalf = kLaneCount / 2;
constexpr std::size_t kRowsATable = 8;
constexpr std::uint16_t kNoCellInColumn = 255;

std::vector<Orientation> distinctOrientations(const blocks::Rules& rules,
                                              const blocks::Body& body) {
    using blocks::Turn;
    const bool quarters = rules.allows(Turn::Clockwise) || rules.allows(Turn::Anticlockwise);
    std::vector<Orientation> distinct;
    for (const Orientation orientation : blocks::kOrientations) {
        const bool reached = quarters || orientation == Orientation::Spawn ||
                             (orientation == Orientation::Reverse && rules.allows(Turn::Half));
        const bool seen = std::ranges::any_of(distinct, [&](Orientation earlier) {
            return body.shape(earlier).sameCellsAs(body.shape(orientation));
        });
        if (reached && !seen) {
            distinct.push_back(orientation);
        }
    }
    return distinct;
}

/// Repeats the last drop to the end of its half, if that half already holds two shapes.
void makeRoomForShape(std::vector<Drop>& list) {
    const std::size_t used = list.size() % kLanesAHalf;
    if (used > 0 && list[list.size() - used].orientation != list.back().orientation) {
        const Drop last = list.back();
        list.insert(list.end(), kLanesAHalf - used, last);
    }
}

void fillLane(DropLanes& lanes, std::size_t lane, const Shape& shape, int column, bool second) {
    const std::size_t table = second ? kRowsATable : 0;
    const std::size_t firstByte = lane / kLanesAHalf * 2 * kRowsATable + table;
    lanes.table[lane] = static_cast<std::uint16_t>(table);
    lanes.column[lane] = static_cast<std::uint16_t>(column);
    lanes.columnBit[lane] = static_cast<std::uint16_t>(1U << column);
    lanes.height[lane] = static_cast<std::uint16_t>(shape.height);
    for (int y = 0; y < shape.height; ++y) {
        const auto cells = static_cast<std::uint8_t>(std::popcount(shape.rows[y]));
        lanes.shapeRows[firstByte + y] = shape.rows[y];
        lanes.shapeRowCells[firstByte + y] = cells;
        lanes.cells[lane] += cells;
    }
    for (DropLanes::Words& underside : lanes.underside) {
        underside[lane] = kNoCellInColumn;
    }
    // Cells come top row first, so the lowest of each column is written last.
    shape.forEachCell({-shape.left, -shape.bottom}, [&](Point cell) {
        lanes.underside[cell.x][lane] = static_cast<std::uint16_t>(cell.y);
    });
}

std::vector<DropLanes> layOut(const Drops& drops) {
    std::vector<DropLanes> groups((drops.list.size() + kLaneCount - 1) / kLaneCount);
    const auto dropAt = [&](std::size_t i) {
        return drops.list[std::min(i, drops.list.size() - 1)];
    };
    for (std::size_t i = 0; i < groups.size() * kLaneCount; ++i) {
        const Drop drop = dropAt(i);
        const bool second = drop.orientation != dropAt(i - i % kLanesAHalf).orientation;
        fillLane(groups[i / kLaneCount], i % kLaneCount, drops.shape(drop), drop.column, second);
    }
    return groups;
}

}  // namespace

Drops::Drops(const blocks::Rules& rules, const blocks::Body& pieceBody, int boardWidth)
    : body(pieceBody) {
    const bool inLanes = boardWidth <= kMaxLaneWidth;
    for (const Orientation orientation : distinctOrientations(rules, body)) {
        const Shape& cells = body.shape(orientation);
        longestSide = std::max({longestSide, cells.width, cells.height});
        if (inLanes && cells.width <= boardWidth) {
            makeRoomForShape(list);
        }
        for (int column = 0; column + cells.width <= boardWidth; ++column) {
            list.push_back({orientation, column});
        }
    }
    if (inLanes) {
        lanes = layOut(*this);
    }
}

}  // namespace minolab::bots
