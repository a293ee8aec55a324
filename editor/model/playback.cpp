#include "model/playback.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "timeline/timeline.hpp"

namespace minolab::editor {

template <Playable G>
void Playback<G>::play() {
    if (session_.isEditingStart() || G::isOver(session_.state())) {
        session_.newGame();
    }
    framesDue_ = 0;
    session_.setMode(Mode::Playing);
}

template <Playable G>
void Playback<G>::pause() {
    session_.setMode(Mode::Paused);
}

template <Playable G>
void Playback<G>::playNewGame() {
    session_.newGame();
    session_.setMode(Mode::Playing);
}

template <Playable G>
void Playback<G>::watch(const std::string& label, Recording<G> recording, Frame from) {
    session_.watch(label, std::move(recording));
    session_.seek(from);
    pilot = nullptr;
    play();
}

template <Playable G>
Stop Playback<G>::advance(double seconds, const std::function<Input()>& takeInput) {
    // A stall, such as a dragged window, must not be made up for in a rush.
    constexpr double kLongestStep = 0.25;
    constexpr double kRoundingError = 1e-9;

    if (!session_.isPlaying()) {
        return Stop::None;
    }
    framesDue_ += std::min(seconds, kLongestStep) * speed * G::frameRate(*session_.stateRules());
    for (; framesDue_ >= 1 - kRoundingError; framesDue_ -= 1) {
        if (const Stop stop = playFrame(takeInput()); stop != Stop::None) {
            pause();

            return stop;
        }
    }
    return Stop::None;
}

template <Playable G>
Stop Playback<G>::playFrame(Input input) {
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
    spectator.follow(!replays && !pilot && session_.isPlaying() && speed >= 1);
    if (before && anyIsHit<G>(breakpoints, *before, timeline.state())) {
        return Stop::Breakpoint;
    }
    if (G::isOver(timeline.state())) {
        return Stop::GameOver;
    }
    return replays && timeline.atEnd() ? Stop::EndOfRecording : Stop::None;
}

template class Playback<blocks::Game>;
template class Playback<fruit::Game>;

}  // namespace minolab::editor
