#include "scene/blocks_scene.hpp"

#include <cmath>

namespace minolab::scene {

Size shownSize(const blocks::Rules& rules, const blocks::State& state) {
    int rows = std::max(rules.settings().board.height, state.board.stackHeight());
    for (const blocks::Piece& piece : rules.pieces) {
        rows = std::max(rows, piece.spawn.y + piece.body.shapes.front().top() + 1);
    }
    return {state.board.width(), std::min(rows, blocks::kMaxBoardHeight + blocks::kMaxShapeSide)};
}

void drawWell(Scene& scene, const GridView& view, const blocks::Rules& rules,
              const Palette& palette) {
    constexpr float kSmallestCellWithGrid = 6;
    const int rows = std::min(rules.settings().board.height, view.size.height);
    const Box well = view.boxOf(Rect{0, 0, view.size.width - 1, rows - 1});
    const Box all = view.bounds();
    scene.fill(well, palette.board);
    scene.fill({all.x, all.y, all.width, well.y - all.y}, {palette.board, 0.45F});
    if (view.cell >= kSmallestCellWithGrid) {
        drawGridLines(scene, view, rows, palette.grid);
    }
    const float wall = std::max(1.0F, std::round(view.cell / 10));
    scene.fill({well.x - wall, well.y, wall, well.height}, palette.line);
    scene.fill({well.right(), well.y, wall, well.height}, palette.line);
    scene.fill({well.x - wall, well.bottom(), well.width + 2 * wall, wall}, palette.line);
    const blocks::BoardRules& board = rules.settings().board;
    const bool lidded = board.ceiling == blocks::Ceiling::Solid && board.hiddenRows == 0;
    const float lid = lidded ? wall : 1;
    scene.fill({well.x - wall, well.y - lid, well.width + 2 * wall, lid}, palette.line);
}

void drawStack(Scene& scene, const GridView& view, const blocks::State& state,
               const Palette& palette, const blocks::Rules* fading) {
    // The engine removes rows at once; while the clear's delay lasts, show where they were.
    const bool clearing = state.delay.framesLeft > state.delay.entryFrames;
    const blocks::RowSet gaps = clearing ? state.delay.clearedRows : 0;
    std::vector<Point> marked;
    int boardRow = 0;
    for (int y = 0; y < std::min(view.size.height, blocks::kMaxBoardHeight); ++y) {
        if ((gaps >> y & 1U) != 0) {
            scene.fill(view.boxOf(Rect{0, y, view.size.width - 1, y}), {palette.text, 0.35F});
            continue;
        }
        for (int x = 0; x < view.size.width; ++x) {
            const blocks::Cell cell = state.board.at({x, boardRow});
            if (cell.isEmpty()) {
                continue;
            }
            const float opacity = fading != nullptr ? visibility(*fading, state, {x, boardRow}) : 1;
            if (opacity > 0) {
                scene.block(view.boxOf(Point{x, y}),
                            {palette.shown(state.colourOf(cell)), opacity});
            }
            if (cell.isMarked()) {
                marked.push_back({x, y});
            }
        }
        ++boardRow;
    }
    for (const Point cell : marked) {
        scene.disc(view.boxOf(cell).inset(view.cell * 0.27F), {Colour{}, 0.7F});
        scene.disc(view.boxOf(cell).inset(view.cell * 0.34F), Colour::fromRgb(0xFFFFFF));
    }
}

void drawActivePiece(Scene& scene, const GridView& view, const blocks::Rules& rules,
                     const blocks::State& state, const Palette& palette) {
    if (!state.piece) {
        return;
    }
    const Colour colour = palette.shown(state.colourOf(blocks::Cell(state.piece->id)));
    if (const std::optional<blocks::Pose> landing = ghost(rules, state)) {
        drawSilhouette(scene, view, state.piece->shape().cells(landing->origin),
                       {mix(colour, palette.text, 0.3F), 0.6F});
    }
    drawBlocks(scene, view, state.piece->cells(), colour);
}

void drawBlocks(Scene& scene, const GridView& view, const std::vector<Point>& cells, Paint paint) {
    for (const Point cell : cells) {
        scene.block(view.boxOf(cell), paint);
    }
}

void drawSilhouette(Scene& scene, const GridView& view, const std::vector<Point>& cells,
                    Paint paint) {
    const float line = std::max(1.0F, std::round(view.cell / 13));
    for (const Point cell : cells) {
        const Box box = view.boxOf(cell);
        scene.fill(box, {paint.colour, paint.opacity * 0.25F});
        const auto edge = [&](Point toward, Box strip) {
            if (std::ranges::find(cells, cell + toward) == cells.end()) {
                scene.fill(strip, paint);
            }
        };
        edge({-1, 0}, {box.x, box.y, line, box.height});
        edge({1, 0}, {box.right() - line, box.y, line, box.height});
        edge({0, 1}, {box.x, box.y, box.width, line});
        edge({0, -1}, {box.x, box.bottom() - line, box.width, line});
    }
}

void drawShapeIn(Scene& scene, Box area, const blocks::Shape& shape, Paint paint,
                 float largestCell) {
    const float width = std::min(area.width, largestCell * static_cast<float>(shape.width));
    area = {area.centre().x - width / 2, area.y, width, area.height};
    const GridView view = GridView::fitted({shape.width, shape.height}, area);
    drawBlocks(scene, view, shape.cells({-shape.left, -shape.bottom}), paint);
}

}  // namespace minolab::scene
