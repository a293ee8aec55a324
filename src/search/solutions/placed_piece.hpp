// Pieces in the rows of the starting board. Rows keep their numbers when they clear, so a piece may
// straddle rows that cleared before it came.
#pragma once

#include <span>

#include "base/hash.hpp"
#include "blocks/board.hpp"
#include "blocks/events.hpp"
#include "blocks/rules.hpp"

namespace minolab::search {

class PlacedPiece {
public:
    struct Row {
        int y = 0;
        blocks::RowBits cells = 0;
        auto operator<=>(const Row&) const = default;
    };

    PlacedPiece() = default;
    /// `cells` are those of one piece, in any order.
    PlacedPiece(blocks::PieceId piece, std::span<const Point> cells);

    blocks::PieceId piece() const { return piece_; }
    /// Those in which it has a cell, from the floor up.
    std::span<const Row> rows() const { return std::span(rows_).first(height_); }
    std::vector<Point> cells() const;
    Hash hash() const;

    auto operator<=>(const PlacedPiece&) const = default;

private:
    std::array<Row, blocks::kMaxShapeSide> rows_{};
    std::uint8_t height_ = 0;
    blocks::PieceId piece_ = blocks::PieceId::None;
};

/// A set of placed pieces, sorted.
using Arrangement = std::vector<PlacedPiece>;

/// Follows a game's clears, to give each of its rows the number that it had at the start.
class RowNumbers {
public:
    /// `cells` are on the board as it is now.
    PlacedPiece placed(blocks::PieceId piece, std::vector<Point> cells) const;
    /// The piece that locked in these events, which it has not yet followed.
    PlacedPiece lastLocked(const blocks::Rules& rules, const blocks::FrameEvents& events) const;
    /// `rows` are numbered as they are now.
    void clear(blocks::RowSet rows);
    /// Clears the rows that these events did.
    void follow(const blocks::FrameEvents& events);

private:
    int atStart(int y) const;

    std::vector<int> cleared_;  ///< As at the start, from the floor up.
};

/// The board with the pieces in it, and no row cleared.
blocks::Board pictureOf(blocks::Board board, const Arrangement& pieces);

}  // namespace minolab::search
