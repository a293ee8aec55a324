#pragma once

#include "conform/suite/scenarios.hpp"

namespace minolab::conform {

/// Something that a suite should show at least once.
struct Sight {
    std::string name;           ///< "kick 4 of 0→R (table I)", "ending: the time ran out"
    std::string whyNever;       ///< Set if the rules themselves rule it out.
    std::vector<KickAim> aims;  ///< For a rotation: each piece that could show it.
};

/// Each kick test, each piece's rotations, each award and each ending that the rules have.
std::vector<Sight> sightsOf(const blocks::Rules& rules);
/// The names of those that a frame shows. `before` is the piece that it began with.
std::vector<std::string> sightsIn(const blocks::Rules& rules,
                                  const std::optional<blocks::ActivePiece>& before,
                                  const blocks::State& state);

}  // namespace minolab::conform
