#include "blocks/stack.hpp"

#include "blocks/sections/sections.hpp"

namespace minolab::blocks {
namespace {

using RowMasks = std::array<RowBits, kMaxBoardHeight>;

void setStamped(State& state, Point at, Cell cell, CellStamp stamp) {
    state.board.set(at, cell);
    if (!state.stamps.empty() && state.board.size().contains(at)) {
        state.stamps[at.y * state.board.width() + at.x] = stamp;
    }
}

/// The cells that are joined to the one on their right, and to the one above.
struct Joins {
    RowMasks right{};
    RowMasks up{};
};

Joins findJoins(const State& state, ClearGravity gravity) {
    const Board& board = state.board;
    const auto areJoined = [&](Point a, Point b) {
        if (board.at(a).isEmpty() || board.at(b).isEmpty()) {
            return false;
        }
        return gravity == ClearGravity::Sticky ||
               (board.at(a).piece() == board.at(b).piece() &&
                stampAt(state, a).piece == stampAt(state, b).piece);
    };
    Joins joins;
    for (int y = board.stackHeight() - 1; y >= 0; --y) {
        for (int x = 0; x < board.width(); ++x) {
            joins.right[y] |= static_cast<RowBits>(areJoined({x, y}, {x + 1, y})) << x;
            joins.up[y] |= static_cast<RowBits>(areJoined({x, y}, {x, y + 1})) << x;
        }
    }
    return joins;
}

/// The cells that are on the floor, on a resting cell, or joined to one.
RowMasks findResting(const Board& board, const Joins& joins) {
    const int top = board.stackHeight();
    RowMasks resting{board.row(0)};
    for (bool grew = true; grew;) {
        grew = false;
        for (int y = 1; y < top; ++y) {
            RowBits row = resting[y] | (resting[y - 1] & board.row(y));
            row |= y + 1 < top ? resting[y + 1] & joins.up[y] : 0;
            row |= (row & joins.right[y]) << 1U | (row >> 1U & joins.right[y]);
            grew = grew || row != resting[y];
            resting[y] = row;
        }
    }
    return resting;
}

/// Moves all that does not rest down one row. Returns whether anything fell.
bool fallOneRow(State& state, Joins& joins) {
    const RowMasks resting = findResting(state.board, joins);
    const int top = state.board.stackHeight();
    bool fell = false;
    for (int y = 1; y < top; ++y) {
        const RowBits falling = state.board.row(y) & ~resting[y];
        for (RowBits left = falling; left != 0; left &= left - 1) {
            const Point from{std::countr_zero(left), y};
            setStamped(state, from + kDown, state.board.at(from), stampAt(state, from));
            setStamped(state, from, {}, {});
        }
        for (RowMasks* masks : {&joins.right, &joins.up}) {
            (*masks)[y - 1] |= (*masks)[y] & falling;
            (*masks)[y] &= ~falling;
        }
        fell = fell || falling != 0;
    }
    return fell;
}

}  // namespace

void fitStamps(const Rules& rules, State& state) {
    const bool needed =
        hasFading(rules.settings()) || rules.settings().board.clearGravity == ClearGravity::ByPiece;
    state.stamps.resize(needed ? state.board.width() * state.board.height() : 0,
                        {.since = state.frame});
}

CellStamp stampAt(const State& state, Point cell) {
    const bool isKept = !state.stamps.empty() && state.board.size().contains(cell);
    return isKept ? state.stamps[cell.y * state.board.width() + cell.x] : CellStamp{};
}

void setCell(State& state, Point at, Cell cell) {
    setStamped(state, at, cell, {.since = state.frame});
}

void putPiece(State& state) {
    const ActivePiece& piece = *state.piece;
    const Shape& shape = piece.shape();
    const Cell cell(piece.id);
    if (state.stamps.empty()) [[likely]] {
        state.board.put(shape, piece.pose.origin, cell);
        return;
    }
    const CellStamp stamp{state.piecesLocked + 1, state.frame};
    shape.forEachCell(piece.pose.origin, [&](Point at) { setStamped(state, at, cell, stamp); });
}

void removeRows(State& state, RowSet rows) {
    state.board.removeRows(rows);
    if (state.stamps.empty()) {
        return;
    }
    const std::ptrdiff_t width = state.board.width();
    for (int y = state.board.height() - 1; y >= 0; --y) {
        if ((rows >> y & 1U) != 0) {
            std::shift_left(state.stamps.begin() + y * width, state.stamps.end(), width);
        }
    }
}

void insertFloorRow(State& state) {
    state.board.insertRow(0);
    std::shift_right(state.stamps.begin(), state.stamps.end(), state.board.width());
}

void cascade(State& state, RowSet rows, ClearGravity gravity) {
    for (RowSet left = rows; left != 0; left &= left - 1) {
        for (int x = 0; x < state.board.width(); ++x) {
            setCell(state, {x, std::countr_zero(left)}, {});
        }
    }
    Joins joins = findJoins(state, gravity);
    while (fallOneRow(state, joins)) {
    }
}

}  // namespace minolab::blocks
