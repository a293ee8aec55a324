#include "blocks/phases/frame.hpp"

namespace minolab::blocks {

void FrameInPlay::end(Ending ending) const {
    state.ending = ending;
    raise(Event::GameOver);
    note([&] { return fmt::format("The game ends: {}", whyItEnded(state)); });
}

void FrameInPlay::record(StepKind kind, std::string_view text) const {
    if (kind == StepKind::Phase && !trace->empty() && trace->back().kind == StepKind::Phase) {
        trace->pop_back();  // Nothing happened in it.
    }
    trace->push_back({kind, std::string(text), Moment{state}});
}

void FrameInPlay::recordTest(Pose pose, std::string_view text) const {
    std::vector<Hit> hits = findHits(state.board, settings().board.ceiling,
                                     state.piece->body.shape(pose.orientation), pose.origin);
    record(hits.empty() ? StepKind::Passed : StepKind::Failed,
           fmt::format("{}: {}", text, hits.empty() ? "free" : describe(hits.front())));
    trace->back().moment.tried = pose;
    trace->back().moment.hits = std::move(hits);
}

}  // namespace minolab::blocks
