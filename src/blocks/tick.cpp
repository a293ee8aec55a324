#include "blocks/tick.hpp"

#include "blocks/editing.hpp"
#include "blocks/goals.hpp"
#include "blocks/phases/frame.hpp"

namespace minolab::blocks {
namespace {

enum Stream : std::uint64_t { QueueStream, DealStream, GarbageStream };

void waitForPiece(FrameInPlay& frame) {
    Delay& delay = frame.state.delay;
    if (--delay.framesLeft <= 0) {
        spawnNext(frame);
        return;
    }
    chargeBetweenPieces(frame);
    frame.phase(delay.framesLeft > delay.entryFrames ? "Line-clear delay" : "Entry delay");
    frame.note([&] { return fmt::format("Frames until the next piece: {}", delay.framesLeft); });
}

bool placeAtOnce(FrameInPlay& frame, const Placement& placement) {
    frame.phase("Placement");
    if (!frame.test(placement.arrival.pose, [] { return "The bot's chosen place"; })) {
        return false;
    }
    frame.state.piece->pose = placement.arrival.pose;
    frame.state.piece->lastMove = placement.arrival.lastMove;
    countSoftRows(frame, placement.softRows);
    awardHardDrop(frame, placement.hardRows);
    lockPiece(frame, "a bot placed it");
    return true;
}

void playPiece(FrameInPlay& frame) {
    holdPiece(frame);
    if (!frame.hasPiece()) {
        return;
    }
    if (frame.settings().timing.order == MoveOrder::ShiftFirst) {
        shiftPiece(frame);
        turnPiece(frame);
    } else {
        turnPiece(frame);
        shiftPiece(frame);
    }
    dropPiece(frame);
}

void judgeFrame(FrameInPlay& frame) {
    const bool won = allGoalsMet(frame.rules, frame.state);
    const bool late = frame.rules.limitFrames > 0 && frame.state.frame >= frame.rules.limitFrames;
    if ((won || late) && !frame.state.isOver()) {
        frame.phase("Goals and limits");
        frame.end(won ? Ending::Won : Ending::TimeLimit);
    }
}

void playFrame(const Rules& rules, State& state, Input input, Trace<Moment>* trace) {
    state.events.restart(state.piece ? state.piece->id : PieceId::None);
    if (state.isOver()) {
        return;
    }
    FrameInPlay frame{rules, state, input.buttons(), input.buttons().without(state.buttons), trace};
    ++state.frame;
    state.buttons = frame.held;
    if (!state.piece) {
        waitForPiece(frame);
    }
    followSoftPress(frame);
    if (const std::optional<Pose> placement = input.placement(); placement && frame.hasPiece()) {
        placeAtOnce(frame, {.arrival = {*placement}});
    } else if (frame.hasPiece()) {
        playPiece(frame);
    }
    raiseGarbage(frame);
    judgeFrame(frame);
}

}  // namespace

State begin(const Rules& rules, const Start& start, Seed seed) {
    State state;
    const Size size = rules.spec.boardSize();
    state.board = start.board.size() == size ? start.board : start.board.resized(size);
    Random queueRandom(deriveSeed(seed, QueueStream));
    const Queue opening = parsePattern(start.queue, rules, "queue").sample(queueRandom);
    state.dealer = Dealer(rules, opening, deriveSeed(seed, DealStream));
    state.garbage.random = Random(deriveSeed(seed, GarbageStream));
    state.held = rules.has(start.held) ? start.held : PieceId::None;
    state.level = rules.settings().level.start;
    state.hangFrames = rules.settings().gravity.firstPieceDelay;
    state.colours.fill(kGrey);
    adoptColours(rules, state);
    FrameInPlay frame{rules, state};
    spawnNext(frame);
    return state;
}

void tick(const Rules& rules, State& state, Input input) {
    playFrame(rules, state, input, nullptr);
}

bool pressHold(const Rules& rules, State& state) {
    FrameInPlay frame{.rules = rules, .state = state, .pressed = {Button::Hold}};
    if (!frame.hasPiece()) {
        return false;
    }
    state.events.restart(state.piece->id);
    holdPiece(frame);
    return state.events.has(Event::Hold);
}

bool place(const Rules& rules, State& state, const Placement& placement) {
    FrameInPlay frame{rules, state};
    if (!frame.hasPiece()) {
        return false;
    }
    state.events.restart(state.piece->id);
    if (placement.hold && !(pressHold(rules, state) && frame.hasPiece())) {
        return false;
    }
    if (!placeAtOnce(frame, placement)) {
        return false;
    }
    if (!state.piece && !state.isOver()) {
        spawnNext(frame);
    }
    judgeFrame(frame);
    return true;
}

Trace<Moment> tickTraced(const Rules& rules, State& state, Input input) {
    Trace<Moment> trace;
    playFrame(rules, state, input, &trace);
    if (!trace.empty() && trace.back().kind == StepKind::Phase) {
        trace.pop_back();
    }
    return trace;
}

}  // namespace minolab::blocks
