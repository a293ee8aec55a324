// People's games with the same statistics as a bot's, and beside them.
#pragma once

#include "lab/people/fit.hpp"
#include "lab/report/exports.hpp"

namespace minolab::lab {

/// The bot that plays the same rules as the people did.
struct ReferenceBot {
    Conditions conditions;
    int games = 0;  ///< 0 for the usual number.
    playtest::Crew crew;
    std::optional<playtest::Metric> metric;  ///< To plot; absent for the usual one.
};

Table passedOverTable(const People& people);

/// `people` has a game at least. `fit` may be null.
Answer answerOn(const People& people, const ReferenceBot& referenceBot, const Fit* fit = nullptr);

}  // namespace minolab::lab
