#include "blocks/turn_trial.hpp"

#include "blocks/phases/frame.hpp"

namespace minolab::blocks {

const TurnTest* TurnTrial::taken() const {
    const auto found = std::ranges::find(tests, TestResult::Taken, &TurnTest::result);
    return found == tests.end() ? nullptr : &*found;
}

TurnTrial trialOfTurn(const Rules& rules, State state, Turn turn) {
    const ActivePiece& piece = *state.piece;
    const Orientation to = turned(piece.pose.orientation, turn);
    const RotationTry rotation =
        PieceMoves(rules, state).rotate(piece.pose, turn, piece.floorKicks);
    TurnTrial trial;
    for (const Kick& kick : rules.kicks(piece.id, piece.pose.orientation, turn)) {
        const Pose pose{piece.pose.origin + kick.offset, to};
        const bool tried = std::ssize(trial.tests) < rotation.testsTried &&
                           (rotation.skipped >> trial.tests.size() & 1U) == 0;
        trial.tests.push_back({pose,
                               findHits(state.board, rules.settings().board.ceiling,
                                        piece.body.shape(to), pose.origin),
                               tried ? TestResult::Blocked : TestResult::NotReached});
    }
    if (rotation.arrival) {
        trial.tests[rotation.testsTried - 1].result = TestResult::Taken;
    } else {
        Trace<Moment> trace;
        FrameInPlay frame{.rules = rules, .state = state, .trace = &trace};
        tryTurn(frame, turn);
        trial.verdict = trace.back().text;
    }
    return trial;
}

}  // namespace minolab::blocks
