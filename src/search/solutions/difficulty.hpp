// How hard a level is to win by guessing.
#pragma once

#include "search/solutions/solutions.hpp"

namespace minolab::search {

inline constexpr const char* kDifficultyMethod =
    "A guesser picks evenly among the placements, with and without hold, that counting cells does "
    "not rule out. At a difficulty of d bits, one attempt in 2^d plays one of the solutions. For a "
    "pattern it is the mean over up to 4 of the queues that can be won.";

/// In bits, for a question about the level's goals. Nothing if there is no solution, or if it is
/// cancelled.
std::optional<double> difficultyOf(const Question& question,
                                   const std::vector<DistinctSolution>& solutions,
                                   const Progress& progress);

}  // namespace minolab::search
