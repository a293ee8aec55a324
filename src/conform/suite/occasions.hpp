// The things that happen in a frame, at which a game must update or keep what it remembers.
#pragma once

#include <vector>

#include "blocks/state.hpp"

namespace minolab::conform {

/// One frame of a game.
struct Passage {
    const blocks::Rules& rules;
    const blocks::State& before;
    const blocks::State& after;
};

/// The part of a game that an occasion bears on.
enum class Concern : std::uint8_t { Piece, Steering, Chains };

struct Occasion {
    std::string_view name;  ///< "a refused hold"
    std::vector<Concern> concerns;
    bool (*happensIn)(const Passage&) = nullptr;
};

const std::vector<Occasion>& occasions();

}  // namespace minolab::conform
