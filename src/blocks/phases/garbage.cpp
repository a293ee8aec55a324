// Garbage: rows that rise as time passes, or to refill the stack.
#include "blocks/phases/frame.hpp"
#include "blocks/stack.hpp"

namespace minolab::blocks {
namespace {

void moveGap(Garbage& garbage, int width, int percent) {
    if (garbage.gap < 0) {
        garbage.gap = garbage.random.below(width);
    } else if (garbage.random.percent(percent)) {
        garbage.gap = (garbage.gap + garbage.random.between(1, width - 1)) % width;
    }
}

void raiseOneRow(FrameInPlay& frame, std::optional<int> gap) {
    State& state = frame.state;
    const Board& board = state.board;
    const bool pushesOut = board.stackHeight() == board.height();
    if (gap) {
        state.garbage.gap = *gap;
    } else {
        moveGap(state.garbage, board.width(), frame.now().garbage.gapChange);
    }
    insertFloorRow(state);
    const Cell grey = Cell::grey().withMark(frame.settings().garbage.marked);
    for (int x = 0; x < board.width(); ++x) {
        setCell(state, {x, 0}, x == state.garbage.gap ? Cell{} : grey);
    }
    ++state.garbage.risen;
    state.delay.clearedRows <<= 1U;
    frame.note(
        [&] { return fmt::format("A row rises, with its gap in column {}", state.garbage.gap); });
    if (state.piece && !frame.test(state.piece->pose, [] { return "The piece, after the rise"; })) {
        state.piece->pose.origin.y =
            std::min(state.piece->pose.origin.y + 1, kMaxBoardHeight + kMaxShapeSide);
        ++state.piece->lowestRow;
    }
    frame.lose(pushesOut && frame.settings().gameOver.pushedOut, Ending::PushedOut);
}

/// As many of `wanted` as the game's total still allows. Returns how many that is.
int raiseRows(FrameInPlay& frame, int wanted) {
    const int total = frame.settings().garbage.total;
    const int rows = total > 0 ? std::min(wanted, total - frame.state.garbage.risen) : wanted;
    if (rows <= 0) {
        return 0;
    }
    frame.phase("Garbage");
    addGarbageRows(frame, rows);
    return rows;
}

int rowsWithGrey(const Board& board) {
    int rows = 0;
    for (int y = board.stackHeight() - 1; y >= 0; --y) {
        int x = 0;
        while (x < board.width() && !board.at({x, y}).isGrey()) {
            ++x;
        }
        rows += x < board.width() ? 1 : 0;
    }
    return rows;
}

}  // namespace

void addGarbageRows(FrameInPlay& frame, int rows, std::optional<int> gap) {
    if (rows > 0) {
        frame.raise(Event::Garbage, rows);
    }
    for (int row = 0; row < rows && !frame.state.isOver(); ++row) {
        raiseOneRow(frame, gap);
    }
}

void raiseGarbage(FrameInPlay& frame) {
    const int interval = frame.timing(Timing::GarbageInterval);
    if (interval > 0 && !frame.state.isOver() && ++frame.state.garbage.timer >= interval) {
        frame.state.garbage.timer = 0;
        raiseRows(frame, frame.now().garbage.rows);
    }
}

int refillGarbage(FrameInPlay& frame) {
    const Board& board = frame.state.board;
    const int height = std::min(frame.now().garbage.refillHeight, board.height() - 1);
    return height > 0 ? raiseRows(frame, height - rowsWithGrey(board)) : 0;
}

}  // namespace minolab::blocks
