// Every way to drop one piece straight from above: an orientation and a column.
#pragma once

#include "search/bots/stack.hpp"

namespace minolab::bots {

inline constexpr int kMaxDrops = 4 * blocks::kMaxBoardWidth;

struct Drop {
    blocks::Orientation orientation = blocks::Orientation::Spawn;
    int column = 0;  ///< Of the leftmost cell.
};

inline constexpr int kGroupSize = 16;
/// A row and one wall must fit 16 bits, and the columns and the walls a table of 16 bytes.
inline constexpr int kMaxLaneWidth = 15;
inline constexpr int kWallColumn = 15;
/// A byte shuffle reads this place as zero.
inline constexpr std::int8_t kNowhere = -128;

using LaneBytes = std::array<std::int8_t, kGroupSize>;

/// Sixteen drops laid out for vector instructions, one to a byte.
struct alignas(16) DropGroup {
    struct Column {
        LaneBytes place{};      ///< On the board; `kNowhere` if the shape has no cell in it.
        LaneBytes underside{};  ///< The shape's lowest row there.
    };
    struct Row {
        LaneBytes left{};  ///< The board's column beside the row's cells, or `kWallColumn`.
        LaneBytes right{};
        LaneBytes cells{};  ///< `kNowhere` if it has none.
    };

    std::array<Column, blocks::kMaxShapeSide> columns{};
    std::array<Row, blocks::kMaxShapeSide> rows{};
    LaneBytes formAndColumn{};  ///< The orientation in the upper four bits.
    LaneBytes height{};
    /// Pairs of row transitions that it adds at least, if nothing is beside it.
    LaneBytes transitionPairs{};
};

/// A piece's four shapes as tables for a byte shuffle.
struct alignas(16) ShapeTables {
    static constexpr int kRowsAShape = 8;

    std::array<LaneBytes, 2> rows{};  ///< Two shapes in each.
    LaneBytes heights{};
    LaneBytes cells{};
};

/// Only orientations that the rules' turns lead to are listed, and each set of cells once; by
/// orientation, then from the left.
struct Drops {
    Drops() = default;
    Drops(const blocks::Rules& rules, const blocks::Body& pieceBody, int boardWidth);

    const blocks::Shape& shape(Drop drop) const { return body.shape(drop.orientation); }
    blocks::Pose pose(Drop drop, int bottomRow) const {
        return {{drop.column - shape(drop).left, bottomRow - shape(drop).bottom}, drop.orientation};
    }

    blocks::Body body;
    std::vector<Drop> list;
    std::vector<DropGroup> groups;  ///< In the order of `list`; empty if the board is too wide.
    ShapeTables tables;
    int longestSide = 0;
};

}  // namespace minolab::bots
