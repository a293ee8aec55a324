// Rule sets and boards made at random, and the plain search that property tests compare with.
#pragma once

#include <set>

#include "base/random.hpp"
#include "blocks/rules.hpp"

namespace minolab::search::testing {

/// Up to three pieces of up to six cells, with any kicks, turns, width, height and ceiling.
blocks::Spec randomSpec(Random& random);
/// A ragged stack with caves in it, at most `mostRows` high.
blocks::Board randomBoard(Size size, int mostRows, Random& random);

using CellSets = std::multiset<std::vector<Point>>;

/// By a breadth-first search over the engine's moves. Each set is in reading order.
CellSets plainPlacements(const blocks::Rules& rules, const blocks::Board& board,
                         blocks::PieceId piece, blocks::Pose from);
blocks::Board afterLock(const blocks::Rules& rules, blocks::Board board,
                        const std::vector<Point>& cells);

}  // namespace minolab::search::testing
