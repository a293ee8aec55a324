// Hard drop, soft drop, gravity and the lock delay, in that order.
#include <limits>

#include "blocks/phases/frame.hpp"

namespace minolab::blocks {
namespace {

/// Whether the rules keep both drops from acting in this frame.
bool areDropsBarred(const FrameInPlay& frame) {
    return frame.isIdle() ||
           (frame.settings().drop.sidewaysStops && frame.state.repeat.steering != 0);
}

bool softDropActs(const FrameInPlay& frame) {
    return frame.state.soft.active && !frame.state.spent.has(Button::Soft) &&
           !areDropsBarred(frame);
}

/// Returns how many of `rows` the piece fell.
int fall(FrameInPlay& frame, int rows, Fall cause) {
    constexpr std::array kCauses = {"Gravity", "Soft drop", "Hard drop"};
    ActivePiece& piece = *frame.state.piece;
    int fallen = 0;
    while (fallen < rows && frame.test(piece.pose.moved(kDown), [&] {
        return fmt::format("{}, one row down", kCauses[static_cast<std::size_t>(cause)]);
    })) {
        piece.pose = piece.pose.moved(kDown);
        piece.lastMove = LastMove::Other;
        ++fallen;
    }
    resetLockForFall(frame, fallen, cause);
    return fallen;
}

void noteLanding(const FrameInPlay& frame, int rowsFallen) {
    if (rowsFallen > 0 && !frame.moves().fits(frame.state.piece->pose.moved(kDown))) {
        frame.raise(Event::Land);
    }
}

bool hardDropActs(const FrameInPlay& frame) {
    const DropRules& drop = frame.settings().drop;
    if (areDropsBarred(frame)) {
        return false;
    }
    if (frame.pressed.has(Button::Hard)) {
        return true;
    }
    return drop.hardOn != HardDropOn::Press && drop.hard != HardDrop::Off &&
           !frame.state.spent.has(Button::Hard) &&
           (drop.hard == HardDrop::Lock ||
            frame.moves().fits(frame.state.piece->pose.moved(kDown)));
}

void hardDrop(FrameInPlay& frame) {
    const Settings& settings = frame.settings();
    if (!hardDropActs(frame)) {
        return;
    }
    frame.phase("Hard drop");
    if (settings.drop.hard == HardDrop::Off) {
        frame.note([] { return "No drop: the rules switch hard drop off"; });
        return;
    }
    const int rows = fall(frame, std::numeric_limits<int>::max(), Fall::HardDrop);
    frame.raise(Event::HardDrop, rows);
    noteLanding(frame, rows);
    awardHardDrop(frame, rows);
    if (settings.drop.hard == HardDrop::Lock) {
        frame.state.spent.set(Button::Hard, settings.drop.hardOn == HardDropOn::HeldUntilLock);
        lockPiece(frame, "a hard drop locks at once");
    }
}

bool softDropWouldLock(const FrameInPlay& frame) {
    const DropRules& drop = frame.now().drop;
    const SoftPress& soft = frame.state.soft;
    const bool isNew = soft.frames <= (drop.soft == SoftDrop::Stepped ? drop.softFirstStep : 0);
    return drop.softLocks == SoftDropLock::Held ||
           (drop.softLocks == SoftDropLock::Pressed && isNew);
}

void lockBySoftDrop(FrameInPlay& frame) {
    ++frame.state.piece->softRows;
    ++frame.state.soft.steps;
    frame.state.spent.set(Button::Soft, frame.settings().drop.softOneLock);
    lockPiece(frame, "soft drop locks a piece that cannot fall");
}

bool isSoftStepDue(const DropRules& drop, const SoftPress& soft) {
    const int sinceFirst = soft.frames - drop.softFirstStep;
    const int sinceSecond = sinceFirst - drop.softDelay;
    return sinceFirst == 0 || (sinceSecond >= 0 && sinceSecond % drop.softInterval == 0);
}

/// Returns whether the step takes gravity's place in this frame.
bool softStep(FrameInPlay& frame) {
    const DropRules& drop = frame.now().drop;
    if (!isSoftStepDue(drop, frame.state.soft)) {
        return false;
    }
    frame.phase("Soft drop");
    if (drop.softTimer != SoftDropTimer::Keep) {
        frame.state.dropTimer = 0;
    }
    if (fall(frame, 1, Fall::SoftDrop) == 1) {
        noteLanding(frame, 1);
        countSoftRows(frame, 1);
    } else if (softDropWouldLock(frame)) {
        lockBySoftDrop(frame);
    } else {
        frame.raise(Event::BlockedMove);
    }
    return drop.softTimer == SoftDropTimer::Replace;
}

/// Advances the drop timer by one frame, and returns the rows that it asks for.
int runDropTimer(FrameInPlay& frame, DropRate rate) {
    const GravityRules& gravity = frame.settings().gravity;
    State& state = frame.state;
    const std::int64_t margin = gravity.fires == TimerFires::Exceeds ? 1 : 0;
    // After an edit shortens the interval, time already waited is worth one row, not many.
    const std::int64_t most =
        gravity.primedOnGround ? std::max(rate.threshold, rate.step) : rate.threshold;
    state.dropTimer = std::min(state.dropTimer, most) + rate.step;
    if (state.hangFrames > 0) {
        --state.hangFrames;
        frame.note([&] {
            return fmt::format("The first piece hangs; frames left: {}", state.hangFrames);
        });
        return 0;
    }
    if (state.dropTimer - margin < rate.threshold) {
        frame.note([&] {
            return fmt::format("The drop timer is at {}%", state.dropTimer * 100 / rate.threshold);
        });
        return 0;
    }
    if (gravity.remainder == TimerRemainder::Restart) {
        state.dropTimer = 0;
        return 1;
    }
    const std::int64_t rows = (state.dropTimer - margin) / rate.threshold;
    state.dropTimer -= rows * rate.threshold;
    return static_cast<int>(std::min<std::int64_t>(rows, kMaxRowsAFrame));
}

void applyGravity(FrameInPlay& frame, bool softHeld) {
    frame.phase("Gravity");
    const DropRate natural = dropRateOf(frame.rules, frame.state);
    const DropRate rate = softHeld ? softDropRate(frame.now(), natural) : natural;
    const int rows = runDropTimer(frame, rate);
    if (rows == 0) {
        return;
    }
    const DropRules& drop = frame.settings().drop;
    const bool soft =
        rate != natural || (softHeld && drop.soft == SoftDrop::Speed && drop.softAdds);
    const int fallen = fall(frame, rows, soft ? Fall::SoftDrop : Fall::Gravity);
    noteLanding(frame, fallen);
    if (soft) {
        countSoftRows(frame, fallen);
    }
    if (fallen == 0 && frame.settings().lock.when == LockWhen::TimerFires && !frame.isIdle()) {
        lockPiece(frame, "the drop timer fired and it cannot fall");
    }
}

void checkLock(FrameInPlay& frame, bool softLocks) {
    const bool hasDelay = frame.settings().lock.when == LockWhen::AfterDelay;
    if (!frame.hasPiece() || frame.state.events.has(Event::Lock) || !(hasDelay || softLocks) ||
        !countRestingFrame(frame)) {
        return;
    }
    if (softLocks) {
        lockBySoftDrop(frame);
    } else {
        lockIfDue(frame);
    }
}

}  // namespace

void countSoftRows(FrameInPlay& frame, int rows) {
    frame.state.piece->softRows += rows;
    frame.state.soft.steps += rows;
    if (frame.settings().score.softDropPaid == SoftDropPay::EachRow) {
        awardSoftDrop(frame, rows);
    }
}

void followSoftPress(FrameInPlay& frame) {
    const DropRules& drop = frame.settings().drop;
    SoftPress& soft = frame.state.soft;
    const bool shifting = frame.held.has(Button::Left) || frame.held.has(Button::Right);
    if (!frame.held.has(Button::Soft) || drop.soft == SoftDrop::Off ||
        (drop.softAlone && shifting)) {
        soft = {};
    } else if (soft.active) {
        ++soft.frames;
    } else if (!drop.softNewPress || (frame.pressed.has(Button::Soft) && frame.state.piece)) {
        soft = {.active = true};
    }
    if (frame.pressed.has(Button::Soft)) {
        frame.state.hangFrames = 0;
    }
}

void dropPiece(FrameInPlay& frame) {
    if (frame.held.has(Button::Hard)) {
        hardDrop(frame);
    }
    // With no entry delay the next piece is already here, and the drop timer acts on it.
    const bool isStepped = frame.settings().drop.soft == SoftDrop::Stepped;
    const bool replacesGravity =
        isStepped && frame.hasPiece() && softDropActs(frame) && softStep(frame);
    if (!frame.hasPiece()) {
        return;
    }
    const bool softHeld = softDropActs(frame);
    if (!replacesGravity) {
        applyGravity(frame, softHeld);
    }
    if (!frame.isIdle()) {
        checkLock(frame, softHeld && !isStepped && softDropWouldLock(frame));
    }
}

void fallInSlide(FrameInPlay& frame) {
    applyGravity(frame, false);
    checkLock(frame, false);
}

}  // namespace minolab::blocks
