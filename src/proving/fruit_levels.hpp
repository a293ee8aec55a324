// Turns the drags that the Fruit Box solver or generator finds into games and levels.
#pragma once

#include "io/documents/content.hpp"
#include "search/fruit/solver.hpp"

namespace minolab::proving {

using FruitRecording = Recording<fruit::Game>;

/// The game, and after its last frame the drags, at a pace fit to watch.
FruitRecording withDrags(FruitRecording game, const std::vector<Rect>& drags);

/// The level with the board of `game`, which is of that level, and with its inputs as the
/// solution. Unless they meet a goal of the level's, their score becomes the goal.
io::FruitDocument withSolution(io::FruitDocument level, const FruitRecording& game);

struct ClearableLevel {
    io::FruitDocument level;  ///< Its solution is the proof, and its goal the proof's score.
    std::vector<Rect> proof;
};

/// New digits for the level's board, whose gaps stay. Throws `InputError`.
ClearableLevel dealClearable(io::FruitDocument level, Seed seed);

/// One sentence on what the solver's answer shows.
std::string verdictOn(const fruit::Rules& rules, const fruit::Solution& solution);

}  // namespace minolab::proving
