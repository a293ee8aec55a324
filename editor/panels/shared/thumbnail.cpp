#include "panels/shared/thumbnail.hpp"

#include "base/painting.hpp"
#include "io/exchange/fumen_levels.hpp"

namespace minolab::editor {
namespace {

void drawSmallBoard(Canvas& canvas, Box area, const io::BlocksDocument& level) {
    constexpr int kLeastRows = 8;
    const blocks::Board& board = level.start.board;
    const std::optional<io::fumen::Piece> piece = io::keptPage(level).piece;
    const std::vector<Point> placed = piece ? piece->cells() : std::vector<Point>{};
    int rows = std::max(board.stackHeight(), kLeastRows);
    for (const Point cell : placed) {
        rows = std::max(rows, cell.y + 1);
    }
    const GridView grid = GridView::fitted({level.spec.settings.board.width, rows}, area);
    Scene& scene = canvas.scene();
    scene.fill(grid.bounds(), palette().board);
    for (const Point at : cellsIn(boundsOf(grid.size))) {
        const blocks::Cell cell = board.at(at);
        if (cell.isEmpty()) {
            continue;
        }
        const auto spec =
            std::ranges::find(level.spec.pieces, cell.piece(), &blocks::PieceSpec::id);
        const Colour colour = spec == level.spec.pieces.end() ? blocks::kGrey : spec->colour;
        scene.fill(grid.boxOf(at), palette().shown(colour));
        if (cell.isMarked()) {
            scene.disc(grid.boxOf(at).inset(grid.cell / 5), palette().text);
        }
    }
    for (const Point at : placed) {
        scene.fill(grid.boxOf(at), palette().text);
    }
}

void drawSmallBoard(Canvas& canvas, Box area, const io::FruitDocument& level) {
    constexpr Colour kFruit = Colour::fromRgb(0xD8343F);
    const GridView grid = GridView::fitted(level.spec.boardSize(), area);
    const std::optional<fruit::Grid>& board = level.start.board;
    canvas.scene().fill(grid.bounds(), palette().board);
    for (const Point at : cellsIn(boundsOf(board ? board->size() : grid.size))) {
        if (!board || board->at(at) != fruit::kGap) {
            canvas.scene().disc(grid.boxOf(at).inset(grid.cell / 12), kFruit);
        }
    }
}

}  // namespace

void drawThumbnail(Canvas& canvas, Box area, const io::AnyDocument& level) {
    std::visit([&](const auto& held) { drawSmallBoard(canvas, area, held); }, level);
}

}  // namespace minolab::editor
