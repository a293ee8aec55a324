// Shifts with their auto-repeat, and turns with their kicks.
#include "blocks/phases/frame.hpp"

namespace minolab::blocks {
namespace {

void movePiece(FrameInPlay& frame, Pose pose, LastMove move) {
    ActivePiece& piece = *frame.state.piece;
    piece.pose = pose;
    piece.lastMove = move;
    const LockRules& lock = frame.settings().lock;
    if (lock.when == LockWhen::AfterDelay && lock.reset == LockReset::Move && piece.touchedDown) {
        piece.lockTimer = 0;
        ++piece.lockResets;
        frame.note(
            [&] { return fmt::format("The lock delay restarts (restart {})", piece.lockResets); });
    }
}

/// One column, or as far as the piece goes.
enum class Reach { OneColumn, ToTheWall };

void shift(FrameInPlay& frame, int direction, Reach reach, std::string_view cause) {
    const auto words = [&] {
        return fmt::format("Shift {}{}", direction < 0 ? "left" : "right", cause);
    };
    int columns = 0;
    bool blocked = false;
    while (!blocked && (columns == 0 || reach == Reach::ToTheWall)) {
        const Pose pose = frame.state.piece->pose.moved({direction, 0});
        blocked = !frame.test(pose, words);
        if (!blocked) {
            movePiece(frame, pose, LastMove::Other);
            columns += direction;
        }
    }
    if (columns != 0) {
        frame.raise(Event::Move, columns);
    }
    if (blocked) {
        frame.raise(Event::BlockedMove);
    }
    if (blocked && frame.settings().repeat.wallCharge) {
        frame.state.repeat.charge = frame.settings().repeat.delay;
    }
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
        case BothDirections::Last: return newest != 0 ? newest : frame.state.repeat.direction;
        case BothDirections::First: return newest != 0 ? -newest : frame.state.repeat.direction;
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

void traceKickTests(const FrameInPlay& frame, Turn turn, int testsTried) {
    const Pose from = frame.state.piece->pose;
    const Orientation to = turned(from.orientation, turn);
    const Kicks& kicks = frame.rules.kicks(frame.state.piece->id, from.orientation, turn);
    for (int test = 1; test <= testsTried; ++test) {
        const Point offset = kicks[test - 1].offset;
        frame.recordTest(
            {from.origin + offset, to},
            fmt::format("Turn {}→{}, test {} of {}, offset {}", symbolOf(from.orientation),
                        symbolOf(to), test, kicks.size(), offsetText(offset)));
        frame.trace->back().moment.turn = turn;
    }
}

std::string whyItFails(const FrameInPlay& frame, const RotationTry& rotation) {
    if (rotation.stoppedByCentreColumn) {
        return "the first blocked cell is in the centre column, which forbids kicks";
    }
    const PieceId id = frame.state.piece->id;
    if (!frame.rules.has(id) || frame.rules.piece(id).kickTable < 0) {
        return fmt::format("it is blocked in place, and {} has no kick table",
                           frame.rules.nameOf(id));
    }
    const std::string& table = frame.rules.pieceSpec(id).kicks;
    if (rotation.testsTried == 0) {
        return fmt::format("the kick table “{}” has no test for it", table);
    }
    return fmt::format("every test of the kick table “{}” is blocked", table);
}

template <class Words>
void failTurn(const FrameInPlay& frame, Words reason) {
    frame.raise(Event::FailedTurn);
    frame.note([&] { return fmt::format("The turn fails: {}", reason()); });
}

}  // namespace

void tryTurn(FrameInPlay& frame, Turn turn) {
    const RotationTry rotation = frame.moves().rotate(frame.state.piece->pose, turn);
    if (frame.trace != nullptr) {
        traceKickTests(frame, turn, rotation.testsTried);
    }
    if (!rotation.arrival) {
        failTurn(frame, [&] { return whyItFails(frame, rotation); });
        return;
    }
    frame.state.events.kickTest = rotation.testsTried;
    frame.raise(Event::Rotate, rotation.testsTried);
    if (rotation.testsTried > 1) {
        frame.raise(Event::Kick, rotation.testsTried);
    }
    movePiece(frame, rotation.arrival->pose, rotation.arrival->lastMove);
}

void shiftPiece(FrameInPlay& frame) {
    const Settings& settings = frame.settings();
    AutoRepeat& repeat = frame.state.repeat;
    const int direction = wantedDirection(frame);
    if (direction == 0) {
        repeat.direction = 0;
        return;
    }
    frame.phase("Shift");
    if (settings.drop.softAlone && settings.drop.soft != SoftDrop::Off &&
        frame.held.has(Button::Soft)) {
        repeat.direction = direction;
        frame.note([] { return "No shift: soft drop is held"; });
    } else if (!keepsDirection(frame, direction)) {
        if (isPressed(frame, direction)) {
            shift(frame, direction, Reach::OneColumn, "");
        }
    } else if (++repeat.charge >= settings.repeat.delay) {
        repeat.charge = settings.repeat.delay - settings.repeat.interval;
        const Reach reach = settings.repeat.interval == 0 ? Reach::ToTheWall : Reach::OneColumn;
        shift(frame, direction, reach, " by auto-repeat");
    } else {
        frame.note([&] {
            return fmt::format("Auto-repeat charges: {} of {}", repeat.charge,
                               settings.repeat.delay);
        });
    }
}

void chargeBetweenPieces(FrameInPlay& frame) {
    const RepeatRules& rules = frame.settings().repeat;
    AutoRepeat& repeat = frame.state.repeat;
    const int direction = wantedDirection(frame);
    switch (rules.inDelay) {
        case ChargeInDelay::Charges:
            if (keepsDirection(frame, direction)) {
                repeat.charge = std::min(repeat.charge + 1, rules.delay);
            }
            break;
        case ChargeInDelay::Frozen: repeat.direction = direction; break;
        case ChargeInDelay::Resets: repeat = {direction, 0}; break;
    }
}

void turnPiece(FrameInPlay& frame) {
    for (const Turn turn : kTurns) {
        if (!frame.pressed.has(buttonFor(turn))) {
            continue;
        }
        frame.phase("Turn");
        if (frame.rules.allows(turn)) {
            tryTurn(frame, turn);
            return;
        }
        failTurn(frame,
                 [turn] { return fmt::format("the rules switch the {} off", describe(turn)); });
    }
}

}  // namespace minolab::blocks
