// What the solver's two searches share.
#pragma once

#include "search/solver/budget.hpp"
#include "search/solver/performer.hpp"

namespace minolab::search {

class SpinSlots;

struct Attempt {
    const Puzzle& puzzle;
    const Performer& performer;
    const blocks::State& start;
    Budget& budget;
    const SpinSlots* slots = nullptr;  ///< They guide the beam.
};

/// Plays that win the real game when they are performed at this pace.
struct Win {
    std::vector<Play> plays;
    Pace pace;
    Presses inputs;
};

/// The searches' charge for performing one play, in positions of about the same cost.
inline constexpr std::size_t kCostOfPerforming = 100;

}  // namespace minolab::search
