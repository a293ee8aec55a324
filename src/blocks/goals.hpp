#pragma once

#include "blocks/state.hpp"

namespace minolab::blocks {

bool hasGoals(const Settings& settings);
/// False for a game with no goals.
bool allGoalsMet(const Rules& rules, const State& state);

/// Counts the lock that has just happened. Returns the limit that it broke, if any.
Ending countTowardGoals(const Rules& rules, State& state);
/// How many more the entry of `goal.clears` at this place needs.
int clearsLeft(const Rules& rules, const State& state, std::size_t place);

/// How a board differs from `goal.shape`.
struct ShapeFaults {
    int missing = 0;  ///< Cells that are still to fill.
    int wrong = 0;    ///< Cells that should be empty, or of another piece.
};

ShapeFaults compareWithShape(const Rules& rules, const Board& board);

/// Such as "Clear 2 lines and make a full spin, within 3 pieces"; empty with no goals or limits.
std::string describeGoals(const Settings& settings);

/// How far a game is toward one goal, or one limit.
struct Objective {
    std::string label;
    std::int64_t done = 0;
    std::int64_t needed = 1;
    bool isLimit = false;
};

std::vector<Objective> objectives(const Rules& rules, const State& state);

}  // namespace minolab::blocks
