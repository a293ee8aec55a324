// The buttons that bring a piece to a placement in time, tried on the real `tick`.
#pragma once

#include "base/progress.hpp"
#include "blocks/state.hpp"

namespace minolab::search {

/// How fast the hands are.
struct Hands {
    /// Frames from one press of a button to the next press of the same one. At least 2.
    int tapFrames = 2;
};

/// A place to lock the piece. Any orientation that covers the same cells will do.
struct Target {
    blocks::Pose pose;
    std::optional<blocks::Spin> spin;  ///< What the lock must count as; absent if it is all one.
};

using Presses = std::vector<blocks::Input>;

/// One input for each frame from `state`, which has a piece, up to the frame in which that piece
/// locks on the target. Nothing if gravity, auto-repeat or the lock delay rule out every way tried:
/// the shortest route first, and then a search over taps, held buttons and waiting.
std::optional<Presses> findPresses(const blocks::Rules& rules, const blocks::State& state,
                                   const Target& target, Hands hands = {});

struct PressesFound {
    std::optional<Presses> presses;
    bool gaveUp = false;  ///< It was cancelled or grew too long, so there may be a way after all.
};

PressesFound findPresses(const blocks::Rules& rules, const blocks::State& state,
                         const Target& target, Hands hands, const Progress& progress);

/// For each of `placements`, whether that same search can lock the piece there.
std::vector<bool> reachableInTime(const blocks::Rules& rules, const blocks::State& state,
                                  std::span<const blocks::Pose> placements, Hands hands = {});

}  // namespace minolab::search
