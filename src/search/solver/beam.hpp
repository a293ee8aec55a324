// The search for long levels: it follows only the most promising games, each through `tick`, so
// garbage and the clock act on them. It can find a win, and proves nothing if it does not.
#pragma once

#include "search/solver/attempt.hpp"
#include "search/solver/promise.hpp"

namespace minolab::search {

struct BeamShape {
    std::size_t width = 1;  ///< Games kept after each piece.
    int pieces = 0;         ///< Where it gives up.
    Style style = Style::Tidy;
};

std::optional<Win> searchBeam(const Attempt& attempt, BeamShape shape, const Pace& pace);

}  // namespace minolab::search
