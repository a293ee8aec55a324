#include "model/debugger.hpp"

#include <algorithm>
#include <utility>

#include "timeline/breakpoint.hpp"

namespace minolab::editor {

template <Playable G>
void Debugger<G>::seek(Frame frame) {
    playback_.pause();
    session_.seek(frame);
}

template <Playable G>
void Debugger<G>::stepFrame(Direction direction, Input input) {
    playback_.pause();
    if (direction == Direction::Backward) {
        session_.seek(session_.timeline().frame() - 1);
    } else {
        playback_.playFrame(input);
    }
    chooseFailedTest();
}

template <Playable G>
void Debugger<G>::stepToEvent(EventMask events, Direction direction) {
    const Timeline<G>& timeline = session_.timeline();
    const Frame end = direction == Direction::Forward ? timeline.lastFrame() : 0;
    seek(timeline.findEvent(events, timeline.frame(), direction).value_or(end));
    chooseFailedTest();
}

template <Playable G>
void Debugger<G>::stepTest(Direction direction, Input input) {
    // Far enough to cross the quiet frames between two drops.
    constexpr int kFramesToSearch = 600;
    playback_.pause();
    update();
    const int step = static_cast<int>(direction);
    // With none chosen, the playfield shows the frame's end, which is after all its tests.
    const std::ptrdiff_t from =
        chosen_ ? static_cast<std::ptrdiff_t>(*chosen_) : std::ssize(trace_);
    if (chooseTestFrom(from + step, direction)) {
        return;
    }
    for (int i = 0; i < kFramesToSearch; ++i) {
        const Frame before = session_.timeline().frame();
        stepFrame(direction, input);
        if (session_.timeline().frame() == before ||
            chooseTestFrom(step > 0 ? 0 : std::ssize(trace_) - 1, direction)) {
            return;
        }
    }
}

template <Playable G>
bool Debugger<G>::runToHit(Direction direction) {
    const std::optional<Frame> hit =
        findHit<G>(session_.timeline(), playback_.breakpoints, direction);
    if (hit) {
        seek(*hit);
        chooseFailedTest();
    }
    return hit.has_value();
}

template <Playable G>
void Debugger<G>::update() {
    const std::optional<Position> now =
        session_.isPlaying() ? std::nullopt : std::optional(session_.position());
    if (std::exchange(traced_, now) != now) {
        trace_ = session_.timeline().trace(now ? now->frame : 0);
        chosen_ = hovered_ = std::nullopt;
    }
}

template <Playable G>
void Debugger<G>::chooseStep(std::optional<std::size_t> step) {
    update();
    chosen_ = step;
}

template <Playable G>
const TraceStep<typename G::Moment>* Debugger<G>::shownStep() const {
    const std::optional<std::size_t> shown = hovered_ ? hovered_ : chosen_;
    return session_.mode() == Mode::Paused && shown && *shown < trace_.size() ? &trace_[*shown]
                                                                              : nullptr;
}

template <Playable G>
void Debugger<G>::chooseFailedTest() {
    update();
    // A piece that rests or lands fails a test too, but that is no surprise to anyone.
    if ((G::events(session_.state()) & G::kRefusalEvents) == 0) {
        return;
    }
    const auto failed =
        std::ranges::find(trace_, StepKind::Failed, &TraceStep<typename G::Moment>::kind);
    if (failed != trace_.end()) {
        chosen_ = static_cast<std::size_t>(failed - trace_.begin());
    }
}

template <Playable G>
bool Debugger<G>::chooseTestFrom(std::ptrdiff_t index, Direction direction) {
    for (; index >= 0 && index < std::ssize(trace_); index += static_cast<int>(direction)) {
        const StepKind kind = trace_[static_cast<std::size_t>(index)].kind;
        if (kind == StepKind::Passed || kind == StepKind::Failed) {
            chosen_ = static_cast<std::size_t>(index);
            return true;
        }
    }
    return false;
}

template class Debugger<blocks::Game>;
template class Debugger<fruit::Game>;

}  // namespace minolab::editor
