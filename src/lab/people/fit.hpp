// Estimates a bot's traits from people's games, by turning each until its habits are theirs.
#pragma once

#include <cmath>

#include "lab/people/people.hpp"

namespace minolab::lab {

/// The mean of one figure in the games that were held out, and in bots' games.
struct Prediction {
    playtest::Metric metric = playtest::Metric::Duration;
    double people = 0;
    double fitted = 0;
    double usual = 0;  ///< The casual player's, as shipped.

    double error() const { return std::abs(fitted - people) / people; }
};

struct Fit {
    playtest::Subject player;
    int fittedGames = 0;
    int heldOutGames = 0;
    std::vector<Prediction> predictions;
};

/// It takes the variant and level that were played most, fits on every other game of it, and holds
/// out the rest. Throws `InputError` if there is too little play to go by.
Fit fitPlayer(const People& people, const playtest::Crew& crew = {});

}  // namespace minolab::lab
