// What `solve` was asked. Each kind of content has its own file.
#pragma once

#include "cli/output_file.hpp"
#include "cli/setup.hpp"
#include "search/solver/solver.hpp"

namespace minolab::cli {

struct SolveArguments {
    Setup setup;
    double seconds = 0;  ///< 0 for the game's own default.
    int nodes = 0;
    int threads = 0;
    int mostDrags = 0;  ///< 0 for the solver's default.
    search::Hands hands;
    OutputFile levelFile;
    OutputFile replayFile;
    bool json = false;

    search::SolveOptions forBlocks() const;
};

/// Negative unless it is solved.
Exit solveBlocks(io::BlocksDocument level, const SolveArguments& arguments);
/// Negative if there is no move, or a goal is not met.
Exit solveFruit(const io::FruitDocument& level, const SolveArguments& arguments);
/// Negative unless every level that has a goal is solved.
Exit solvePack(io::Pack pack, const SolveArguments& arguments);

}  // namespace minolab::cli
