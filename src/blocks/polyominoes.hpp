#pragma once

#include "blocks/shape.hpp"

namespace minolab::blocks {

inline constexpr int kMaxPolyominoCells = kMaxShapeSide;

/// Every connected shape of 1 to 6 cells. Turned copies count as one, and mirror images as two.
/// Each lies flat, heavy side down, in the middle of a square box that it can turn in.
std::vector<Drawing> polyominoes(int cells);

/// Whether the cells hang together by their edges.
bool isConnected(const Drawing& drawing);

}  // namespace minolab::blocks
