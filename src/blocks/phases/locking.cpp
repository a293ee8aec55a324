// A lock and all that follows from it: spin, clears, score, game over and the next piece.
#include <bit>

#include "blocks/goals.hpp"
#include "blocks/phases/frame.hpp"
#include "blocks/stack.hpp"

namespace minolab::blocks {
namespace {

std::string cornersVerdict(SpinCorners corners, Spin spin) {
    if (spin == Spin::None) {
        return fmt::format("No spin: {} of 4 corners filled, and it takes 3", corners.filled);
    }
    const bool frontFilled = corners.openInFront == 0;
    return fmt::format("{}: {} corners filled, {}{}", spin == Spin::Mini ? "Mini spin" : "Spin",
                       corners.filled,
                       frontFilled ? "both front ones among them" : "a front one open",
                       spin == Spin::Full && !frontFilled ? ", but this kick makes it full" : "");
}

void traceSpin(const FrameInPlay& frame, Spin spin) {
    const ActivePiece& piece = *frame.state.piece;
    if (piece.lastMove == LastMove::Other) {
        frame.record(StepKind::Note, "No spin: the last move was not a rotation");
        return;
    }
    if (frame.settings().turn.spins == SpinRule::Corners) {
        frame.record(StepKind::Note, cornersVerdict(frame.moves().cornersAt(piece.pose), spin));
        return;
    }
    for (const Point way : kWaysOut) {
        if (frame.test(piece.pose.moved(way),
                       [&] { return fmt::format("Spin check, offset {}", offsetText(way)); })) {
            break;
        }
    }
    frame.record(StepKind::Note, spin == Spin::None
                                     ? "No spin: the piece can move"
                                     : "Spin: the piece cannot move left, right or up");
}

Spin judgeSpin(const FrameInPlay& frame) {
    const ActivePiece& piece = *frame.state.piece;
    const Spin spin = piece.lastMove == LastMove::Other
                          ? Spin::None
                          : frame.moves().spinAt({piece.pose, piece.lastMove});
    if (frame.trace != nullptr && frame.moves().canSpin()) {
        traceSpin(frame, spin);
    }
    return spin;
}

bool locksAbove(const Settings& settings, const ActivePiece& piece) {
    const int visible = settings.board.height - piece.pose.origin.y;
    switch (settings.gameOver.lockOut) {
        case LockOut::Whole: return piece.shape().bottom >= visible;
        case LockOut::Partial: return piece.shape().top() >= visible;
        case LockOut::Never: break;
    }
    return false;
}

RowSet rowsToClear(const FrameInPlay& frame) {
    return frame.settings().board.clearLines ? frame.state.board.fullRows() : 0;
}

void clearRows(FrameInPlay& frame, RowSet rows, Spin spin) {
    const BoardRules& board = frame.settings().board;
    frame.note([&] {
        std::string numbers;
        for (RowSet left = rows; left != 0; left &= left - 1) {
            numbers += fmt::format("{}{}", numbers.empty() ? "" : ", ", std::countr_zero(left));
        }
        return fmt::format(fmt::runtime(std::has_single_bit(rows) ? "Row {} is full, and clears"
                                                                  : "Rows {} are full, and clear"),
                           numbers);
    });
    if (board.clearGravity == ClearGravity::Naive) {
        removeRows(frame.state, rows);
    } else {
        cascade(frame.state, rows, board.clearGravity);
        frame.note([] { return "Loose cells fall until they rest"; });
    }
    frame.raise({.kind = Event::Clear, .spin = spin, .count = std::popcount(rows), .rows = rows});
}

/// The clears of a cascade that follow its first.
struct Chain {
    std::array<std::uint8_t, kMaxBoardHeight> linesOfLink{};
    int links = 0;
    int lines = 0;
};

Chain clearChain(FrameInPlay& frame) {
    Chain chain;
    while (frame.settings().board.clearGravity != ClearGravity::Naive) {
        const RowSet rows = rowsToClear(frame);
        if (rows == 0) {
            break;
        }
        clearRows(frame, rows, Spin::None);
        const int lines = std::popcount(rows);
        chain.linesOfLink[chain.links++] = static_cast<std::uint8_t>(lines);
        chain.lines += lines;
    }
    return chain;
}

void countLock(FrameInPlay& frame, Clear& clear, const Chain& chain) {
    State& state = frame.state;
    const Settings& settings = frame.settings();
    state.lines += clear.lines + chain.lines;
    state.events.lines += clear.lines + chain.lines;
    state.perfectClears += clear.perfect ? 1 : 0;
    if (clear.spin != Spin::None) {
        frame.raise({.kind = Event::Spin, .spin = clear.spin, .count = clear.lines});
        state.events.spin = clear.spin;
        const bool rightKind = settings.goal.spin != SpinGoal::Full || clear.spin == Spin::Full;
        state.spinGoalMet =
            state.spinGoalMet || (rightKind && clear.lines >= settings.goal.spinLines);
    }
    if (clear.perfect) {
        frame.raise(Event::PerfectClear, clear.lines);
    }
    if (settings.score.softDropPaid == SoftDropPay::AtLock) {
        awardSoftDropAtLock(frame, state.soft.steps - 1);
    }
    const int levelBefore = state.level;
    levelUpForLock(frame, clear.lines + chain.lines);
    clear.level = settings.score.levelUsed == LevelUsed::BeforeClear ? levelBefore : state.level;
    awardClear(frame, clear);
    for (int link = 0; link < chain.links; ++link) {
        awardChain(frame, {.lines = chain.linesOfLink[link], .level = clear.level}, link + 1);
    }
}

void judgeLock(FrameInPlay& frame) {
    const State& state = frame.state;
    const Settings& settings = frame.settings();
    const LevelRules& level = settings.level;
    if (const Ending broken = countTowardGoals(frame.rules, frame.state); broken != Ending::None) {
        frame.end(broken);
    } else if (allGoalsMet(frame.rules, state)) {
        frame.end(Ending::Won);
    } else if (level.maxEndsGame && level.advance != LevelAdvance::Never &&
               state.level >= level.max) {
        frame.end(Ending::LastLevel);
    } else if (settings.limit.pieces > 0 && state.piecesLocked >= settings.limit.pieces) {
        frame.end(Ending::PieceLimit);
    } else {
        frame.lose(settings.gameOver.topRow && state.board.stackHeight() >= settings.board.height,
                   Ending::TopRow);
    }
}

}  // namespace

void lockPiece(FrameInPlay& frame, std::string_view cause) {
    State& state = frame.state;
    const Settings& settings = frame.settings();
    const ActivePiece& piece = *state.piece;
    frame.phase("Lock");
    frame.note([&] { return fmt::format("{} locks: {}", frame.rules.nameOf(piece.id), cause); });
    const Spin spin = judgeSpin(frame);
    const bool overlaps = settings.gameOver.overlappingLock &&
                          !frame.test(piece.pose, [] { return "Locking place"; });

    putPiece(state);
    state.holdUsed = false;
    state.hangFrames = 0;
    state.lastLockColumn = piece.pose.origin.x;
    ++state.piecesLocked;
    state.events.piece = piece.id;
    state.events.lockedAt = piece.pose;
    const bool isAbove = locksAbove(settings, piece);
    const int softRows = piece.softRows;
    const int pivotRow = (piece.pose.origin + piece.body.pivot.cell()).y;
    state.piece.reset();
    frame.raise({.kind = Event::Lock, .spin = spin});
    if (frame.lose(overlaps, Ending::OverlappingLock) || frame.lose(isAbove, Ending::LockedAbove)) {
        return;
    }

    letScriptHear(frame);
    if (state.isOver()) {
        return;
    }
    const RowSet cleared = rowsToClear(frame);
    Clear clear{.spin = spin, .softRows = softRows};
    Chain chain;
    if (cleared != 0) {
        clearRows(frame, cleared, spin);
        chain = clearChain(frame);
        clear.lines = std::popcount(cleared);
        clear.perfect = state.board.isEmpty();
    }
    countLock(frame, clear, chain);
    state.soft.steps = 0;
    state.soft.active = state.soft.active && !settings.drop.softNewPress;
    letScriptHear(frame);
    const int risen = refillGarbage(frame);
    if (!state.isOver()) {
        judgeLock(frame);
    }
    if (!state.isOver()) {
        startDelay(frame, pivotRow, cleared << risen, cleared != 0 ? 1 + chain.links : 0);
    }
}

}  // namespace minolab::blocks
