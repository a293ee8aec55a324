#include "conform/suite/occasions.hpp"

namespace minolab::conform {
namespace {

using blocks::Button;
using blocks::Event;
using blocks::Spin;

template <Event Kind>
bool hasEvent(const Passage& frame) {
    return frame.after.events.has(Kind);
}

template <Spin Kind, bool Clears>
bool locksAs(const Passage& frame) {
    const blocks::FrameEvents& events = frame.after.events;
    return events.has(Event::Lock) && events.spin == Kind && (events.lines > 0) == Clears;
}

bool clearsPlainly(const Passage& frame) {
    return locksAs<Spin::None, true>(frame) && !frame.after.lastClearDifficult;
}

bool clearsManyLines(const Passage& frame) {
    return locksAs<Spin::None, true>(frame) && frame.after.lastClearDifficult;
}

bool refusesHold(const Passage& frame) {
    return frame.after.buttons.without(frame.before.buttons).has(Button::Hold) &&
           !hasEvent<Event::Hold>(frame);
}

/// For want of room. A rotation that the rules lack is refused by other code.
bool failsToRotate(const Passage& frame) {
    return hasEvent<Event::FailedTurn>(frame) &&
           std::ranges::all_of(blocks::kTurns, [&](blocks::Turn turn) {
               return frame.rules.allows(turn) || !frame.after.buttons.has(buttonFor(turn));
           });
}

bool keepsItsPiece(const Passage& frame) {
    return frame.before.piece && frame.after.piece && !hasEvent<Event::Spawn>(frame);
}

bool endsAtRest(const Passage& frame) {
    return frame.after.piece && landingPose(frame.rules, frame.after) == frame.after.piece->pose;
}

bool spawnsAtRest(const Passage& frame) {
    return hasEvent<Event::Spawn>(frame) && endsAtRest(frame);
}

template <bool ToNewLow>
bool fallsTo(const Passage& frame) {
    return keepsItsPiece(frame) && !hasEvent<Event::Rotate>(frame) &&
           frame.after.piece->pose.origin.y < frame.before.piece->pose.origin.y &&
           (frame.after.piece->lowestRow < frame.before.piece->lowestRow) == ToNewLow;
}

template <bool OutOfResets>
bool floatsAfterLanding(const Passage& frame) {
    const int limit = frame.rules.settingsAt(frame.after.level).lock.resetLimit;
    return keepsItsPiece(frame) && frame.after.piece->touchedDown && !endsAtRest(frame) &&
           (limit > 0 && frame.after.piece->lockResets >= limit) == OutOfResets;
}

bool holdsBothWays(const blocks::State& state) {
    return state.buttons.has(Button::Left) && state.buttons.has(Button::Right);
}

template <Button Side>
bool pressesAgainst(const Passage& frame) {
    return holdsBothWays(frame.after) && !frame.before.buttons.has(Side) &&
           frame.before.repeat.direction != 0;
}

template <Button Side>
bool releasesOneOfTwo(const Passage& frame) {
    return holdsBothWays(frame.before) && !frame.after.buttons.has(Side) &&
           frame.after.repeat.direction != 0;
}

bool goesOnBothWays(const Passage& frame) {
    return holdsBothWays(frame.before) && holdsBothWays(frame.after);
}

}  // namespace

const std::vector<Occasion>& occasions() {
    using enum Concern;
    static const std::vector<Occasion> kAll{
        {"a hold", {Piece, Steering, Chains}, hasEvent<Event::Hold>},
        {"a refused hold", {Piece, Chains}, refusesHold},
        {"a shift", {Piece}, hasEvent<Event::Move>},
        {"a blocked shift", {Piece, Steering}, hasEvent<Event::BlockedMove>},
        {"a rotation", {Piece, Steering}, hasEvent<Event::Rotate>},
        {"a failed rotation", {Piece}, failsToRotate},
        {"a fall to a new lowest row", {Piece}, fallsTo<true>},
        {"a fall back to an earlier row", {Piece}, fallsTo<false>},
        {"a frame in the air after landing", {Piece}, floatsAfterLanding<false>},
        {"a frame in the air after the last reset", {Piece}, floatsAfterLanding<true>},
        {"a spawn on the stack", {Piece}, spawnsAtRest},
        {"a press of left against right", {Steering}, pressesAgainst<Button::Left>},
        {"a press of right against left", {Steering}, pressesAgainst<Button::Right>},
        {"a frame with left and right held", {Steering}, goesOnBothWays},
        {"a release of left with right held", {Steering}, releasesOneOfTwo<Button::Left>},
        {"a release of right with left held", {Steering}, releasesOneOfTwo<Button::Right>},
        {"a plain lock", {Steering, Chains}, locksAs<Spin::None, false>},
        {"a plain clear", {Chains}, clearsPlainly},
        {"a difficult clear with no spin", {Chains}, clearsManyLines},
        {"a mini spin with no lines", {Chains}, locksAs<Spin::Mini, false>},
        {"a mini spin that clears", {Chains}, locksAs<Spin::Mini, true>},
        {"a full spin with no lines", {Chains}, locksAs<Spin::Full, false>},
        {"a full spin that clears", {Chains}, locksAs<Spin::Full, true>},
    };
    return kAll;
}

}  // namespace minolab::conform
