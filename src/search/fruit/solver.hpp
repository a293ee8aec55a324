// Looks for the drags that score the most from a position of Fruit Box.
#pragma once

#include "base/progress.hpp"
#include "base/threads.hpp"
#include "fruit/rules.hpp"
#include "fruit/state.hpp"

namespace minolab::fruit {

inline constexpr int kLongestSolution = 10'000;

struct SolveOptions {
    double seconds = 1;
    /// Above 0, the budget in place of `seconds`. The answer is then the same on every run, with
    /// any number of threads. A node is one drag tried.
    std::int64_t nodes = 0;
    int threads = kAllCores;
    Seed seed{};
    /// The default is enough for any board that does not refill. The clock allows one drag a frame.
    int mostMoves = kMaxCells;
};

struct Solution {
    std::vector<Rect> moves;
    Score score = 0;  ///< The game's score after the last move.
    int fruitLeft = 0;
    bool won = false;
    bool provenBest = false;  ///< No other drags score more, within `moveLimit`; or, where the goal
                              ///< is to clear the board, clear more.
    std::optional<int> moveLimit;  ///< `mostMoves`, if the rules might allow more.
    std::int64_t nodes = 0;
    double seconds = 0;
};

/// Stops early once the goal is met or the best is proven. If cancelled, returns the best so far.
/// The solver sees the refills to come, since they follow from the state.
Solution solve(const Rules& rules, const State& state, const SolveOptions& options,
               Progress& progress);

/// The moves as the input of each frame after `state`: one every `framesApart` frames, or closer
/// if the clock needs that.
std::vector<Input> paceMoves(const Rules& rules, const State& state, const std::vector<Rect>& moves,
                             Frame framesApart);

}  // namespace minolab::fruit
