#include "blocks/painting.hpp"

#include "base/painting.hpp"
#include "base/text.hpp"
#include "blocks/pattern.hpp"

namespace minolab::blocks {
namespace {

std::string mirroredDraw(const Rules& rules, Pattern::Draw draw) {
    for (PieceId& piece : draw.from) {
        piece = mirrorImageOf(rules, piece);
    }
    if (draw.from.size() == 1) {
        return toText(draw.from);
    }
    const std::string from =
        draw.from.size() == rules.pieces.size() ? "*" : "[" + toText(draw.from) + "]";
    return draw.count == 1 ? from : from + "p" + std::to_string(draw.count);
}

std::string mirroredQueue(const Rules& rules, const std::string& queue) {
    const Pattern pattern = parsePattern(queue, rules, "queue");
    std::vector<std::string> alternatives;
    for (const std::vector<Pattern::Draw>& draws : pattern.alternatives) {
        std::vector<std::string> terms;
        terms.reserve(draws.size());
        for (const Pattern::Draw& draw : draws) {
            terms.push_back(mirroredDraw(rules, draw));
        }
        alternatives.push_back(join(terms, queue.find(',') == std::string::npos ? "" : ","));
    }
    return join(alternatives, ";");
}

}  // namespace

std::vector<Point> stampCells(const Shape& shape, Point at, Size board) {
    const Rect area = placedAround({shape.width, shape.height}, at, board);
    return shape.cells({area.left - shape.left, area.bottom - shape.bottom});
}

PieceId mirrorImageOf(const Rules& rules, PieceId piece) {
    if (!rules.has(piece)) {
        return piece;
    }
    std::vector<Point> cells = rules.piece(piece).body.shape(Orientation::Spawn).cells();
    for (Point& cell : cells) {
        cell.x = -cell.x;
    }
    const Shape reflection = Shape::of(cells);
    const auto reflects = [&](const Piece& other) {
        return std::ranges::any_of(
            other.body.shapes, [&](const Shape& shape) { return shape.sameCellsAs(reflection); });
    };
    const auto found = std::ranges::find_if(rules.pieces, reflects);
    return reflects(rules.piece(piece)) || found == rules.pieces.end() ? piece : found->id;
}

void mirror(const Rules& rules, Board& board, Rect area) {
    mirrorArea(board, area, [&](Cell cell) {
        return Cell(mirrorImageOf(rules, cell.piece())).withMark(cell.isMarked());
    });
}

void mirror(const Rules& rules, Start& start) {
    mirror(rules, start.board, boundsOf(start.board.size()));
    start.held = mirrorImageOf(rules, start.held);
    start.queue = mirroredQueue(rules, start.queue);
}

void addGarbage(Board& board, int rows, int gapChange, Random& random) {
    int gap = random.below(board.width());
    for (int row = 0; row < rows; ++row) {
        board.insertRow(0);
        fillRowAround(board, {gap, 0}, Cell::grey());
        if (random.percent(gapChange)) {
            gap = (gap + random.between(1, board.width() - 1)) % board.width();
        }
    }
}

}  // namespace minolab::blocks
