// The words in which either game tells the debugger what happened.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/colour.hpp"

namespace minolab {

/// A count of frames, or the moment after that many. Frame 0 is the start of a game.
using Frame = int;
using Score = std::int64_t;

/// Bit n stands for entry n of a game's list of `EventKind`s.
using EventMask = std::uint32_t;

struct EventKind {
    std::string_view label;
    Colour colour;
    bool marked = true;  ///< Worth a mark on the timeline.
};

/// A number that a breakpoint's condition can test.
template <class State>
struct Probe {
    std::string_view label;
    std::int64_t (*read)(const State&) = nullptr;
    bool isSymbol = false;  ///< Its value is one of the game's `symbols`.
};

/// One visible part of a state, in words. Comparing these shows how two games differ.
struct Fact {
    std::string label;
    std::string value;

    friend bool operator==(const Fact&, const Fact&) = default;
};

enum class StepKind { Phase, Passed, Failed, Note, Award };

/// One line of the tree that explains a frame. `Moment` is what the playfield shows for it.
template <class Moment>
struct TraceStep {
    StepKind kind = StepKind::Note;
    std::string text;
    Moment moment;
};

/// Each `Phase` step heads the steps that follow it.
template <class Moment>
using Trace = std::vector<TraceStep<Moment>>;

}  // namespace minolab
