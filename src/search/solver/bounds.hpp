// Counting arguments that rule a win out. None of them holds while garbage rises.
#pragma once

#include "search/solver/puzzle.hpp"

namespace minolab::search {

/// How many pieces a game from `start` can lock. Nothing if there is no limit.
std::optional<int> pieceLimit(const blocks::Rules& rules, const blocks::State& start);

/// Whether the goals still need a spin.
bool lacksSpin(const blocks::Rules& rules, const blocks::State& state);

/// False only if `pieces` more pieces cannot meet the goals.
bool mayWinWithin(const Puzzle& puzzle, const blocks::State& state, int pieces);
/// The same, whichever pieces come.
bool mayWinWithAnyPieces(const Puzzle& puzzle, const blocks::State& state, int pieces);

/// The part of `mayWinWithAnyPieces` that can be asked of a placement before it is made, which
/// spares most of them the engine.
class PlacementSieve {
public:
    /// `pieces` includes the one to place.
    PlacementSieve(const Puzzle& puzzle, const blocks::State& state, int pieces);

    bool passes(const blocks::Shape& shape, Point origin) const;

private:
    /// The cells that a placement must put in the rows that are nearest to full, and in marked
    /// ones.
    std::int64_t dueToLines_ = 0;
    std::int64_t dueToMarks_ = 0;
    blocks::RowSet marked_ = 0;
    /// For each row, the cells that it takes before it is among the nearest to full.
    std::array<std::uint8_t, blocks::kMaxBoardHeight> lag_{};
};

/// A sentence that says why the rules alone forbid the goals, if they do, garbage or not.
std::optional<std::string> findContradiction(const blocks::Rules& rules,
                                             const blocks::State& start);

/// The empty cells in these rows.
int gapsIn(const blocks::Board& board, blocks::RowSet rows);

}  // namespace minolab::search
