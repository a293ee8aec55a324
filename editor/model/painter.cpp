#include "model/painter.hpp"

#include <utility>

#include "base/painting.hpp"
#include "base/text.hpp"
#include "blocks/painting.hpp"

namespace minolab::editor {
namespace {

/// Empty cells fill as with water, up to the row that was clicked, and not the whole sky.
std::vector<Point> filledFrom(const blocks::Board& board, Point start) {
    if (!board.at(start).isEmpty()) {
        return sameCellsAround(board, start);
    }
    return regionAround(start, {board.width(), std::min(start.y + 1, board.height())},
                        [&](Point cell) { return board.at(cell).isEmpty(); });
}

/// Each row that the stroke crosses gets its gap where the stroke is.
void fillRowsAlong(blocks::Board& board, const std::vector<Point>& line, blocks::Cell ink) {
    for (const Point gap : line) {
        if (ink.isEmpty()) {
            paintCells(board, cellsIn({0, gap.y, board.width() - 1, gap.y}), ink);
        } else {
            fillRowAround(board, gap, ink);
        }
    }
}

}  // namespace

std::string nameOf(Tool tool) {
    constexpr std::array kNames = {"Brush",  "Eraser", "Line",           "Rectangle", "Fill",
                                   "Picker", "Stamp",  "Row with a gap", "Mark",      "Select"};
    return kNames[static_cast<std::size_t>(tool)];
}

void Painter::chooseTool(Tool tool) {
    if (tool != tool_) {
        cancel();
        toolBeforePicker_ = std::exchange(tool_, tool);
    }
}

blocks::Cell Painter::ink() const {
    return session_.stateRules()->has(ink_.piece()) ? ink_ : blocks::Cell::grey();
}

void Painter::chooseInk(blocks::Cell ink) {
    ink_ = ink.withMark(false);
    stamp_ = ink.isGrey() ? stamp_ : ink.piece();
}

void Painter::press(Point at, StrokeKind kind) {
    if (kind == StrokeKind::TakeAway && (pasted_ || tool_ == Tool::Select)) {
        cancel();
        return;
    }
    stroke_ = strokeAt(at, kind);
    if (paintsAsItGoes()) {
        commit(*stroke_);
    }
}

void Painter::drag(Point to) {
    if (!stroke_ || stroke_->to == to) {
        return;
    }
    stroke_->to = to;
    if (paintsAsItGoes()) {
        commit(*stroke_);
        stroke_->from = to;
    }
}

void Painter::release() {
    if (!stroke_) {
        return;
    }
    const Stroke stroke = *stroke_;
    if (pasted_) {
        commit(stroke);
        chooseTool(Tool::Select);
        selection_ = pastedArea(stroke.to);
    } else if (tool_ == Tool::Picker) {
        if (const blocks::Cell picked = board().at(stroke.to); !picked.isEmpty()) {
            chooseInk(picked);
            chooseTool(toolBeforePicker_ == Tool::Eraser ? Tool::Brush : toolBeforePicker_);
        }
    } else if (!paintsAsItGoes()) {
        commit(stroke);
        selection_ = selection();
    }
    stroke_.reset();
    pasted_.reset();
}

void Painter::cancel() {
    stroke_.reset();
    selection_.reset();
    pasted_.reset();
}

blocks::Board Painter::preview(Point pointed) const {
    blocks::Board result = board();
    apply(result, stroke_.value_or(strokeAt(pointed, StrokeKind::Put)));
    return result;
}

std::optional<Rect> Painter::selection() const {
    if (!stroke_ || tool_ != Tool::Select || pasted_) {
        return selection_;
    }
    return stroke_->movesSelection && selection_ ? movedBy(*selection_, stroke_->to - stroke_->from)
                                                 : Rect::spanning(stroke_->from, stroke_->to);
}

void Painter::selectStack() {
    chooseTool(Tool::Select);
    selection_ = boundsOf({board().width(), std::max(board().stackHeight(), 1)});
}

std::string Painter::copy() {
    copied_ = copyPatch(board(), target());
    copiedText_ = join(toRows(copied_), "\n");
    return copiedText_;
}

void Painter::erase(const std::string& label) {
    edit(label, [&](blocks::Board& board) { paintCells(board, cellsIn(target()), {}); });
}

void Painter::mirror() {
    const RulesPtr<blocks::Game> rules = session_.stateRules();
    if (!selection_ && editsLevel() && !hasErrors(session_.faults())) {
        session_.edit("Mirror",
                      [&](io::BlocksDocument& level) { blocks::mirror(*rules, level.start); });
    } else {
        edit("Mirror", [&](blocks::Board& board) { blocks::mirror(*rules, board, target()); });
    }
}

void Painter::shift(Point by) {
    edit(selection_ ? "Move" : "Shift", [&](blocks::Board& board) {
        if (!selection_ && by.y == 0) {
            shiftAround(board, by);
        } else {
            moveArea(board, target(), by);
        }
    });
    if (selection_) {
        selection_ = movedBy(*selection_, by);
    }
}

bool Painter::paste(std::string_view text) {
    if (copiedText_.empty() || splitLines(text) != splitLines(copiedText_)) {
        return false;
    }
    cancel();
    blocks::Start patch{copied_};
    // The rules may have lost pieces since the cells were copied.
    blocks::fit(*session_.stateRules(), patch);
    pasted_ = patch.board.resized(copied_.size());
    return true;
}

void Painter::insertRows(int y) {
    const Rect rows = selection_.value_or(Rect{0, y, 0, y});
    edit("Insert a row", [&](blocks::Board& board) {
        for (int row = std::max(rows.bottom, 0); row <= rows.top; ++row) {
            insertRow(board, row);
        }
    });
}

void Painter::deleteRows(int y) {
    const Rect rows = std::exchange(selection_, std::nullopt).value_or(Rect{0, y, 0, y});
    edit("Delete a row", [&](blocks::Board& board) {
        for (int row = std::min(rows.top, board.height() - 1); row >= std::max(rows.bottom, 0);
             --row) {
            deleteRow(board, row);
        }
    });
}

void Painter::addGarbage(int rows, Seed seed) {
    Random random(seed);
    const int gapChange = session_.stateRules()->settings().garbage.gapChange;
    edit("Garbage",
         [&](blocks::Board& board) { blocks::addGarbage(board, rows, gapChange, random); });
}

Rect Painter::target() const {
    return selection_.value_or(boundsOf({board().width(), std::max(board().stackHeight(), 1)}));
}

bool Painter::paintsAsItGoes() const {
    return !pasted_ && (tool_ == Tool::Brush || tool_ == Tool::Eraser || tool_ == Tool::Mark);
}

Painter::Stroke Painter::strokeAt(Point at, StrokeKind kind) const {
    const bool takesAway =
        tool_ == Tool::Eraser || (tool_ == Tool::Mark && board().at(at).isMarked());
    return {at, at, takesAway ? StrokeKind::TakeAway : kind,
            selection_ && selection_->contains(at)};
}

Rect Painter::pastedArea(Point pointed) const {
    return placedAround(copied_.size(), pointed, board().size());
}

void Painter::apply(blocks::Board& board, const Stroke& stroke) const {
    if (pasted_) {
        const Rect area = pastedArea(stroke.to);
        pastePatch(board, *pasted_, {area.left, area.bottom});
        return;
    }
    const bool puts = stroke.kind == StrokeKind::Put;
    const blocks::Cell cell = puts ? ink() : blocks::Cell{};
    const std::vector<Point> line = lineBetween(stroke.from, stroke.to);
    const blocks::Rules& rules = *session_.stateRules();
    switch (tool_) {
        case Tool::Brush:
        case Tool::Eraser:
        case Tool::Line: paintCells(board, line, cell); break;
        case Tool::Rectangle:
            paintCells(board, cellsIn(Rect::spanning(stroke.from, stroke.to)), cell);
            break;
        case Tool::Fill: paintCells(board, filledFrom(board, stroke.to), cell); break;
        case Tool::Stamp: {
            const blocks::Piece& piece = rules.has(stamp_) ? rules.piece(stamp_) : rules.pieces[0];
            paintCells(board, stampCells(piece.body.shape(orientation_), stroke.to, board.size()),
                       cell);
            break;
        }
        case Tool::Row: fillRowsAlong(board, line, cell); break;
        case Tool::Mark:
            for (const Point at : line) {
                board.set(at, board.at(at).withMark(puts));
            }
            break;
        case Tool::Select:
            if (stroke.movesSelection && selection_) {
                moveArea(board, *selection_, stroke.to - stroke.from);
            }
            break;
        case Tool::Picker: break;
    }
}

void Painter::commit(const Stroke& stroke) {
    const std::string label = tool_ == Tool::Select ? "Move" : nameOf(tool_);
    edit(pasted_ ? "Paste" : label, [&](blocks::Board& board) { apply(board, stroke); });
}

bool Painter::editsLevel() {
    const Timeline<blocks::Game>& timeline = session_.timeline();
    if (session_.mode() == Mode::Paused && timeline.lastFrame() == 0 &&
        timeline.recording().edits.empty()) {
        session_.setMode(Mode::EditingStart);
    }
    return session_.isEditingStart();
}

void Painter::edit(const std::string& label, const std::function<void(blocks::Board&)>& change) {
    const bool inLevel = editsLevel();
    // While the draft has errors, the playfield shows an older board than the draft's.
    const blocks::Board before =
        inLevel ? session_.document().start.board.resized(board().size()) : board();
    blocks::Board after = before;
    change(after);
    if (inLevel && after != before) {
        session_.edit(label, [&](io::BlocksDocument& level) { level.start.board = after; });
        return;
    }
    for (const Point cell : cellsIn(boundsOf(before.size()))) {
        if (after.at(cell) != before.at(cell)) {
            session_.apply(label + " in the game", blocks::PaintCell{cell, after.at(cell)});
        }
    }
}

}  // namespace minolab::editor
