#include "blocks/tick.hpp"

#include "blocks/editing.hpp"
#include "blocks/goals.hpp"
#include "blocks/phases/frame.hpp"
#include "blocks/seeds.hpp"
#include "blocks/stack.hpp"

namespace minolab::blocks {
namespace {

enum Stream : std::uint64_t { QueueStream, DealStream, GarbageStream, ScriptStream };

bool placeAtOnce(FrameInPlay& frame, const Placement& placement) {
    frame.phase("Placement");
    if (!frame.test(placement.arrival.pose, [] { return "The bot's chosen place"; })) {
        return false;
    }
    frame.state.piece->pose = placement.arrival.pose;
    frame.state.piece->lastMove = placement.arrival.lastMove;
    if (placement.softRows > 0 || placement.hardRows > 0) {
        countSoftRows(frame, placement.softRows);
        awardHardDrop(frame, placement.hardRows);
    }
    lockPiece(frame, "a bot placed it");
    return true;
}

void shiftAndRotate(FrameInPlay& frame) {
    const bool shiftsFirst = frame.settings().timing.order == MoveOrder::ShiftFirst;
    if (!shiftsFirst && frame.pressed.any()) {
        turnPiece(frame);
    }
    shiftPiece(frame);
    if (shiftsFirst && frame.pressed.any() && !frame.state.events.has(Event::Lock)) {
        turnPiece(frame);
    }
}

/// True of most frames, in which no shift, rotation or hold has anything to do.
bool areHandsOff(const FrameInPlay& frame) {
    const AutoRepeat& repeat = frame.state.repeat;
    return !frame.held.any() && repeat.direction == 0 && repeat.cancel == CancelShift::None;
}

void playPiece(FrameInPlay& frame) {
    if (areHandsOff(frame) && !frame.isIdle()) {
        dropPiece(frame);
        return;
    }
    followDirection(frame);
    holdPiece(frame);
    if (!frame.hasPiece()) {
        return;
    }
    if (frame.isIdle()) {
        frame.phase("Idle first frame");
        frame.note([] { return "A new piece cannot be shifted, rotated or dropped yet"; });
    } else {
        shiftAndRotate(frame);
    }
    if (!frame.state.events.has(Event::Lock)) {
        dropPiece(frame);
    }
    chargeAfterMoves(frame);
}

void judgeFrame(FrameInPlay& frame) {
    const bool won = frame.rules.goalPlan.hasGoals && allGoalsMet(frame.rules, frame.state);
    const bool late = frame.rules.limitFrames > 0 && frame.state.frame >= frame.rules.limitFrames;
    if ((won || late) && !frame.state.isOver()) {
        frame.phase("Goals and limits");
        frame.end(won ? Ending::Won : Ending::TimeLimit);
        letScriptHear(frame);
    }
}

void playFrame(const Rules& rules, State& state, Input input, Trace<Moment>* trace) {
    state.events.restart(state.piece ? state.piece->id : PieceId::None);
    if (state.isOver()) {
        return;
    }
    FrameInPlay frame{rules, state,        input.buttons(), input.buttons().without(state.buttons),
                      trace, state.buttons};
    ++state.frame;
    state.buttons = frame.held;
    followSteering(frame);
    if (!state.piece) {
        waitForPiece(frame);
    }
    state.spent = state.spent.without(state.spent.without(frame.held));
    followSoftPress(frame);
    if (const std::optional<Pose> placement = input.placement(); placement && frame.hasPiece()) {
        placeAtOnce(frame, {.arrival = {*placement}});
    } else if (frame.hasPiece()) {
        playPiece(frame);
    }
    raiseGarbage(frame);
    if (rules.script) [[unlikely]] {
        runFrameHook(frame);
    }
    judgeFrame(frame);
    if (rules.settings().deal.method == DealMethod::ShiftRegister) {
        state.dealer.stepRegister();
    }
}

}  // namespace

Seed dealSeedOf(const Rules& rules, Seed seed) {
    return rules.settings().deal.method == DealMethod::ShiftRegister ? seed
                                                                     : deriveSeed(seed, DealStream);
}

State begin(const Rules& rules, const Start& start, Seed seed) {
    State state;
    const Size size = rules.spec.boardSize();
    state.board = start.board.size() == size ? start.board : start.board.resized(size);
    Random queueRandom(deriveSeed(seed, QueueStream));
    const Queue opening = parsePattern(start.queue, rules, "queue").sample(queueRandom);
    state.dealer = Dealer(rules, opening, dealSeedOf(rules, seed));
    state.garbage.random = Random(deriveSeed(seed, GarbageStream));
    state.held = rules.has(start.held) ? start.held : PieceId::None;
    state.level = rules.settings().level.start;
    state.levelProgress = rules.settings().level.headStart;
    state.hangFrames = rules.settings().gravity.firstPieceDelay;
    state.colours.fill(kGrey);
    adoptColours(rules, state);
    fitStamps(rules, state);
    FrameInPlay frame{rules, state};
    refillGarbage(frame);
    state.script.random = Random(deriveSeed(seed, ScriptStream));
    if (rules.script) {
        runStartHook(frame);
    }
    if (!state.isOver()) {
        spawnNext(frame);
        letScriptHear(frame);
    }
    return state;
}

// Flattened, so that a plain frame makes no calls: a fifth quicker.
[[gnu::flatten]] void tick(const Rules& rules, State& state, Input input) {
    playFrame(rules, state, input, nullptr);
}

bool pressHold(const Rules& rules, State& state) {
    FrameInPlay frame{.rules = rules, .state = state, .pressed = {Button::Hold}};
    if (!frame.hasPiece()) {
        return false;
    }
    state.events.restart(state.piece->id);
    holdPiece(frame);
    letScriptHear(frame);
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
    frame.eventsHeard = state.events.size();
    if (!placeAtOnce(frame, placement)) {
        return false;
    }
    if (!state.piece && !state.isOver()) {
        spawnNext(frame);
    }
    letScriptHear(frame);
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
