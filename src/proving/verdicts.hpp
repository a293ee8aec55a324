// What can be said of one level: whether its solution is good, and which of its deals can be won.
#pragma once

#include "proving/pack_check.hpp"

namespace minolab::proving {

struct SolutionCheck {
    bool wins = false;
    Frame frame = 0;  ///< Where it won or went wrong.
    std::string message;
};

/// A piece that a bot placed at once counts only if buttons could have taken it there in time.
/// Throws `InputError` if the level is not valid.
SolutionCheck checkSolution(const io::BlocksDocument& level);
SolutionCheck checkSolution(const io::FruitDocument& level);

/// Of the queues of a level's pattern, with time ignored.
struct DealShare {
    std::int64_t solved = 0;
    std::int64_t queues = 0;
    bool isExact = false;  ///< Otherwise `solved` is only the least.
};

struct LevelVerdict {
    Standing standing = Standing::OutOfBudget;
    /// Its summary speaks of the level, and says which deals were tried. The rest is for `seed`.
    search::Solution solution;
    Seed seed{};
    std::optional<DealShare> share;

    bool hasWin() const { return solution.verdict == search::Verdict::Solved; }
};

/// A level with a seed has one deal. One without is tried with `firstSeed`, and then with others.
/// With `knownWin`, that seed is taken to be won already. Throws `InputError`.
LevelVerdict judgeLevel(const io::BlocksDocument& level, Seed firstSeed,
                        const search::SolveOptions& options, Progress& progress,
                        std::optional<search::Solution> knownWin = {});

}  // namespace minolab::proving
