// New pieces, from the queue or from the hold.
#include <utility>

#include "blocks/phases/frame.hpp"

namespace minolab::blocks {
namespace {

void turnAtSpawn(FrameInPlay& frame) {
    Pose& pose = frame.state.piece->pose;
    for (const Turn turn : kTurns) {
        if (!frame.held.has(buttonFor(turn)) || !frame.rules.allows(turn)) {
            continue;
        }
        const Pose wanted{pose.origin, turned(pose.orientation, turn)};
        if (frame.test(wanted, [&] {
                return fmt::format("Turn 0→{} at spawn", symbolOf(wanted.orientation));
            })) {
            pose = wanted;
        }
        frame.pressed.set(buttonFor(turn), false);
        return;
    }
}

void enter(FrameInPlay& frame, PieceId id) {
    State& state = frame.state;
    const Settings& settings = frame.settings();
    const Pose pose = spawnPose(frame.rules, state, id);
    state.piece = {id, pose, frame.rules.piece(id).body, LastMove::Other, pose.origin.y};
    ActivePiece& piece = *state.piece;
    frame.raise(Event::Spawn);
    if (state.events.piece == PieceId::None) {
        state.events.piece = id;
    }
    if (settings.gravity.restartOnSpawn) {
        state.dropTimer = 0;
    }
    if (settings.turn.atSpawn) {
        turnAtSpawn(frame);
    }
    const bool free =
        frame.test(piece.pose, [&] { return fmt::format("{} spawns", frame.rules.nameOf(id)); });
    if (frame.lose(!free && settings.gameOver.blockedSpawn, Ending::BlockedSpawn)) {
        return;
    }
    const bool mustFall = settings.gameOver.cannotFall && state.piecesLocked > 0;
    if (!mustFall && !settings.spawn.dropOneRow) {
        return;
    }
    if (!frame.test(piece.pose.moved(kDown), [] { return "Room below the new piece"; })) {
        frame.lose(mustFall, Ending::CannotFall);
    } else if (settings.spawn.dropOneRow) {
        piece.pose = piece.pose.moved(kDown);
    }
}

/// Puts `outgoing` in the hold, and returns the piece that takes its place; None if it is refused.
PieceId swapWithHold(FrameInPlay& frame, PieceId outgoing) {
    State& state = frame.state;
    std::string_view refusal;
    if (!frame.settings().deal.hold) {
        refusal = "the rules switch it off";
    } else if (state.holdUsed) {
        refusal = "it was already used for this piece";
    } else if (state.held == PieceId::None && state.dealer.coming()[0] == PieceId::None) {
        refusal = "there is no other piece";
    }
    if (!refusal.empty()) {
        frame.note([&] { return fmt::format("No hold: {}", refusal); });
        return PieceId::None;
    }
    const PieceId incoming =
        state.held != PieceId::None ? state.held : state.dealer.take(frame.rules);
    state.held = frame.rules.has(outgoing) ? outgoing : PieceId::None;
    state.holdUsed = true;
    frame.pressed.set(Button::Hold, false);
    frame.raise({.kind = Event::Hold, .piece = outgoing});
    frame.note([&] { return fmt::format("{} goes into the hold", frame.rules.nameOf(outgoing)); });
    return incoming;
}

}  // namespace

void spawnNext(FrameInPlay& frame) {
    State& state = frame.state;
    const DealRules& deal = frame.settings().deal;
    frame.phase("Spawn");
    state.delay = {};
    PieceId id = state.dealer.take(frame.rules);
    if (id == PieceId::None && deal.hold) {
        id = std::exchange(state.held, PieceId::None);
    }
    if (id == PieceId::None) {
        frame.end(Ending::OutOfPieces);
        return;
    }
    if (state.piecesLocked > 0) {
        levelUpForSpawn(frame);
    }
    // A press that has just held the last piece must not hold this one too.
    if (deal.holdAtSpawn && frame.held.has(Button::Hold) && !state.events.has(Event::Hold)) {
        const PieceId incoming = swapWithHold(frame, id);
        id = incoming != PieceId::None ? incoming : id;
    }
    enter(frame, id);
}

void holdPiece(FrameInPlay& frame) {
    if (!frame.pressed.has(Button::Hold)) {
        return;
    }
    frame.phase("Hold");
    if (const PieceId incoming = swapWithHold(frame, frame.state.piece->id);
        incoming != PieceId::None) {
        enter(frame, incoming);
    }
}

}  // namespace minolab::blocks
