// A piece's shapes and kicks, worked out once into what the flood fill needs.
#pragma once

#include "blocks/rules.hpp"

namespace minolab::search {

inline constexpr int kForms = 4;

/// One orientation. The fill knows a position by the bottom-left corner of the shape's tight box.
struct Form {
    blocks::Shape shape;
    std::vector<Point> cells;  ///< From that corner, in reading order.
    int columns = 0;           ///< How many positions lie side by side between the walls.
    int twin = 0;              ///< The first form with the same cells, which may be this one.
    /// The cells of each of its columns, as a `Column` holds them when the form is on the floor.
    std::array<std::uint64_t, blocks::kMaxShapeSide> columnCells{};

    Point cornerOf(Point origin) const { return origin + Point{shape.left, shape.bottom}; }
    Point originOf(Point corner) const { return corner - Point{shape.left, shape.bottom}; }
};

struct TurnPlan {
    int from = 0;
    int to = 0;
    std::vector<Point> tests;  ///< From corner to corner.
    bool centreColumnRule = false;
    std::uint32_t fullSpinTests = 0;  ///< Bit i: a spin by test i is never a mini.
};

/// When the search may skip the way down from the start, and begin with all that is open to the
/// sky: the piece must have room above the stack to take every orientation in every column.
struct SkyNeeds {
    bool possible = false;
    int margin = 0;     ///< Rows above the stack that a turn into the stack may test.
    int clearance = 0;  ///< Rows between the stack and the start.
    int headroom = 0;   ///< Rows between the stack and a solid ceiling.
};

struct PiecePlan {
    Size board;
    blocks::Ceiling ceiling = blocks::Ceiling::Open;
    blocks::Pose spawn;
    std::array<Form, kForms> forms;
    std::vector<TurnPlan> turns;  ///< Empty if no turn can change the cells that it covers.
    int tallest = 0;              ///< The most rows that a form takes.
    int beyondWall = 1;           ///< The most columns by which a move or a test can pass a wall.
    SkyNeeds sky;

    /// A piece that spawns may take this many forms, from the first.
    int formsInPlay() const { return turns.empty() ? 1 : kForms; }
    /// The highest stack that a piece starting at `from` sees from the sky; negative for none.
    int highestStackUnderSky(blocks::Pose from) const;
};

PiecePlan planPiece(const blocks::Rules& rules, blocks::PieceId piece);

}  // namespace minolab::search
