#pragma once

#include "blocks/state.hpp"

namespace minolab::blocks {

bool hasGoals(const Settings& settings);
/// False for a game with no goals.
bool allGoalsMet(const Rules& rules, const State& state);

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
