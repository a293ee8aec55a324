#include "model/paint_media.hpp"

#include <algorithm>

#include "base/painting.hpp"
#include "blocks/painting.hpp"

namespace minolab::editor {

std::string nameOf(Tool tool) {
    constexpr std::array kNames = {"Brush",  "Eraser", "Line",           "Rectangle", "Fill",
                                   "Picker", "Stamp",  "Row with a gap", "Mark",      "Select"};
    return kNames.at(static_cast<std::size_t>(tool));
}

std::vector<blocks::Cell> PaintMedium<blocks::Game>::inks(const blocks::Rules& rules) {
    std::vector<Cell> all{Cell::grey()};
    for (const blocks::Piece& piece : rules.pieces) {
        all.emplace_back(piece.id);
    }
    return all;
}

Rect PaintMedium<blocks::Game>::extentOf(const Board& board) {
    return boundsOf({board.width(), std::max(board.stackHeight(), 1)});
}

std::vector<Point> PaintMedium<blocks::Game>::filledFrom(const Board& board, Point start) {
    if (!board.at(start).isEmpty()) {
        return sameCellsAround(board, start);
    }
    // Empty cells fill as with water, up to the row that was clicked, and not the whole sky.
    return regionAround(start, {board.width(), std::min(start.y + 1, board.height())},
                        [&](Point cell) { return board.at(cell).isEmpty(); });
}

void PaintMedium<blocks::Game>::mirror(const blocks::Rules& rules, Board& board, Rect area) {
    blocks::mirror(rules, board, area);
}

blocks::Board PaintMedium<blocks::Game>::fitted(const blocks::Rules& rules, const Board& patch) {
    blocks::Start start{patch};
    blocks::fit(rules, start);
    return start.board.resized(patch.size());
}

std::vector<Point> PaintMedium<fruit::Game>::filledFrom(const Board& board, Point start) {
    return sameCellsAround(board, start);
}

void PaintMedium<fruit::Game>::mirror(const fruit::Rules& /*rules*/, Board& board, Rect area) {
    mirrorArea(board, area, std::identity());
}

}  // namespace minolab::editor
