// Rotations and their wall kicks.
#include "blocks/phases/frame.hpp"

namespace minolab::blocks {
namespace {

void traceKickTests(const FrameInPlay& frame, Turn turn, const RotationTry& rotation) {
    const Pose from = frame.state.piece->pose;
    const Orientation to = turned(from.orientation, turn);
    const Kicks& kicks = frame.rules.kicks(frame.state.piece->id, from.orientation, turn);
    for (int test = 1; test <= rotation.testsTried; ++test) {
        const Point offset = kicks[test - 1].offset;
        if ((rotation.skipped >> (test - 1) & 1U) != 0) {
            frame.record(StepKind::Note,
                         fmt::format("Test {}, offset {}, is skipped: {}", test, offsetText(offset),
                                     offset.y > 0 ? "the piece has used its floor kicks"
                                                  : "only the centre column is blocked"));
            continue;
        }
        frame.recordTest(
            {from.origin + offset, to},
            fmt::format("Rotate {}→{}, test {} of {}, offset {}", symbolOf(from.orientation),
                        symbolOf(to), test, kicks.size(), offsetText(offset)));
        frame.trace->back().moment.turn = turn;
    }
}

std::string whyItFails(const FrameInPlay& frame, const RotationTry& rotation) {
    if (rotation.stoppedByCentreColumn) {
        return "the first blocked cell is in the centre column, which forbids kicks";
    }
    if (rotation.stoppedByStack) {
        return "the stack blocks it, and only walls and the floor cause kicks";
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
    return fmt::format("every test of the kick table “{}” is blocked{}", table,
                       rotation.skipped != 0 ? " or skipped" : "");
}

template <class Words>
void failTurn(const FrameInPlay& frame, Words reason) {
    frame.raise(Event::FailedTurn);
    frame.note([&] { return fmt::format("The rotation fails: {}", reason()); });
}

}  // namespace

void tryTurn(FrameInPlay& frame, Turn turn) {
    ActivePiece& piece = *frame.state.piece;
    const RotationTry rotation = frame.moves().rotate(piece.pose, turn, piece.floorKicks);
    if (frame.trace != nullptr) {
        traceKickTests(frame, turn, rotation);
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
    if (frame.settings().turn.floorKicks > 0 &&
        rotation.arrival->pose.origin.y > piece.pose.origin.y) {
        ++piece.floorKicks;
    }
    movePiece(frame, *rotation.arrival,
              rotation.testsTried > 1 ? MoveKind::Kick : MoveKind::Rotation);
}

void turnPiece(FrameInPlay& frame) {
    for (const Turn turn : kTurns) {
        if (!frame.pressed.has(buttonFor(turn))) {
            continue;
        }
        frame.phase("Rotation");
        if (frame.rules.allows(turn)) {
            frame.state.spent.set(buttonFor(turn), frame.settings().turn.atSpawnOnce);
            tryTurn(frame, turn);
            return;
        }
        failTurn(frame,
                 [turn] { return fmt::format("the rules switch the {} off", describe(turn)); });
    }
}

}  // namespace minolab::blocks
