// Finds a way to win a level of the block game, or shows that there is none.
#pragma once

#include "base/progress.hpp"
#include "search/placements/presses.hpp"

namespace minolab::search {

struct SolveOptions {
    double seconds = 10;
    /// A budget that gives the same answer on every machine; 0 for none.
    std::int64_t positions = 0;
    Hands hands;
    /// The positions to spend on looking for a shorter win, once there is one.
    std::int64_t shortening = 300'000;
};

enum class Verdict { Solved, Impossible, OutOfBudget };

/// "solved", "impossible" or "out of budget".
std::string_view describe(Verdict verdict);

struct Solution {
    Verdict verdict = Verdict::OutOfBudget;
    /// One sentence, such as "No way to play the 3 pieces meets the goals."
    std::string summary;
    /// What `Verdict::Impossible` rests on, a sentence each.
    std::vector<std::string> assumptions;
    /// With `Verdict::Solved`: buttons for each frame from `begin`, up to the one that wins.
    Presses inputs;
    int pieces = 0;
    std::int64_t positions = 0;
    double seconds = 0;
    /// With `Verdict::Solved`: no win has fewer pieces. If it is `pieces`, this is a shortest.
    int fewestPossible = 0;
};

/// Whether a game under these rules can end in a win at all.
bool hasWayToWin(const blocks::Rules& rules);
/// The same, but it may have to compile a script.
bool hasWayToWin(const blocks::Settings& settings);

/// The solver knows every piece that `seed` will deal. Cancelling gives `Verdict::OutOfBudget`.
/// Throws `InputError` unless `hasWayToWin`.
Solution solveLevel(const blocks::Rules& rules, const blocks::Start& start, Seed seed,
                    const SolveOptions& options, Progress& progress);

}  // namespace minolab::search
