#include "panels/puzzle/shape_goal.hpp"

#include <algorithm>
#include <vector>

#include "base/painting.hpp"
#include "scene/blocks_scene.hpp"
#include "widgets/controls.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

std::vector<Point> colouredCellsOf(const blocks::Board& board) {
    std::vector<Point> cells;
    for (int y = 0, rows = board.stackHeight(); y < rows; ++y) {
        for (int x = 0; x < board.width(); ++x) {
            if (!board.at({x, y}).isEmpty() && !board.at({x, y}).isGrey()) {
                cells.push_back({x, y});
            }
        }
    }
    return cells;
}

}  // namespace

void drawShapeButton(const BlocksSession& session, Actions& actions) {
    const blocks::Board& board = session.state().board;
    if (colouredCellsOf(board).empty() ||
        !button("Make this shape the goal",
                "The player is to build the stack on show, from any pieces. If it was painted, its "
                "coloured cells leave the start, and its grey ones stay.",
                {.width = kFullWidth})) {
        return;
    }
    const bool wasPainted = session.state().piecesLocked == 0;
    actions.edit<blocks::Game>(
        "Shape to build", [shape = shapeText(board, false), wasPainted](io::BlocksDocument& level) {
            level.spec.settings.goal.shape = shape;
            if (wasPainted) {
                paintCells(level.start.board, colouredCellsOf(level.start.board), blocks::Cell{});
            }
        });
}

void drawShapeGoal(FieldView& field) {
    const std::vector<blocks::ShapeGoalRow>& shape = field.rules.goalPlan.shape;
    if (shape.empty() || field.state.goals.shapeBuilt) {
        return;
    }
    Scene& scene = field.canvas.scene();
    std::vector<Point> missing;
    for (int y = 0; y < std::min(static_cast<int>(shape.size()), field.grid.size.height); ++y) {
        for (int x = 0; x < field.state.board.width(); ++x) {
            const blocks::Cell cell = field.state.board.at({x, y});
            const blocks::PieceId colour = shape[y].colours[x];
            const bool hasColour = colour != blocks::PieceId::None;
            if (cell.isEmpty() && (shape[y].filled >> x & 1U) != 0) {
                missing.push_back({x, y});
            }
            if (cell.isEmpty() && hasColour) {
                scene.fill(field.grid.boxOf(Point{x, y}),
                           {palette().shown(field.state.colourOf(blocks::Cell(colour))), 0.25F});
            }
            if (!cell.isEmpty() &&
                ((shape[y].empty >> x & 1U) != 0 || (hasColour && colour != cell.piece()))) {
                scene.outline(field.grid.boxOf(Point{x, y}), palette().bad, 2);
            }
        }
    }
    drawSilhouette(scene, field.grid, missing, palette().dimText);
}

}  // namespace minolab::editor
