// Boards that can be cleared to the last fruit.
#pragma once

#include "fruit/rules.hpp"

namespace minolab::fruit {

struct ClearableBoard {
    Grid board;
    std::vector<Rect> proof;  ///< Played in order, these leave nothing.
};

/// Deals the rules' digits into the cells where `shape` has fruit; its gaps stay gaps.
/// Throws InputError if the rules allow no such board, or none is found.
ClearableBoard generateClearable(const Rules& rules, const Grid& shape, Seed seed);
/// A full board.
ClearableBoard generateClearable(const Rules& rules, Seed seed);

}  // namespace minolab::fruit
