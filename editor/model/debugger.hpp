// Steps through a session's game, and explains the frame at the cursor.
#pragma once

#include <optional>

#include "base/observation.hpp"
#include "blocks/game.hpp"
#include "fruit/game.hpp"
#include "model/playback.hpp"
#include "model/session.hpp"
#include "timeline/game.hpp"
#include "timeline/timeline.hpp"

namespace minolab::editor {

template <Playable G>
class Debugger {
public:
    using Input = typename G::Input;

    Debugger(Session<G>& session, Playback<G>& playback) : session_(session), playback_(playback) {}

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

    /// Traces the frame at the cursor, if that has changed. Call it before drawing.
    void update();
    /// Empty during play.
    const Trace<typename G::Moment>& trace() const { return trace_; }
    /// The step of that trace which is chosen. Unless one was picked it is none, or the first
    /// failed test after a step or a stop.
    std::optional<std::size_t> chosenStep() const { return chosen_; }
    void chooseStep(std::optional<std::size_t> step);
    void chooseFailedTest();
    /// The step under the pointer, which is shown in place of the chosen one.
    std::optional<std::size_t> hoveredStep() const { return hovered_; }
    void hoverStep(std::optional<std::size_t> step) { hovered_ = step; }
    /// What the playfield should show in place of the state; null for nothing.
    const TraceStep<typename G::Moment>* shownStep() const;

private:
    bool chooseTestFrom(std::ptrdiff_t index, Direction direction);

    Session<G>& session_;
    Playback<G>& playback_;
    std::optional<Position> traced_;
    Trace<typename G::Moment> trace_;
    std::optional<std::size_t> chosen_;
    std::optional<std::size_t> hovered_;
};

using BlocksDebugger = Debugger<blocks::Game>;
using FruitDebugger = Debugger<fruit::Game>;

}  // namespace minolab::editor
