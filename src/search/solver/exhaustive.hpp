// The search for puzzles: every way to play one piece, then two, and so on. The first win that it
// finds has the fewest pieces, and if it ends without one there is none.
#pragma once

#include <limits>
#include <unordered_set>

#include "search/solver/attempt.hpp"

namespace minolab::search {

class ExhaustiveSearch {
public:
    /// `attempt` outlives it.
    ExhaustiveSearch(const Attempt& attempt, const Pace& pace);

    /// Goes on for about `positions` more.
    std::optional<Win> resume(std::int64_t positions);

    /// Whether every way has been tried.
    bool isFinished() const { return finished_; }
    /// No win has this many pieces or fewer.
    int piecesRuledOut() const { return horizon_ - 1; }
    /// No win has fewer, even with time ignored.
    int fewestPossible() const { return std::min(horizon_, shortestUnplayed_); }
    /// Whether a win was given up because no buttons reach one of its placements in time.
    bool metUnreachableWin() const { return metUnreachableWin_; }
    /// Whether a win with time ignored was none when played: it was late, early or short of points.
    bool metFalseWin() const { return metFalseWin_; }

private:
    enum class Result { NoWin, Won, Paused, Backtrack };

    Result explore(const blocks::State& state);
    Result tryWin();

    const Attempt& attempt_;
    Pace pace_;
    std::optional<int> limit_;
    int horizon_ = 1;
    int shortestUnplayed_ = std::numeric_limits<int>::max();
    bool cutAtHorizon_ = false;
    bool finished_ = false;
    bool metUnreachableWin_ = false;
    bool metFalseWin_ = false;
    std::int64_t pauseAt_ = 0;
    std::vector<Play> line_;
    Presses wonBy_;
    std::size_t badPlay_ = 0;  ///< With `Result::Backtrack`, the play of the line to give up.
    std::unordered_set<Hash> lost_;
};

}  // namespace minolab::search
