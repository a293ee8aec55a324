// Every distinct solution of a question, and the queues that each serves.
#pragma once

#include <functional>
#include <limits>

#include "base/threads.hpp"
#include "search/solutions/question.hpp"

namespace minolab::search {

/// Two solutions are the same if they place the same pieces on the same cells.
struct DistinctSolution {
    Arrangement pieces;
    QueueSet queues;  ///< At least one.
};

struct SolutionsOptions {
    double seconds = std::numeric_limits<double>::infinity();
    /// A budget that gives the same answer on every machine; 0 for none. Tilings are not counted.
    std::int64_t positions = 0;
    /// It stops once it has found this many.
    std::int64_t most = std::numeric_limits<std::int64_t>::max();
    int threads = kAllCores;
    /// Hears of each that is listed as it is found, on any thread but one at a time.
    std::function<void(const DistinctSolution&)> onFound;
};

struct Solutions {
    std::int64_t count = 0;
    /// Fewest pieces first, and then most queues. If memory runs short it has fewer than `count`.
    std::vector<DistinctSolution> list;
    QueueSet solved;
    /// Why there may be others, as in "the time ran out". Empty if these are all.
    std::string doubt;

    bool isComplete() const { return doubt.empty(); }
};

/// Time plays no part. Under a level's goals, a solution with pieces to spare is left out if
/// smaller ones within it serve all its queues.
Solutions findSolutions(const Question& question, const SolutionsOptions& options,
                        Progress& progress);

/// Whether some queue meets the level's goals with exactly these pieces.
bool isSolution(const Question& question, const Arrangement& pieces);

struct Winnable {
    QueueSet solved;
    /// Why some of the other queues may win too. Empty if none does.
    std::string doubt;
};

/// The queues that have any solution, which is quicker to find than the solutions.
Winnable findWinnable(const Question& question, const SolutionsOptions& options,
                      Progress& progress);

/// The queues that can build these pieces on the board. Nothing has to clear.
QueueSet queuesThatBuild(const blocks::Rules& rules, const blocks::Board& board,
                         const Arrangement& pieces, const Queues& queues, Drop drop,
                         const Progress& progress);

}  // namespace minolab::search
