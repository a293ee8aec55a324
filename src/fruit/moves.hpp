// Which rectangles add up to the target.
#pragma once

#include "fruit/grid.hpp"

namespace minolab::fruit {

/// One rectangle for each set of fruit that can be cleared: the smallest around them.
std::vector<Rect> legalMoves(const Grid& grid, int target);
/// The same, into a list whose memory is used again.
void findLegalMoves(const Grid& grid, int target, std::vector<Rect>& moves);

}  // namespace minolab::fruit
