// How a game of Fruit Box begins and advances. A frame's phases, in order: the drag is judged,
// its fruit clear, the rest fall, new fruit refill, and the endings are checked.
#pragma once

#include "fruit/rules.hpp"
#include "fruit/state.hpp"

namespace minolab::fruit {

/// A full board from the rules' digits and weights.
Grid dealBoard(const Rules& rules, Seed seed);
State begin(const Rules& rules, const Start& start, Seed seed);
void tick(const Rules& rules, State& state, Input input);

/// Removes the fruit in `area`, then lets fruit fall and refill as the rules say.
void clearArea(const Rules& rules, Grid& grid, Random& random, Rect area);
/// Drops every fruit as far as it can go.
void settle(Grid& grid);

/// Moves a game under way to edited rules of the same board size.
void adopt(const Rules& rules, State& state);
/// A cell off the board is ignored.
void apply(const Rules& rules, State& state, const Change& change);

/// Nothing if the game has no time limit.
std::optional<Frame> framesLeft(const Rules& rules, const State& state);
/// Nothing if the game has no limit on drags.
std::optional<int> dragsLeft(const Rules& rules, const State& state);

/// Such as "Clear the board, within 12 drags".
std::string describeGoals(const Settings& settings);

}  // namespace minolab::fruit
