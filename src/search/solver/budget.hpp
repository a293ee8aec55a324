#pragma once

#include <limits>

#include "base/stopwatch.hpp"
#include "search/solver/solver.hpp"

namespace minolab::search {

/// Counts the positions that the solver's searches look at, and tells them when to stop.
class Budget {
public:
    Budget(const SolveOptions& options, Progress& progress)
        : options_(options), progress_(progress) {}

    void spend(std::size_t positions) { spent_ += static_cast<std::int64_t>(positions); }
    /// From now on, at most this many more.
    void allowOnly(std::int64_t positions) { last_ = std::min(last_, spent_ + positions); }
    std::int64_t spent() const { return spent_; }
    double seconds() const { return stopwatch_.seconds(); }

    /// Also reports the progress.
    bool isUsedUp() const {
        double used = seconds() / options_.seconds;
        if (options_.positions > 0) {
            used = std::max(used,
                            static_cast<double>(spent_) / static_cast<double>(options_.positions));
        }
        progress_.report(std::min(used, 1.0));
        return used >= 1 || spent_ >= last_ || progress_.cancelled();
    }

private:
    SolveOptions options_;
    Progress& progress_;
    Stopwatch stopwatch_;
    std::int64_t spent_ = 0;
    std::int64_t last_ = std::numeric_limits<std::int64_t>::max();
};

}  // namespace minolab::search
