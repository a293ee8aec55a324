// Whether every level of a pack can be won, in either game.
#pragma once

#include "base/threads.hpp"
#include "io/documents/content.hpp"
#include "search/solver/solver.hpp"

namespace minolab::proving {

/// `SomeDeals`: the level has no seed, and some of its deals can be won but others not.
enum class Standing { Solved, Impossible, OutOfBudget, NoGoal, Invalid, SomeDeals };

/// "solved", "impossible", "out of budget", "no goal", "invalid" or "some deals".
std::string_view describe(Standing standing);

struct LevelCheck {
    Standing standing = Standing::OutOfBudget;
    std::string summary;
    std::vector<std::string> assumptions;
    /// Whether the level needed the solver's solution, as it had none that wins.
    bool isNewSolution = false;
};

struct PackCheck {
    std::vector<LevelCheck> levels;
    io::Pack solved;  ///< The pack, with the new solutions in it.

    int count(Standing standing) const;
    /// Whether every level is solved, or has no goal.
    bool passes() const;
};

/// A level's own solution is played first, and the solver runs only if that does not win. The
/// budget is for each level. Threads take a level each.
PackCheck checkPack(io::Pack pack, const search::SolveOptions& options, int threads,
                    Progress& progress);

}  // namespace minolab::proving
