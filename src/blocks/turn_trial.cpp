#include "blocks/turn_trial.hpp"

#include "blocks/phases/frame.hpp"

namespace minolab::blocks {

const TurnTest* TurnTrial::taken() const {
    const auto found = std::ranges::find(tests, TestResult::Taken, &TurnTest::result);
    return found == tests.end() ? nullptr : &*found;
}

TurnTrial trialOfTurn(const Rules& rules, State state, Turn turn) {
    const ActivePiece piece = *state.piece;
    const Orientation to = turned(piece.pose.orientation, turn);
    TurnTrial trial;
    for (const Kick& kick : rules.kicks(piece.id, piece.pose.orientation, turn)) {
        const Pose pose{piece.pose.origin + kick.offset, to};
        trial.tests.push_back({pose, findHits(state.board, rules.settings().board.ceiling,
                                              piece.body.shape(to), pose.origin)});
    }
    Trace<Moment> trace;
    FrameInPlay frame{.rules = rules, .state = state, .trace = &trace};
    tryTurn(frame, turn);
    auto test = trial.tests.begin();
    for (const TraceStep<Moment>& step : trace) {
        if (step.moment.tried) {
            test++->result =
                step.kind == StepKind::Passed ? TestResult::Taken : TestResult::Blocked;
        }
    }
    trial.verdict = trial.taken() == nullptr ? trace.back().text : "";
    return trial;
}

}  // namespace minolab::blocks
