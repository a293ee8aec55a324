// A lock and all that follows from it: spin, clears, score, game over and the next piece.
#include <bit>

#include "blocks/goals.hpp"
#include "blocks/phases/frame.hpp"

namespace minolab::blocks {
namespace {

Spin judgeCorners(const FrameInPlay& frame) {
    const ActivePiece& piece = *frame.state.piece;
    const Point pivot = piece.body.pivot.cell();
    int filled = 0;
    int openFront = 0;
    for (const Point corner : {Point{-1, 1}, Point{1, 1}, Point{-1, -1}, Point{1, -1}}) {
        const bool blocked = frame.isBlocked(piece.pose.origin + pivot + corner);
        const bool front = piece.shape().covers(pivot + Point{corner.x, 0}) &&
                           piece.shape().covers(pivot + Point{0, corner.y});
        filled += blocked ? 1 : 0;
        openFront += front && !blocked ? 1 : 0;
    }
    if (filled < 3) {
        frame.note(
            [&] { return fmt::format("No spin: {} of 4 corners filled, and it takes 3", filled); });
        return Spin::None;
    }
    const bool mini = openFront > 0 && piece.lastMove != LastMove::FullSpinKick;
    frame.note([&] {
        const char* reason = openFront == 0 ? "both front ones among them" : "a front one open";
        return fmt::format("{}: {} corners filled, {}{}", mini ? "Mini spin" : "Spin", filled,
                           reason, !mini && openFront > 0 ? ", but this kick makes it full" : "");
    });
    return mini ? Spin::Mini : Spin::Full;
}

Spin judgeImmobility(const FrameInPlay& frame) {
    for (const Point way : {Point{-1, 0}, Point{1, 0}, Point{0, 1}}) {
        if (frame.test(frame.state.piece->pose.moved(way),
                       [&] { return fmt::format("Spin check, offset {}", offsetText(way)); })) {
            frame.note([] { return "No spin: the piece can move"; });
            return Spin::None;
        }
    }
    frame.note([] { return "Spin: the piece cannot move left, right or up"; });
    return Spin::Full;
}

Spin judgeSpin(const FrameInPlay& frame) {
    const ActivePiece& piece = *frame.state.piece;
    const SpinRule rule = frame.settings().turn.spins;
    if (rule == SpinRule::Off || !frame.rules.has(piece.id) ||
        !frame.rules.pieceSpec(piece.id).spins) {
        return Spin::None;
    }
    if (piece.lastMove == LastMove::Other) {
        frame.note([] { return "No spin: the last move was not a turn"; });
        return Spin::None;
    }
    return rule == SpinRule::Corners ? judgeCorners(frame) : judgeImmobility(frame);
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

RowSet clearRows(FrameInPlay& frame) {
    Board& board = frame.state.board;
    const RowSet rows = frame.settings().board.clearLines ? board.fullRows() : 0;
    if (rows == 0) {
        return 0;
    }
    frame.note([&] {
        std::string numbers;
        for (RowSet left = rows; left != 0; left &= left - 1) {
            numbers += fmt::format("{}{}", numbers.empty() ? "" : ", ", std::countr_zero(left));
        }
        return fmt::format(fmt::runtime(std::has_single_bit(rows) ? "Row {} is full, and clears"
                                                                  : "Rows {} are full, and clear"),
                           numbers);
    });
    board.removeRows(rows);
    frame.raise(Event::Clear);
    return rows;
}

void countLock(FrameInPlay& frame, Clear clear) {
    State& state = frame.state;
    const Settings& settings = frame.settings();
    state.lines += clear.lines;
    state.events.lines += clear.lines;
    state.perfectClears += clear.perfect ? 1 : 0;
    if (clear.spin != Spin::None) {
        frame.raise(Event::Spin);
        state.events.spin = clear.spin;
        const bool rightKind = settings.goal.spin != SpinGoal::Full || clear.spin == Spin::Full;
        state.spinGoalMet =
            state.spinGoalMet || (rightKind && clear.lines >= settings.goal.spinLines);
    }
    if (settings.score.softDropPaid == SoftDropPay::AtLock) {
        awardDrop(frame, "Soft drop", state.soft.steps - 1, settings.score.softDrop);
    }
    const int levelBefore = state.level;
    levelUpForLock(frame, clear.lines);
    clear.level = settings.score.levelUsed == LevelUsed::BeforeClear ? levelBefore : state.level;
    awardClear(frame, clear);
}

void judgeLock(FrameInPlay& frame) {
    const State& state = frame.state;
    const Settings& settings = frame.settings();
    const LevelRules& level = settings.level;
    if (allGoalsMet(frame.rules, state)) {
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

Delay delayAfterLock(const FrameInPlay& frame, int pivotRow, RowSet cleared) {
    const TimingRules& timing = frame.settings().timing;
    const int entry =
        timing.entryDelay + static_cast<int>(valueAt(timing.entryDelayByRow, pivotRow));
    int clearing = cleared != 0 ? timing.clearDelay : 0;
    while (clearing > 0 && (frame.state.frame + clearing) % timing.clearDelayAlign != 0) {
        ++clearing;
    }
    return {clearing + entry, entry, cleared};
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

    piece.shape().forEachCell(piece.pose.origin,
                              [&](Point cell) { state.board.set(cell, Cell(piece.id)); });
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
    frame.raise(Event::Lock);
    if (frame.lose(overlaps, Ending::OverlappingLock) || frame.lose(isAbove, Ending::LockedAbove)) {
        return;
    }

    const RowSet cleared = clearRows(frame);
    countLock(frame, {.lines = std::popcount(cleared),
                      .spin = spin,
                      .perfect = cleared != 0 && state.board.isEmpty(),
                      .softRows = softRows});
    state.soft.steps = 0;
    state.soft.active = state.soft.active && !settings.drop.softNewPress;
    judgeLock(frame);
    if (state.isOver()) {
        return;
    }
    state.delay = delayAfterLock(frame, pivotRow, cleared);
    if (state.delay.framesLeft == 0) {
        spawnNext(frame);
    }
}

}  // namespace minolab::blocks
