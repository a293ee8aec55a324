// Shifts, and the charge of auto-shift (DAS).
#include <utility>

#include "blocks/phases/frame.hpp"

namespace minolab::blocks {
namespace {

/// One column, or as far as the piece goes.
enum class Reach { OneColumn, ToTheWall };

void shift(FrameInPlay& frame, int direction, Reach reach, std::string_view cause) {
    const auto words = [&] {
        return fmt::format("Shift {}{}", direction < 0 ? "left" : "right", cause);
    };
    const auto nextPose = [&] { return frame.state.piece->pose.moved({direction, 0}); };
    int columns = 0;
    while (frame.test(nextPose(), words)) {
        movePiece(frame, {nextPose()}, MoveKind::Shift);
        columns += direction;
        if (reach == Reach::OneColumn) {
            frame.raise(Event::Move, columns);
            return;
        }
        if (frame.settings().repeat.slideFalls && frame.moves().fits(nextPose())) {
            frame.raise(Event::Move, std::exchange(columns, 0));
            fallInSlide(frame);
            if (frame.state.events.has(Event::Lock)) {
                return;
            }
        }
    }
    if (columns != 0) {
        frame.raise(Event::Move, columns);
    }
    frame.raise(Event::BlockedMove);
    if (frame.settings().repeat.wallCharge) {
        frame.state.repeat.charge = frame.timing(Timing::Das);
        frame.state.repeat.wait = 0;
    }
}

void shiftByRepeat(FrameInPlay& frame, int direction) {
    shift(frame, direction, frame.timing(Timing::Arr) == 0 ? Reach::ToTheWall : Reach::OneColumn,
          " by auto-repeat");
}

void noteCharge(const FrameInPlay& frame) {
    frame.note([&] {
        return fmt::format("Auto-repeat charges: {} of {}", frame.state.repeat.charge,
                           frame.timing(Timing::Das));
    });
}

bool goesByCharge(const FrameInPlay& frame) {
    return frame.settings().repeat.firstShift == FirstShift::WhenUncharged;
}

int directionOf(Buttons buttons) {
    return (buttons.has(Button::Right) ? 1 : 0) - (buttons.has(Button::Left) ? 1 : 0);
}

int wantedDirection(const FrameInPlay& frame) {
    if (!frame.held.has(Button::Left) || !frame.held.has(Button::Right)) {
        return directionOf(frame.held);
    }
    const int newest = directionOf(frame.pressed);
    switch (frame.settings().repeat.both) {
        case BothDirections::Last: return newest != 0 ? newest : frame.state.repeat.steering;
        case BothDirections::First: return newest != 0 ? -newest : frame.state.repeat.steering;
        case BothDirections::Neither: return 0;
        case BothDirections::Right: break;
    }
    return 1;
}

/// As on the NES: one charge serves both buttons, and only a press of either restarts it.
bool sharesCharge(const FrameInPlay& frame) {
    return frame.settings().repeat.both == BothDirections::Right;
}

bool isPressed(const FrameInPlay& frame, int direction) {
    if (sharesCharge(frame)) {
        return frame.pressed.has(Button::Left) || frame.pressed.has(Button::Right);
    }
    return frame.pressed.has(direction < 0 ? Button::Left : Button::Right);
}

/// Returns whether the same direction is still held; if not, the charge starts again.
bool keepsDirection(FrameInPlay& frame, int direction) {
    AutoRepeat& repeat = frame.state.repeat;
    const bool kept =
        (direction == repeat.direction || sharesCharge(frame)) && !isPressed(frame, direction);
    repeat.direction = direction;
    if (!kept && direction != 0) {
        repeat.charge = 0;
    }
    return kept && direction != 0;
}

void shiftOnPress(FrameInPlay& frame, int direction) {
    AutoRepeat& repeat = frame.state.repeat;
    if (!keepsDirection(frame, direction)) {
        if (isPressed(frame, direction)) {
            shift(frame, direction, Reach::OneColumn, "");
        }
    } else if (++repeat.charge >= frame.timing(Timing::Das)) {
        repeat.charge = frame.timing(Timing::Das) - frame.timing(Timing::Arr);
        shiftByRepeat(frame, direction);
    } else {
        noteCharge(frame);
    }
}

void shiftByCharge(FrameInPlay& frame, int direction) {
    AutoRepeat& repeat = frame.state.repeat;
    if (repeat.charge == 0) {
        shift(frame, direction, Reach::OneColumn, "");
    } else if (repeat.charge < frame.timing(Timing::Das)) {
        noteCharge(frame);
    } else if (repeat.wait > 0) {
        --repeat.wait;
    } else {
        repeat.wait = std::max(frame.timing(Timing::Arr) - 1, 0);
        shiftByRepeat(frame, direction);
    }
}

void shiftAfterCancel(FrameInPlay& frame) {
    AutoRepeat& repeat = frame.state.repeat;
    if (std::exchange(repeat.cancel, CancelShift::None) == CancelShift::Made) {
        return;
    }
    repeat.cancel = CancelShift::Made;
    repeat.charge = 0;
    if (const int direction =
            repeat.cancelDirection != 0 ? repeat.cancelDirection : repeat.steering;
        direction != 0) {
        frame.phase("Shift");
        shift(frame, direction, Reach::OneColumn, " by the press that ended the delay");
    }
}

bool isChargePaused(const FrameInPlay& frame) {
    return frame.settings().repeat.pauseAtSpawn && frame.isPieceNew();
}

ChargeInDelay chargeIn(const FrameInPlay& frame, DelayPart part) {
    const RepeatRules& rules = frame.settings().repeat;
    if (part == DelayPart::Entry) {
        return frame.state.delay.framesLeft <= rules.pauseBeforeSpawn ? ChargeInDelay::Paused
                                                                      : rules.inDelay;
    }
    switch (part == DelayPart::Clear ? rules.inClear : rules.inFlash) {
        case ChargeInPart::Charges: return ChargeInDelay::Charges;
        case ChargeInPart::Paused: return ChargeInDelay::Paused;
        case ChargeInPart::AsInDelay: break;
    }
    return rules.inDelay;
}

void chargeWithNoPiece(FrameInPlay& frame) {
    const RepeatRules& rules = frame.settings().repeat;
    AutoRepeat& repeat = frame.state.repeat;
    const int direction = repeat.steering;
    if (!goesByCharge(frame)) {
        if (keepsDirection(frame, direction)) {
            repeat.charge = std::min(repeat.charge + 1, frame.timing(Timing::Das));
        }
        return;
    }
    const bool kept = direction == 0 ? rules.releaseKeepsCharge
                                     : direction == repeat.direction || rules.swapKeepsCharge;
    repeat.charge =
        std::min((kept ? repeat.charge : 0) + (direction != 0 ? 1 : 0), frame.timing(Timing::Das));
    repeat.direction = direction;
}

}  // namespace

void followSteering(FrameInPlay& frame) {
    frame.state.repeat.steering = wantedDirection(frame);
}

void followDirection(FrameInPlay& frame) {
    AutoRepeat& repeat = frame.state.repeat;
    if (!goesByCharge(frame) || repeat.steering == repeat.direction || isChargePaused(frame)) {
        return;
    }
    repeat.direction = repeat.steering;
    if (repeat.direction != 0 || !frame.settings().repeat.releaseKeepsCharge) {
        repeat.charge = 0;
    }
}

void shiftPiece(FrameInPlay& frame) {
    const DropRules& drop = frame.settings().drop;
    AutoRepeat& repeat = frame.state.repeat;
    if (repeat.cancel != CancelShift::None) {
        shiftAfterCancel(frame);
        return;
    }
    const int direction = repeat.steering;
    if (direction == 0) {
        repeat.direction = goesByCharge(frame) ? repeat.direction : 0;
        return;
    }
    frame.phase("Shift");
    if (drop.softAlone && drop.soft != SoftDrop::Off && frame.held.has(Button::Soft)) {
        repeat.direction = direction;
        frame.note([] { return "No shift: soft drop is held"; });
    } else if (goesByCharge(frame)) {
        shiftByCharge(frame, direction);
    } else {
        shiftOnPress(frame, direction);
    }
}

void chargeAfterMoves(FrameInPlay& frame) {
    AutoRepeat& repeat = frame.state.repeat;
    if (goesByCharge(frame) && repeat.steering != 0 && !isChargePaused(frame) &&
        !frame.state.events.has(Event::Lock)) {
        repeat.charge = std::min(repeat.charge + 1, frame.timing(Timing::Das));
    }
}

void chargeBetweenPieces(FrameInPlay& frame, DelayPart part) {
    AutoRepeat& repeat = frame.state.repeat;
    switch (chargeIn(frame, part)) {
        case ChargeInDelay::Charges: chargeWithNoPiece(frame); break;
        case ChargeInDelay::Resets: repeat.charge = 0; [[fallthrough]];
        case ChargeInDelay::Frozen: repeat.direction = repeat.steering; break;
        case ChargeInDelay::Paused: break;
    }
}

}  // namespace minolab::blocks
