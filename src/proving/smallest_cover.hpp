// The fewest solutions that together serve every queue that any of them serves.
#pragma once

#include "search/solutions/solutions.hpp"

namespace minolab::proving {

struct SmallestCover {
    std::vector<std::size_t> chosen;  ///< Places in the list, in order.
    /// False if the time ran out, or this build has no GLPK: there may be a smaller one.
    bool isProved = false;
};

SmallestCover findSmallestCover(const std::vector<search::DistinctSolution>& solutions,
                                double seconds, Progress& progress);

}  // namespace minolab::proving
