// What a turn would do, for an editor of kicks to show.
#pragma once

#include "blocks/tick.hpp"

namespace minolab::blocks {

enum class TestResult { Blocked, Taken, NotReached };

struct TurnTest {
    Pose pose;
    std::vector<Hit> hits;
    TestResult result = TestResult::NotReached;
};

struct TurnTrial {
    std::vector<TurnTest> tests;  ///< One for each kick of the turn.
    std::string verdict;          ///< The engine's own words, if the turn fails.

    /// Null if the turn fails.
    const TurnTest* taken() const;
};

/// Turns the active piece as play would, even if the rules switch that kind of turn off.
TurnTrial trialOfTurn(const Rules& rules, State state, Turn turn);

}  // namespace minolab::blocks
