#include "search/bots/drops.hpp"

#include <bit>

namespace minolab::bots {
namespace {

using blocks::Orientation;
using blocks::Shape;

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

std::int8_t asByte(int value) {
    return static_cast<std::int8_t>(value);
}

void fillLane(DropGroup& group, std::size_t lane, const Shape& shape, int column, int boardWidth) {
    const auto placeOf = [&](int x) { return asByte(x < 0 || x >= boardWidth ? kWallColumn : x); };
    int pairs = 0;
    for (int i = 0; i < blocks::kMaxShapeSide; ++i) {
        const unsigned cells = shape.rows[i];
        DropGroup::Row& row = group.rows[i];
        group.columns[i].place[lane] = kNowhere;
        row.left[lane] = row.right[lane] = row.cells[lane] = kNowhere;
        if (cells != 0) {
            row.left[lane] = placeOf(column + std::countr_zero(cells) - 1);
            row.right[lane] = placeOf(column + static_cast<int>(std::bit_width(cells)));
            row.cells[lane] = asByte(std::popcount(cells));
            // Each run of cells adds a pair, and each gap between runs may take two away.
            pairs += 2 - std::popcount(cells & ~(cells << 1U));
        }
    }
    // Cells come top row first, so the lowest of each column is written last.
    shape.forEachCell({-shape.left, -shape.bottom}, [&](Point cell) {
        group.columns[cell.x].place[lane] = asByte(column + cell.x);
        group.columns[cell.x].underside[lane] = asByte(cell.y);
    });
    group.height[lane] = asByte(shape.height);
    group.transitionPairs[lane] = asByte(pairs);
}

/// The last drop is repeated to the end of its group.
std::vector<DropGroup> groupsOf(const Drops& drops, int boardWidth) {
    std::vector<DropGroup> groups((drops.list.size() + kGroupSize - 1) / kGroupSize);
    for (std::size_t i = 0; i < groups.size() * kGroupSize; ++i) {
        const Drop drop = drops.list[std::min(i, drops.list.size() - 1)];
        groups[i / kGroupSize].formAndColumn[i % kGroupSize] =
            asByte(static_cast<int>(drop.orientation) << 4 | drop.column);
        fillLane(groups[i / kGroupSize], i % kGroupSize, drops.shape(drop), drop.column,
                 boardWidth);
    }
    return groups;
}

ShapeTables tablesOf(const blocks::Body& body) {
    ShapeTables tables;
    for (std::size_t form = 0; form < body.shapes.size(); ++form) {
        const Shape& shape = body.shapes[form];
        int cells = 0;
        for (int y = 0; y < shape.height; ++y) {
            tables.rows[form / 2][form % 2 * ShapeTables::kRowsAShape + y] = asByte(shape.rows[y]);
            cells += std::popcount(shape.rows[y]);
        }
        tables.heights[form] = asByte(shape.height);
        tables.cells[form] = asByte(cells);
    }
    return tables;
}

}  // namespace

Drops::Drops(const blocks::Rules& rules, const blocks::Body& pieceBody, int boardWidth)
    : body(pieceBody), tables(tablesOf(pieceBody)) {
    for (const Orientation orientation : distinctOrientations(rules, body)) {
        const Shape& cells = body.shape(orientation);
        longestSide = std::max({longestSide, cells.width, cells.height});
        for (int column = 0; column + cells.width <= boardWidth; ++column) {
            list.push_back({orientation, column});
        }
    }
    if (boardWidth <= kMaxLaneWidth) {
        groups = groupsOf(*this, boardWidth);
    }
}

}  // namespace minolab::bots
