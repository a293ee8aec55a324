// The Fruit Box branch of `solve`.
#pragma once

#include "cli/command.hpp"
#include "io/documents/content.hpp"
#include "search/fruit/solver.hpp"

namespace minolab::cli {

struct FruitSolveRequest {
    fruit::SolveOptions search;
    std::string levelFile;
    std::string replayFile;
    bool json = false;
};

/// Negative if there is no move, or a goal is not met.
Exit solveFruit(const io::FruitDocument& document, const FruitSolveRequest& request);

}  // namespace minolab::cli
