// New pieces, from the queue or from the hold.
#include <utility>

#include "blocks/phases/frame.hpp"

namespace minolab::blocks {
namespace {

void turnAtSpawn(FrameInPlay& frame, Buttons held) {
    const TurnRules& turning = frame.settings().turn;
    Pose& pose = frame.state.piece->pose;
    for (const Turn turn : kTurns) {
        const Button button = buttonFor(turn);
        if (!held.has(button) || frame.state.spent.has(button) || !frame.rules.allows(turn)) {
            continue;
        }
        const Pose wanted{pose.origin, turned(pose.orientation, turn)};
        if (turning.atSpawnKicks) {
            tryTurn(frame, turn);
        } else if (frame.test(wanted, [&] {
                       return fmt::format("Rotate 0→{} at spawn", symbolOf(wanted.orientation));
                   })) {
            pose = wanted;
        }
        frame.state.spent.set(button, turning.atSpawnOnce);
        frame.pressed.set(button, false);
        if (frame.settings().spawn.readsEarly) {
            frame.pressed =
                frame.pressed.without({Button::Clockwise, Button::Anticlockwise, Button::Flip});
        }
        return;
    }
}

/// Returns whether the piece fits once it is lifted.
bool liftBlockedPiece(FrameInPlay& frame) {
    ActivePiece& piece = *frame.state.piece;
    for (int rows = 1; rows <= frame.settings().spawn.lift; ++rows) {
        if (frame.test(piece.pose.moved({0, rows}),
                       [&] { return fmt::format("Lifted by {}", rows); })) {
            piece.pose.origin.y += rows;
            piece.lowestRow = piece.pose.origin.y;
            return true;
        }
    }
    return false;
}

/// The buttons that initial rotation and initial hold go by, for a piece from the queue.
Buttons heldAtSpawn(const FrameInPlay& frame) {
    if (!frame.settings().spawn.readsEarly) {
        return frame.held;
    }
    return frame.state.delay.entryFrames > 1 ? frame.heldBefore : Buttons{};
}

void enter(FrameInPlay& frame, PieceId id, Buttons held) {
    State& state = frame.state;
    const Settings& settings = frame.settings();
    // Copied and then filled in, since building one on the stack stalls the processor.
    static constexpr ActivePiece kUntouched;
    ActivePiece& piece = state.piece.emplace(kUntouched);
    piece.id = id;
    piece.pose.origin = spawnPose(frame.rules, state, id).origin;
    piece.body = frame.rules.piece(id).body;
    piece.lowestRow = piece.pose.origin.y;
    frame.raise(Event::Spawn);
    if (state.events.piece == PieceId::None) {
        state.events.piece = id;
    }
    if (settings.gravity.restartOnSpawn) {
        state.dropTimer = 0;
    }
    state.repeat.wait = 0;
    if (settings.turn.atSpawn) {
        turnAtSpawn(frame, held);
    }
    const bool free =
        frame.test(piece.pose, [&] { return fmt::format("{} spawns", frame.rules.nameOf(id)); }) ||
        liftBlockedPiece(frame);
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
    const Buttons held = heldAtSpawn(frame);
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
    if (deal.holdAtSpawn && held.has(Button::Hold) && !state.events.has(Event::Hold)) {
        const PieceId incoming = swapWithHold(frame, id);
        id = incoming != PieceId::None ? incoming : id;
    }
    enter(frame, id, held);
}

void holdPiece(FrameInPlay& frame) {
    if (!frame.pressed.has(Button::Hold)) {
        return;
    }
    frame.phase("Hold");
    if (const PieceId incoming = swapWithHold(frame, frame.state.piece->id);
        incoming != PieceId::None) {
        enter(frame, incoming, frame.held);
    }
}

}  // namespace minolab::blocks
