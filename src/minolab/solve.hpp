// Searches. Link with minolab::search.
//
// `search::PlacementFinder` lists where a piece can come to rest. `search::solveLevel` finds the
// buttons that win a level, or shows that none do. Long work takes a `Progress`, which another
// thread may read and cancel.
#pragma once

#include "search/fruit/solver.hpp"
#include "search/placements/placements.hpp"
#include "search/solver/solver.hpp"
