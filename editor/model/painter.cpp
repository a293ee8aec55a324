#include "model/painter.hpp"

#include <algorithm>
#include <type_traits>
#include <utility>

#include "base/painting.hpp"
#include "base/text.hpp"
#include "blocks/board_text.hpp"
#include "blocks/painting.hpp"

namespace minolab::editor {

template <Playable G>
void Painter<G>::pickUp() {
    const Timeline<G>& timeline = session_.timeline();
    const bool isUntouched = timeline.lastFrame() == 0 && timeline.recording().edits.empty();
    if (session_.mode() == Mode::Paused && isUntouched && !paintsGame_) {
        session_.setMode(Mode::EditingStart);
    }
    paintsGame_ = !session_.isEditingStart();
}

template <Playable G>
void Painter<G>::paintGame() {
    cancel();
    session_.setMode(Mode::Paused);
    paintsGame_ = true;
}

template <Playable G>
void Painter<G>::putDown() {
    cancel();
    paintsGame_ = false;
    pointed_.reset();
}

template <Playable G>
void Painter<G>::chooseTool(Tool tool) {
    if (tool != tool_) {
        cancel();
        toolBeforePicker_ = std::exchange(tool_, tool);
    }
}

template <Playable G>
auto Painter<G>::ink() const -> Cell {
    const std::vector<Cell> inks = Medium::inks(*session_.stateRules());
    return std::ranges::count(inks, ink_) > 0 ? ink_ : inks.front();
}

template <Playable G>
void Painter<G>::chooseInk(Cell ink) {
    ink_ = Medium::inkOf(ink);
    if constexpr (std::is_same_v<G, blocks::Game>) {
        stamp_ = ink.isGrey() ? stamp_ : ink.piece();
    }
    previewed_.reset();
}

template <Playable G>
void Painter<G>::turnStamp(blocks::Turn turn) {
    orientation_ = turned(orientation_, turn);
    previewed_.reset();
}

template <Playable G>
void Painter<G>::pointAt(std::optional<Point> cell) {
    pointed_ = cell;
    if (stroke_ && cell) {
        const std::vector<Point> line = lineBetween(stroke_->path.back(), *cell);
        stroke_->path.insert(stroke_->path.end(), line.begin() + 1, line.end());
    }
    previewed_.reset();
}

template <Playable G>
void Painter<G>::press(Point at, StrokeKind kind) {
    pickUp();
    if (kind == StrokeKind::TakeAway && (pasted_ || tool_ == Tool::Select)) {
        cancel();
        return;
    }
    stroke_ = strokeAt(at, kind);
    previewed_.reset();
}

template <Playable G>
void Painter<G>::release() {
    if (!stroke_) {
        return;
    }
    const Stroke stroke = *stroke_;
    const Point end = stroke.path.back();
    const std::string label = tool_ == Tool::Select ? "Move" : nameOf(tool_);
    edit(pasted_ ? "Paste" : label, [&](Board& board) { apply(board, stroke); });
    if (pasted_) {
        chooseTool(Tool::Select);
        selection_ = pastedArea(end);
    } else if (tool_ != Tool::Picker) {
        selection_ = selection();
    } else if (board().size().contains(end) && board().at(end) != Cell{}) {
        chooseInk(board().at(end));
        chooseTool(toolBeforePicker_ == Tool::Eraser ? Tool::Brush : toolBeforePicker_);
    }
    stroke_.reset();
    pasted_.reset();
    previewed_.reset();
}

template <Playable G>
void Painter<G>::cancel() {
    stroke_.reset();
    selection_.reset();
    pasted_.reset();
    previewed_.reset();
}

template <Playable G>
void Painter<G>::update() {
    // Whoever leaves the start does so to play it.
    paintsGame_ = paintsGame_ && !session_.isEditingStart();
    const std::tuple now{session_.position(), session_.revision(), session_.mode()};
    if (std::exchange(previewed_, now) == now) {
        return;
    }
    preview_.reset();
    // A resting pointer must not litter the board of someone who is playing.
    if (stroke_ || (pointed_ && !session_.isPlaying())) {
        apply(preview_.emplace(board()), stroke_ ? *stroke_ : strokeAt(*pointed_, StrokeKind::Put));
    }
}

template <Playable G>
std::optional<Rect> Painter<G>::selection() const {
    if (!stroke_ || tool_ != Tool::Select || pasted_) {
        return selection_;
    }
    const Point from = stroke_->path.front();
    const Point to = stroke_->path.back();
    return stroke_->movesSelection && selection_ ? movedBy(*selection_, to - from)
                                                 : Rect::spanning(from, to);
}

template <Playable G>
void Painter<G>::selectAll() {
    pickUp();
    chooseTool(Tool::Select);
    selection_ = Medium::extentOf(board());
}

template <Playable G>
std::string Painter<G>::copy() {
    copied_ = copyPatch(board(), target());
    copiedText_ = join(toRows(copied_), "\n");
    return copiedText_;
}

template <Playable G>
void Painter<G>::fill(const std::string& label, Cell ink) {
    pickUp();
    paint(label, cellsIn(target()), ink);
}

template <Playable G>
void Painter<G>::erase(const std::string& label) {
    fill(label, {});
}

template <Playable G>
void Painter<G>::mirror() {
    pickUp();
    const RulesPtr<G> rules = session_.stateRules();
    if constexpr (std::is_same_v<G, blocks::Game>) {
        if (!selection_ && session_.isEditingStart() && !hasErrors(session_.faults())) {
            session_.edit("Mirror",
                          [&](io::BlocksDocument& level) { blocks::mirror(*rules, level.start); });
            return;
        }
    }
    edit("Mirror", [&](Board& board) { Medium::mirror(*rules, board, target()); });
}

template <Playable G>
void Painter<G>::shift(Point by) {
    edit(selection_ ? "Move" : "Shift", [&](Board& board) {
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

template <Playable G>
bool Painter<G>::paste(std::string_view text) {
    if (copiedText_.empty() || splitLines(text) != splitLines(copiedText_)) {
        return false;
    }
    cancel();
    pickUp();
    pasted_ = Medium::fitted(*session_.stateRules(), copied_);
    return true;
}

template <Playable G>
Rect Painter<G>::targetRows() const {
    const int y = pointed_.value_or(Point{}).y;
    const Rect rows = selection_.value_or(Rect{0, y, 0, y});
    return {0, std::max(rows.bottom, 0), 0, std::min(rows.top, board().size().height - 1)};
}

template <Playable G>
void Painter<G>::insertRows() {
    edit("Insert a row", [rows = targetRows()](Board& board) {
        for (int row = rows.bottom; row <= rows.top; ++row) {
            insertRow(board, row);
        }
    });
}

template <Playable G>
void Painter<G>::deleteRows() {
    edit("Delete a row", [rows = targetRows()](Board& board) {
        for (int row = rows.top; row >= rows.bottom; --row) {
            deleteRow(board, row);
        }
    });
    selection_.reset();
}

template <Playable G>
void Painter<G>::paint(const std::string& label, const std::vector<Point>& cells, Cell ink) {
    edit(label, [&](Board& board) { lay(board, cells, ink); });
}

template <Playable G>
void Painter<G>::edit(const std::string& label, const std::function<void(Board&)>& change) {
    pickUp();
    const bool inLevel = session_.isEditingStart();
    const Board before = inLevel ? Medium::startOf(session_.document(), board()) : board();
    Board after = before;
    change(after);
    seed_ = freshSeed();
    if (inLevel && after != before) {
        session_.edit(label, [&](io::Document<G>& level) { level.start.board = after; });
        return;
    }
    std::vector<typename G::Change> changes;
    for (const Point cell : cellsIn(boundsOf(before.size()))) {
        if (after.at(cell) != before.at(cell)) {
            changes.push_back(Medium::change(cell, after.at(cell)));
        }
    }
    session_.applyAll(label + " in the game", changes);
}

template <Playable G>
auto Painter<G>::strokeAt(Point at, StrokeKind kind) const -> Stroke {
    bool takesAway = tool_ == Tool::Eraser;
    if constexpr (std::is_same_v<G, blocks::Game>) {
        takesAway = takesAway || (tool_ == Tool::Mark && board().at(at).isMarked());
    }
    return {{at}, takesAway ? StrokeKind::TakeAway : kind, selection_ && selection_->contains(at)};
}

template <Playable G>
Rect Painter<G>::pastedArea(Point pointed) const {
    return placedAround(copied_.size(), pointed, board().size());
}

template <Playable G>
void Painter<G>::lay(Board& board, const std::vector<Point>& cells, Cell ink) const {
    Random random(seed_);
    for (const Point cell : cells) {
        paintCells(board, {cell}, Medium::cellOf(ink, *session_.stateRules(), random));
    }
}

template <Playable G>
void Painter<G>::apply(Board& board, const Stroke& stroke) const {
    const Point from = stroke.path.front();
    const Point to = stroke.path.back();
    if (pasted_) {
        const Rect area = pastedArea(to);
        pastePatch(board, *pasted_, {area.left, area.bottom});
        return;
    }
    const Cell laid = stroke.kind == StrokeKind::Put ? ink() : Cell{};
    switch (tool_) {
        case Tool::Brush:
        case Tool::Eraser: lay(board, stroke.path, laid); break;
        case Tool::Line: lay(board, lineBetween(from, to), laid); break;
        case Tool::Rectangle: lay(board, cellsIn(Rect::spanning(from, to)), laid); break;
        case Tool::Fill:
            if (board.size().contains(to)) {
                lay(board, Medium::filledFrom(board, to), laid);
            }
            break;
        case Tool::Select:
            if (stroke.movesSelection && selection_) {
                moveArea(board, *selection_, to - from);
            }
            break;
        case Tool::Stamp:
        case Tool::Row:
        case Tool::Mark: applyPieceTool(board, stroke, laid); break;
        case Tool::Picker: break;
    }
}

template <>
void BlocksPainter::applyPieceTool(Board& board, const Stroke& stroke, Cell ink) const {
    if (tool_ == Tool::Stamp) {
        const blocks::Rules& rules = *session_.stateRules();
        const blocks::Piece& piece = rules.has(stamp_) ? rules.piece(stamp_) : rules.pieces[0];
        paintCells(board,
                   stampCells(piece.body.shape(orientation_), stroke.path.back(), board.size()),
                   ink);
    } else if (tool_ == Tool::Mark) {
        for (const Point at : stroke.path) {
            board.set(at, board.at(at).withMark(stroke.kind == StrokeKind::Put));
        }
    } else {
        // Each row that the stroke crosses gets its gap where the stroke is.
        for (const Point gap : lineBetween(stroke.path.front(), stroke.path.back())) {
            if (ink.isEmpty()) {
                paintCells(board, cellsIn({0, gap.y, board.width() - 1, gap.y}), ink);
            } else {
                fillRowAround(board, gap, ink);
            }
        }
    }
}

template <>
void FruitPainter::applyPieceTool(Board& /*board*/, const Stroke& /*stroke*/, Cell /*ink*/) const {}

template class Painter<blocks::Game>;
template class Painter<fruit::Game>;

}  // namespace minolab::editor
