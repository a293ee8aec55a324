#include "blocks/phases/frame.hpp"

namespace minolab::blocks {
namespace {

void moveGap(Garbage& garbage, int width, int percent) {
    if (garbage.gap < 0) {
        garbage.gap = garbage.random.below(width);
    } else if (garbage.random.percent(percent)) {
        garbage.gap = (garbage.gap + garbage.random.between(1, width - 1)) % width;
    }
}

void raiseOneRow(FrameInPlay& frame) {
    State& state = frame.state;
    Board& board = state.board;
    const bool pushesOut = board.stackHeight() == board.height();
    moveGap(state.garbage, board.width(), frame.settings().garbage.gapChange);
    board.insertRow(0);
    for (int x = 0; x < board.width(); ++x) {
        board.set({x, 0}, x == state.garbage.gap ? Cell{} : Cell::grey());
    }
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

}  // namespace

void raiseGarbage(FrameInPlay& frame) {
    const GarbageRules& rules = frame.settings().garbage;
    if (rules.interval == 0 || frame.state.isOver() ||
        ++frame.state.garbage.timer < rules.interval) {
        return;
    }
    frame.state.garbage.timer = 0;
    frame.phase("Garbage");
    frame.raise(Event::Garbage, rules.rows);
    for (int row = 0; row < rules.rows && !frame.state.isOver(); ++row) {
        raiseOneRow(frame);
    }
}

}  // namespace minolab::blocks
