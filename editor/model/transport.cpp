#include "model/transport.hpp"

#include <utility>

namespace minolab::editor {

template <Playable G>
void Transport<G>::play() {
    if (session_.isEditingStart() || G::isOver(session_.state())) {
        session_.newGame();
    }
    framesDue_ = 0;
    session_.setMode(Mode::Playing);
}

template <Playable G>
void Transport<G>::pause() {
    session_.setMode(Mode::Paused);
}

template <Playable G>
void Transport<G>::playNewGame() {
    session_.newGame();
    session_.setMode(Mode::Playing);
}

template <Playable G>
void Transport<G>::watch(const std::string& label, Recording<G> recording, Frame from) {
    session_.watch(label, std::move(recording));
    session_.seek(from);
    pilot = nullptr;
    play();
}

template <Playable G>
Stop Transport<G>::advance(double seconds, const std::function<Input()>& takeInput) {
    // A stall, such as a dragged window, must not be made up for in a rush.
    constexpr double kLongestStep = 0.25;
    constexpr double kRoundingError = 1e-9;
    hovered_ = std::exchange(nextHovered_, std::nullopt);
    if (!session_.isPlaying()) {
        return Stop::None;
    }
    framesDue_ += std::min(seconds, kLongestStep) * speed * G::frameRate(*session_.stateRules());
    for (; framesDue_ >= 1 - kRoundingError; framesDue_ -= 1) {
        if (const Stop stop = playFrame(takeInput()); stop != Stop::None) {
            pause();
            if (stop == Stop::Breakpoint) {
                chooseFailedTest();
            }
            return stop;
        }
    }
    return Stop::None;
}

template <Playable G>
Stop Transport<G>::playFrame(Input input) {
    const Timeline<G>& timeline = session_.timeline();
    if (input != Input{}) {
        pilot = nullptr;
    }
    const bool replays = !timeline.atEnd() && input == Input{} && !pilot;
    const std::optional<State> before =
        breakpoints.empty() ? std::nullopt : std::optional(timeline.state());
    if (replays) {
        session_.seek(timeline.frame() + 1);
    } else {
        session_.takeOver();
        session_.record(pilot ? pilot(timeline.rules(), timeline.state()) : input);
    }
    if (before && anyIsHit<G>(breakpoints, *before, timeline.state())) {
        return Stop::Breakpoint;
    }
    if (G::isOver(timeline.state())) {
        return Stop::GameOver;
    }
    return replays && timeline.atEnd() ? Stop::EndOfRecording : Stop::None;
}

template <Playable G>
void Transport<G>::seek(Frame frame) {
    pause();
    session_.seek(frame);
}

template <Playable G>
void Transport<G>::stepFrame(Direction direction, Input input) {
    pause();
    if (direction == Direction::Backward) {
        session_.seek(session_.timeline().frame() - 1);
    } else {
        playFrame(input);
    }
    chooseFailedTest();
}

template <Playable G>
void Transport<G>::stepToEvent(EventMask events, Direction direction) {
    const Timeline<G>& timeline = session_.timeline();
    const Frame end = direction == Direction::Forward ? timeline.lastFrame() : 0;
    seek(timeline.findEvent(events, timeline.frame(), direction).value_or(end));
    chooseFailedTest();
}

template <Playable G>
void Transport<G>::stepTest(Direction direction, Input input) {
    // Far enough to cross the quiet frames between two drops.
    constexpr int kFramesToSearch = 600;
    pause();
    const int step = static_cast<int>(direction);
    const std::optional<std::size_t> chosen = chosenStep();
    // With none chosen, the playfield shows the frame's end, which is after all its tests.
    const std::ptrdiff_t from = chosen ? static_cast<std::ptrdiff_t>(*chosen) : std::ssize(trace());
    if (chooseTestFrom(from + step, direction)) {
        return;
    }
    for (int i = 0; i < kFramesToSearch; ++i) {
        const Frame before = session_.timeline().frame();
        stepFrame(direction, input);
        if (session_.timeline().frame() == before ||
            chooseTestFrom(step > 0 ? 0 : std::ssize(trace()) - 1, direction)) {
            return;
        }
    }
}

template <Playable G>
bool Transport<G>::runToHit(Direction direction) {
    const std::optional<Frame> hit = findHit<G>(session_.timeline(), breakpoints, direction);
    if (hit) {
        seek(*hit);
        chooseFailedTest();
    }
    return hit.has_value();
}

template <Playable G>
const Trace<typename G::Moment>& Transport<G>::trace() {
    const Timeline<G>& timeline = session_.timeline();
    const TraceKey now{session_.gameNumber(), timeline.revision(), timeline.frame()};
    if (now != traced_) {
        traced_ = now;
        trace_ = timeline.trace(timeline.frame());
        chosen_ = hovered_ = std::nullopt;
    }
    return trace_;
}

template <Playable G>
std::optional<std::size_t> Transport<G>::chosenStep() {
    trace();
    return chosen_;
}

template <Playable G>
void Transport<G>::chooseStep(std::optional<std::size_t> step) {
    trace();
    chosen_ = step;
}

template <Playable G>
const TraceStep<typename G::Moment>* Transport<G>::shownStep() {
    if (session_.mode() != Mode::Paused) {
        return nullptr;
    }
    trace();
    const std::optional<std::size_t> shown = hovered_ ? hovered_ : chosen_;
    return shown && *shown < trace_.size() ? &trace_[*shown] : nullptr;
}

template <Playable G>
void Transport<G>::chooseFailedTest() {
    // A piece that rests or lands fails a test too, but that is no surprise to anyone.
    if ((G::events(session_.state()) & G::kRefusalEvents) == 0) {
        return;
    }
    const auto& steps = trace();
    const auto failed =
        std::ranges::find(steps, StepKind::Failed, &TraceStep<typename G::Moment>::kind);
    if (failed != steps.end()) {
        chosen_ = static_cast<std::size_t>(failed - steps.begin());
    }
}

template <Playable G>
bool Transport<G>::chooseTestFrom(std::ptrdiff_t index, Direction direction) {
    const auto& steps = trace();
    for (; index >= 0 && index < std::ssize(steps); index += static_cast<int>(direction)) {
        const StepKind kind = steps[static_cast<std::size_t>(index)].kind;
        if (kind == StepKind::Passed || kind == StepKind::Failed) {
            chosen_ = static_cast<std::size_t>(index);
            return true;
        }
    }
    return false;
}

template class Transport<blocks::Game>;
template class Transport<fruit::Game>;

}  // namespace minolab::editor
