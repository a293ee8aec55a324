// Every way to drop one piece straight from above: an orientation and a column.
#pragma once

#include "search/bots/stack.hpp"

namespace minolab::bots {

inline constexpr int kMaxDrops = 4 * blocks::kMaxBoardWidth;

struct Drop {
    blocks::Orientation orientation = blocks::Orientation::Spawn;
    int column = 0;  ///< Of the leftmost cell.

    bool operator==(const Drop&) const = default;
};

inline constexpr int kLaneCount = 16;
/// A row and one wall must fit the 16 bits of a lane.
inline constexpr int kMaxLaneWidth = 15;

/// Sixteen drops laid out for vector instructions, one to a lane. A byte shuffle reads its own half
/// of a register, so each half has tables of its own, with room for two shapes of eight rows.
struct alignas(32) DropLanes {
    using Words = std::array<std::uint16_t, kLaneCount>;
    using Tables = std::array<std::uint8_t, 32>;

    Tables shapeRows{};
    Tables shapeRowCells{};
    Words table{};  ///< Where the lane's shape starts in its half's tables.
    Words column{};
    Words columnBit{};
    Words height{};
    Words cells{};
    /// The shape's lowest row in each of its columns; more than any height where it has none.
    std::array<Words, blocks::kMaxShapeSide> underside{};
};

/// Only orientations that the rules' turns lead to are listed, and each set of cells once; by
/// orientation, then from the left. On a narrow board a drop may repeat, to fill out its lanes.
struct Drops {
    Drops() = default;
    Drops(const blocks::Rules& rules, const blocks::Body& pieceBody, int boardWidth);

    const blocks::Shape& shape(Drop drop) const { return body.shape(drop.orientation); }
    bool isRepeat(std::size_t place) const { return place > 0 && list[place] == list[place - 1]; }
    blocks::Pose pose(Drop drop, int bottomRow) const {
        return {{drop.column - shape(drop).left, bottomRow - shape(drop).bottom}, drop.orientation};
    }

    blocks::Body body;
    std::vector<Drop> list;
    std::vector<DropLanes> lanes;  ///< In the order of `list`; empty if the board is too wide.
    int longestSide = 0;
};

}  // namespace minolab::bots
