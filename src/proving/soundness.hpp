// Whether a puzzle has just the solution that its author meant, and how to make it so.
#pragma once

#include "io/documents/content.hpp"
#include "search/solutions/solutions.hpp"

namespace minolab::proving {

/// What the badge of a level shows.
struct Soundness {
    std::int64_t solutions = 0;
    int fewestPieces = 0;
    std::int64_t solved = 0;  ///< Queues.
    std::int64_t queues = 0;
    std::optional<double> difficulty;  ///< In bits: see search/solutions/difficulty.hpp.
    std::string scope;
    std::string doubt;  ///< Why there may be more solutions; empty if there are none.
};

/// Such as "No solution", "Exactly one solution" or "At least 40 solutions".
std::string headlineOf(const Soundness& soundness);

/// For a level with a goal. Throws `InputError`.
Soundness assess(const io::BlocksDocument& level, const search::SolutionsOptions& options,
                 Progress& progress);

/// The pieces that the level's own solution places. Empty if it has none that wins.
search::Arrangement authorsSolutionOf(const io::BlocksDocument& level);

struct Repair {
    std::string change;  ///< Such as "Fill cell (3,2)" or "Drop I: queue TOS".
    blocks::Start start;
    /// What was meant, played from that start; or else the level's own, unchanged.
    std::optional<io::Solution<blocks::Game>> solution;
    bool turnsHoldOff = false;

    void applyTo(io::BlocksDocument& level) const;
};

/// What to try when no single change is enough.
inline constexpr const char* kAdviceWithoutRepairs =
    "Keep another solution instead, or narrow the level first: lower its piece limit, add a goal, "
    "or change the board where the solutions differ.";

/// Each change to the hold, one cell or one place of the queue that leaves only `meant`.
/// `onFound` hears of each as it is found. Returns whether every change was decided in the time.
bool findRepairs(const io::BlocksDocument& level, const search::Arrangement& meant, double seconds,
                 const std::function<void(Repair)>& onFound, Progress& progress);

}  // namespace minolab::proving
