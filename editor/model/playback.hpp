// Moves a session on by the clock.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/observation.hpp"
#include "blocks/game.hpp"
#include "fruit/game.hpp"
#include "model/play/spectator.hpp"
#include "model/session.hpp"
#include "timeline/breakpoint.hpp"
#include "timeline/game.hpp"
#include "timeline/recording.hpp"

namespace minolab::editor {

inline constexpr double kSlowestSpeed = 0.05;
inline constexpr double kFastestSpeed = 16;

/// Why a frame paused the game.
enum class Stop { None, Breakpoint, EndOfRecording, GameOver };

template <Playable G>
class Playback {
public:
    using Input = typename G::Input;
    using State = typename G::State;
    /// Plays in the user's place, until the user presses something. It does not throw.
    using Pilot = std::function<Input(const RulesPtr<G>&, const State&)>;

    explicit Playback(Session<G>& session) : spectator(session), session_(session) {}

    double speed = 1;
    std::vector<Breakpoint> breakpoints;
    Pilot pilot;
    Spectator<G> spectator;

    /// After the end of a game, or from editing the start, it begins a new one.
    void play();
    void pause();
    void togglePlay() { session_.isPlaying() ? pause() : play(); }
    void playNewGame();
    /// Plays a finished recording, such as a solver's answer, as one step of undo.
    void watch(const std::string& label, Recording<G> recording, Frame from = 0);

    /// Plays the frames that fall in that much wall time, asking `takeInput` for each.
    Stop advance(double seconds, const std::function<Input()>& takeInput);
    /// A recorded future is replayed until there is some input, which takes over.
    Stop playFrame(Input input);

private:
    Session<G>& session_;

    double framesDue_ = 0;
};

using BlocksPlayback = Playback<blocks::Game>;
using FruitPlayback = Playback<fruit::Game>;

}  // namespace minolab::editor
