// The lock delay: what resets it, and when it runs out.
#include "blocks/phases/frame.hpp"

namespace minolab::blocks {
namespace {

bool countsFromGround(const LockRules& lock) {
    return lock.when == LockWhen::AfterDelay && lock.count == ResetCount::OnGround;
}

bool countsApart(const LockRules& lock, MoveKind kind) {
    return kind != MoveKind::Shift && lock.rotationLimit > 0;
}

bool isAtLimit(const LockRules& lock, const ActivePiece& piece, MoveKind kind) {
    return countsApart(lock, kind) ? piece.rotationResets >= lock.rotationLimit
                                   : lock.resetLimit > 0 && piece.lockResets >= lock.resetLimit;
}

void forgetResets(ActivePiece& piece) {
    piece.lockResets = 0;
    piece.rotationResets = 0;
}

void resetLockForMove(FrameInPlay& frame, MoveKind kind) {
    const LockRules& lock = frame.now().lock;
    ActivePiece& piece = *frame.state.piece;
    const bool resets =
        (lock.reset == LockReset::Move || (kind == MoveKind::Kick && lock.kickResets)) &&
        !isAtLimit(lock, piece, kind);
    bool counts = lock.reset == LockReset::Move && piece.touchedDown;
    if (countsFromGround(lock)) {
        counts = !frame.moves().fits(piece.pose.moved(kDown));
        piece.keepsResets = counts;
    }
    int& count = countsApart(lock, kind) ? piece.rotationResets : piece.lockResets;
    count += counts ? 1 : 0;
    if (resets && (counts || piece.lockTimer > 0)) {
        piece.lockTimer = 0;
        frame.note([&] { return fmt::format("The lock delay restarts (restart {})", count); });
    }
}

void noteLowestRow(FrameInPlay& frame) {
    ActivePiece& piece = *frame.state.piece;
    if (piece.pose.origin.y >= piece.lowestRow || countsFromGround(frame.settings().lock)) {
        return;
    }
    piece.lowestRow = piece.pose.origin.y;
    piece.touchedDown = false;
    forgetResets(piece);
    if (frame.settings().lock.reset != LockReset::None) {
        piece.lockTimer = 0;
    }
}

}  // namespace

void movePiece(FrameInPlay& frame, Arrival arrival, MoveKind kind) {
    if (frame.settings().lock.when == LockWhen::AfterDelay) {
        resetLockForMove(frame, kind);
    }
    frame.state.piece->pose = arrival.pose;
    frame.state.piece->lastMove = arrival.lastMove;
}

void resetLockForFall(FrameInPlay& frame, int rows, Fall cause) {
    const LockRules& lock = frame.settings().lock;
    ActivePiece& piece = *frame.state.piece;
    if (rows == 0 || !countsFromGround(lock)) {
        return;
    }
    if (lock.reset != LockReset::None) {
        piece.lockTimer = 0;
    }
    if (!piece.keepsResets || cause == Fall::HardDrop || (cause == Fall::Gravity && rows > 1)) {
        forgetResets(piece);
    }
    piece.keepsResets = cause != Fall::Gravity;
}

bool countRestingFrame(FrameInPlay& frame) {
    frame.phase("Lock delay");
    noteLowestRow(frame);
    ActivePiece& piece = *frame.state.piece;
    if (frame.test(piece.pose.moved(kDown), [] { return "Room below"; })) {
        return false;
    }
    piece.touchedDown = true;
    ++piece.lockTimer;
    if (frame.settings().gravity.primedOnGround &&
        frame.settings().lock.when == LockWhen::AfterDelay) {
        frame.state.dropTimer = dropRateOf(frame.rules, frame.state).step;
    }
    return true;
}

void lockIfDue(FrameInPlay& frame) {
    const LockRules& lock = frame.now().lock;
    const ActivePiece& piece = *frame.state.piece;
    const bool isCounted = lock.reset == LockReset::Move || countsFromGround(lock);
    if (isCounted && lock.atLimit == AtResetLimit::Locks &&
        (isAtLimit(lock, piece, MoveKind::Shift) || isAtLimit(lock, piece, MoveKind::Rotation))) {
        lockPiece(frame, "it has used all its restarts of the lock delay");
    } else if (piece.lockTimer >= frame.timing(Timing::LockDelay)) {
        lockPiece(frame, "the lock delay ran out");
    } else {
        frame.note([&] {
            return fmt::format("Resting for {} of {} frames", piece.lockTimer,
                               frame.timing(Timing::LockDelay));
        });
    }
}

}  // namespace minolab::blocks
