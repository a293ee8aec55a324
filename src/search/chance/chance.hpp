// The share of a pattern's queues that have a perfect clear.
#pragma once

#include "base/progress.hpp"
#include "base/threads.hpp"
#include "blocks/pattern.hpp"

namespace minolab::search {

inline constexpr std::int64_t kMostChanceQueues = 20'000'000;

struct ChanceOptions {
    int lines = 4;  ///< The bottom rows to clear. Every piece stays inside those that remain.
    /// It starts empty, and the held piece may be played after the queue runs out.
    bool hold = true;
    int threads = kAllCores;
};

struct Chance {
    std::int64_t queues = 0;
    /// The queues with no perfect clear, in order, each as its index for `Pattern::queueAt`.
    std::vector<std::uint32_t> failing;
    /// Why every queue fails, if counting cells shows that.
    std::string note;

    std::int64_t solved() const { return queues - std::ssize(failing); }
    double percent() const {
        return 100.0 * static_cast<double>(solved()) / static_cast<double>(queues);
    }
};

/// Throws `InputError` for more lines than the board has, and for a pattern with no queue or with
/// more than `kMostChanceQueues`.
void checkChanceQuestion(const blocks::Rules& rules, const blocks::Pattern& pattern, int lines);

/// Checks the question first. Time is ignored, as in `PlacementFinder`. Nothing if it is cancelled.
std::optional<Chance> perfectClearChance(const blocks::Rules& rules, const blocks::Board& board,
                                         const blocks::Pattern& pattern,
                                         const ChanceOptions& options, Progress& progress);

/// The start's queues, each after the held piece if there is one: with hold, that plays the same.
blocks::Pattern patternOf(const blocks::Rules& rules, const blocks::Start& start);

/// The fewest rows that hold the whole stack and that whole pieces can fill, or else the stack's.
int fewestLinesToClear(const blocks::Rules& rules, const blocks::Board& board);

}  // namespace minolab::search
