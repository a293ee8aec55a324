// The line-clear and entry delays, between a lock and the next piece.
#include "blocks/phases/frame.hpp"

namespace minolab::blocks {
namespace {

/// The part of the entry delay that follows the lock flash.
int framesAfterFlash(const FrameInPlay& frame) {
    return frame.state.delay.entryFrames - frame.settings().timing.lockFlash;
}

DelayPart partOfDelay(const FrameInPlay& frame) {
    if (frame.state.delay.framesLeft < framesAfterFlash(frame)) {
        return DelayPart::Entry;
    }
    return frame.state.delay.clearedRows != 0 ? DelayPart::Clear : DelayPart::Flash;
}

void cancelIfPressed(FrameInPlay& frame, DelayPart part) {
    const TimingRules& timing = frame.settings().timing;
    const bool allowed = part == DelayPart::Entry ? timing.entryCancel
                                                  : part == DelayPart::Clear && timing.clearCancel;
    const Buttons others{Button::Clockwise, Button::Anticlockwise, Button::Flip, Button::Hold};
    AutoRepeat& repeat = frame.state.repeat;
    repeat.cancel = CancelShift::None;
    if (!allowed || !frame.pressed.without(others).any()) {
        return;
    }
    frame.state.delay.framesLeft =
        part == DelayPart::Entry ? 1 : std::max(framesAfterFlash(frame), 1);
    repeat.cancel = CancelShift::Due;
    repeat.cancelDirection = frame.pressed.has(Button::Left) ? -1 : 0;
    if (frame.pressed.has(Button::Right)) {
        repeat.cancelDirection = 1;
    }
    frame.note([] { return "A press cancels the delay"; });
}

}  // namespace

void startDelay(FrameInPlay& frame, int pivotRow, RowSet cleared, int clears) {
    const TimingRules& timing = frame.now().timing;
    const int byRow = static_cast<int>(valueAt(timing.entryDelayByRow, pivotRow));
    int clearing = frame.timing(Timing::ClearDelay) * clears;
    const int early = timing.rowDelayFirst && clearing > 0 ? byRow : 0;
    const int entry = frame.timing(Timing::EntryDelay) + byRow - early;
    clearing += early;
    while (clearing > 0 && (frame.state.frame + clearing) % timing.clearDelayAlign != 0) {
        ++clearing;
    }
    frame.state.delay = {clearing + entry, entry, cleared};
    if (frame.state.delay.framesLeft == 0) {
        spawnNext(frame);
    } else if (clearing > 0) {
        // The frame of the lock is the line clear's first.
        cancelIfPressed(frame, DelayPart::Clear);
        if (frame.settings().repeat.firstShift == FirstShift::WhenUncharged) {
            chargeBetweenPieces(frame, DelayPart::Clear);
        }
    }
}

void waitForPiece(FrameInPlay& frame) {
    Delay& delay = frame.state.delay;
    if (--delay.framesLeft <= 0) {
        spawnNext(frame);
        return;
    }
    frame.phase(delay.framesLeft > delay.entryFrames ? "Line-clear delay" : "Entry delay");
    const DelayPart part = partOfDelay(frame);
    cancelIfPressed(frame, part);
    chargeBetweenPieces(frame, part);
    frame.note([&] { return fmt::format("Frames until the next piece: {}", delay.framesLeft); });
}

}  // namespace minolab::blocks
