// The shapes of stack that give the spins a level asks for, worked out from the rules' own pieces
// and kicks, and how far a board is from one.
#pragma once

#include "base/progress.hpp"
#include "search/solver/puzzle.hpp"

namespace minolab::search {

/// Rows from the lowest of the piece that spins. Filling any other cell leaves the spin possible.
struct SpinSlot {
    struct Row {
        blocks::RowBits needed = 0;
        blocks::RowBits kept = 0;  ///< Where the piece passes. The top row's go on to the sky.
        bool clears = false;
    };

    blocks::PieceId piece = blocks::PieceId::None;
    std::vector<Row> rows;
};

class SpinSlots {
public:
    /// `puzzle` outlives it. If it is cancelled, it knows fewer slots.
    SpinSlots(const Puzzle& puzzle, const Progress& progress);

    /// Higher the nearer the state is to the next spin that the goals lack; 0 if they lack none.
    double promiseOf(const blocks::State& state) const;

private:
    const std::vector<SpinSlot>* slotsWanted(const blocks::State& state) const;

    const Puzzle& puzzle_;
    std::vector<SpinSlot> forSpinGoal_;
    std::vector<std::vector<SpinSlot>> forClearGoals_;
};

}  // namespace minolab::search
