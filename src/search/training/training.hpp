// Improves a player's weights for one set-up, by an evolution strategy: each round plays pairs of
// games on the same pieces, with the weights nudged one way and the other, and follows the winners.
#pragma once

#include "search/playtest/batch.hpp"

namespace minolab::training {

inline constexpr int kMaxRounds = 100'000;
/// Games of this many pieces teach most for their time.
inline constexpr int kUsualPieces = 300;

struct Course {
    int rounds = 40;
    int gamesARound = 64;
    /// For each piece while it trains: far less than it plays with, so that games are many.
    int effort = 1000;
    /// How far a round may move the weights, from 1 down to small steps that polish.
    double boldness = 1;
    std::uint64_t firstSeed = 1'000'000'001;
};

/// What a game is worth to the player's aim: its score, its pieces, or a win and how soon.
double successOf(const playtest::Trial& trial, const playtest::GameRow& game);
/// The name of that figure, such as "Mean score".
std::string_view successLabel(const playtest::Trial& trial);

struct Graduate {
    bots::Profile player;  ///< As it came, but for its weights.
    int rounds = 0;        ///< Fewer than the course's if it was cancelled.
    /// The mean success on fresh seeds, at the course's effort. Absent if it was cancelled.
    struct Exam {
        double before = 0;
        double after = 0;
        double margin = 0;  ///< Half the 95% interval of the difference.
        int games = 0;
    };
    std::optional<Exam> exam;
};

/// What the training came to, in a sentence.
std::string describe(const Graduate& graduate, const playtest::Trial& trial);

/// Hears of each round: its number from 1, and the mean success of its games.
using RoundListener = std::function<void(int, double)>;

/// The result depends on the trial and the course alone, never on the threads.
/// Throws `InputError` for an outside bot.
Graduate train(playtest::Trial trial, const Course& course, const playtest::Crew& crew = {},
               const RoundListener& listener = {});

}  // namespace minolab::training
