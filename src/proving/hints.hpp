// A solution, a piece at a time.
#pragma once

#include <span>

#include "io/documents/content.hpp"
#include "search/solver/solver.hpp"

namespace minolab::proving {

struct Hint {
    blocks::PieceId piece = blocks::PieceId::None;
    std::vector<Point> cells;  ///< On the board as it is by then.
    bool holds = false;        ///< Whether hold is pressed first.
    bool spins = false;
    bool clears = false;
    std::array<blocks::RowBits, blocks::kMaxBoardHeight> rowsBefore{};
};

/// Of the level's own solution if that wins this deal, or else of the solver's. Empty if no win
/// is found.
std::vector<Hint> hintsFor(const io::BlocksDocument& level, Seed seed,
                           const search::SolveOptions& options, Progress& progress);

/// Those that can be shown on the board as it is: the next, up to the first that clears rows.
/// Empty if the game has left the solution.
std::span<const Hint> hintsAhead(std::span<const Hint> hints, const blocks::State& state);

}  // namespace minolab::proving
