// Moves a session through time: by the clock, by steps, or to a breakpoint.
#pragma once

#include "model/session.hpp"
#include "timeline/breakpoint.hpp"

namespace minolab::editor {

inline constexpr double kSlowestSpeed = 0.05;
inline constexpr double kFastestSpeed = 16;

/// Why `advance` paused the game.
enum class Stop { None, Breakpoint, EndOfRecording, GameOver };

template <Playable G>
class Transport {
public:
    using Input = typename G::Input;
    using State = typename G::State;
    /// Plays in the user's place, until the user presses something.
    using Pilot = std::function<Input(const RulesPtr<G>&, const State&)>;

    explicit Transport(Session<G>& session) : session_(session) {}

    double speed = 1;
    std::vector<Breakpoint> breakpoints;
    Pilot pilot;

    /// After the end of a game, or from editing the start, it begins a new one.
    void play();
    void pause();
    void togglePlay() { session_.isPlaying() ? pause() : play(); }
    void playNewGame();
    /// Plays a finished recording, such as a solver's answer, as one step of undo.
    void watch(const std::string& label, Recording<G> recording, Frame from = 0);

    /// Plays the frames that fall in that much wall time, asking `takeInput` for each. A recorded
    /// future is replayed until there is some input, which takes over.
    Stop advance(double seconds, const std::function<Input()>& takeInput);

    // All of these pause.

    void seek(Frame frame);
    /// Forward with no input, it follows the recorded future if there is one.
    void stepFrame(Direction direction, Input input = {});
    /// To the nearest frame with any of these events, or else to that end of the recording.
    void stepToEvent(EventMask events, Direction direction);
    /// Through the collision tests of this frame, then into the next frame.
    void stepTest(Direction direction, Input input = {});
    /// False if there is no hit on that side of the cursor.
    bool runToHit(Direction direction);

    /// Explains the frame at the cursor.
    const Trace<typename G::Moment>& trace();
    /// The step of that trace which is chosen. Unless one was picked it is none, or the first
    /// failed test after a step or a stop.
    std::optional<std::size_t> chosenStep();
    void chooseStep(std::optional<std::size_t> step);
    /// Shows a step in place of the chosen one, until the next call of `advance`.
    void hoverStep(std::size_t step) { nextHovered_ = step; }
    /// What the playfield should show in place of the state; null for nothing.
    const TraceStep<typename G::Moment>* shownStep();

private:
    struct TraceKey {
        int game = -1;
        int revision = 0;
        Frame frame = 0;
        bool operator==(const TraceKey&) const = default;
    };

    Stop playFrame(Input input);
    void chooseFailedTest();
    bool chooseTestFrom(std::ptrdiff_t index, Direction direction);

    Session<G>& session_;
    double framesDue_ = 0;
    TraceKey traced_;
    Trace<typename G::Moment> trace_;
    std::optional<std::size_t> chosen_;
    std::optional<std::size_t> hovered_;
    std::optional<std::size_t> nextHovered_;
};

}  // namespace minolab::editor
