// What differs between the games for the painter: their boards, and what a cell can hold.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "base/geometry.hpp"
#include "base/random.hpp"
#include "blocks/board.hpp"
#include "blocks/cell.hpp"
#include "blocks/editing.hpp"
#include "blocks/game.hpp"
#include "blocks/rules.hpp"
#include "blocks/state.hpp"
#include "fruit/game.hpp"
#include "fruit/grid.hpp"
#include "fruit/rules.hpp"
#include "fruit/state.hpp"
#include "io/documents/content.hpp"
#include "model/workspace.hpp"
#include "timeline/game.hpp"

namespace minolab::editor {

enum class Tool { Brush, Eraser, Line, Rectangle, Fill, Picker, Stamp, Row, Mark, Select };

/// Such as "Rectangle". It also names the tool's undo steps.
std::string nameOf(Tool tool);

template <Playable G>
struct PaintMedium;

template <>
struct PaintMedium<blocks::Game> {
    using Board = blocks::Board;
    using Cell = blocks::Cell;

    static constexpr std::array kTools = {Tool::Brush, Tool::Eraser, Tool::Line,  Tool::Rectangle,
                                          Tool::Fill,  Tool::Picker, Tool::Stamp, Tool::Row,
                                          Tool::Mark,  Tool::Select};

    static std::vector<Cell> inks(const blocks::Rules& rules);
    static Cell inkOf(Cell cell) { return cell.withMark(false); }
    static Cell cellOf(Cell ink, const blocks::Rules& /*rules*/, Random& /*random*/) { return ink; }

    static const Board& boardOf(const blocks::State& state) { return state.board; }
    /// While the draft has errors, the playfield shows an older board than the draft's.
    static Board startOf(const io::BlocksDocument& level, const Board& shown) {
        return level.start.board.resized(shown.size());
    }
    static blocks::Change change(Point at, Cell cell) { return blocks::PaintCell{at, cell}; }
    /// What a command covers when nothing is selected.
    static Rect extentOf(const Board& board);
    static std::vector<Point> filledFrom(const Board& board, Point start);
    static void mirror(const blocks::Rules& rules, Board& board, Rect area);
    /// The rules may have lost pieces since the cells were copied.
    static Board fitted(const blocks::Rules& rules, const Board& patch);
};

template <>
struct PaintMedium<fruit::Game> {
    using Board = fruit::Grid;
    using Cell = fruit::Digit;

    static constexpr std::array kTools = {Tool::Brush, Tool::Eraser, Tool::Line,  Tool::Rectangle,
                                          Tool::Fill,  Tool::Picker, Tool::Select};
    /// As an ink: a digit dealt by the rules' weights, another for each cell.
    static constexpr Cell kAnyDigit = fruit::kMaxDigit + 1;

    static std::vector<Cell> inks(const fruit::Rules& /*rules*/) {
        return {1, 2, 3, 4, 5, 6, 7, 8, 9, kAnyDigit};
    }
    static Cell inkOf(Cell cell) { return cell; }
    static Cell cellOf(Cell ink, const fruit::Rules& rules, Random& random) {
        return ink == kAnyDigit ? rules.deal(random) : ink;
    }

    static const Board& boardOf(const fruit::State& state) { return state.grid; }
    /// A dealt board becomes the level's own with the first stroke.
    static Board startOf(const io::FruitDocument& /*level*/, const Board& shown) { return shown; }
    static fruit::Change change(Point at, Cell cell) { return {at, cell}; }
    static Rect extentOf(const Board& board) { return board.bounds(); }
    static std::vector<Point> filledFrom(const Board& board, Point start);
    static void mirror(const fruit::Rules& rules, Board& board, Rect area);
    static Board fitted(const fruit::Rules& /*rules*/, const Board& patch) { return patch; }
};

}  // namespace minolab::editor
