#pragma once

#include "blocks/state.hpp"

namespace minolab::blocks {

bool hasGoals(const Settings& settings);
/// False for a game with no goals.
bool allGoalsMet(const Rules& rules, const State& state);

/// How far a game is toward one goal, or one limit.
struct Objective {
    std::string label;
    std::int64_t done = 0;
    std::int64_t needed = 1;
    bool isLimit = false;
};

std::vector<Objective> objectives(const Rules& rules, const State& state);

}  // namespace minolab::blocks
