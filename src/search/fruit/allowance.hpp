// One search's share of the solver's budget.
#pragma once

#include <cstdint>
#include <functional>
#include <utility>

#include "base/stopwatch.hpp"

namespace minolab::fruit {

class Allowance {
public:
    /// Is told the fraction used, now and then, and answers whether the search should go on.
    using Watcher = std::function<bool(double)>;

    /// `nodes` is the limit if it is above 0, and otherwise `seconds`.
    Allowance(double seconds, std::int64_t nodes, Watcher watcher)
        : mostSeconds_(seconds), mostNodes_(nodes), watcher_(std::move(watcher)) {}

    /// Counts one node, unless nothing is left.
    bool spend() {
        if (!exhausted_ && nodes_ % kNodesBetweenLooks == 0) {
            const double fraction = used();
            exhausted_ = fraction >= 1 || !watcher_(fraction);
        }
        if (exhausted_) {
            return false;
        }
        exhausted_ = ++nodes_ == mostNodes_;
        return true;
    }

    bool exhausted() const { return exhausted_; }
    std::int64_t nodes() const { return nodes_; }
    /// From 0 to 1.
    double used() const {
        if (mostNodes_ > 0) {
            return static_cast<double>(nodes_) / static_cast<double>(mostNodes_);
        }
        const double seconds = stopwatch_.seconds();
        return seconds < mostSeconds_ ? seconds / mostSeconds_ : 1;
    }

private:
    static constexpr int kNodesBetweenLooks = 16;

    double mostSeconds_;
    std::int64_t mostNodes_;
    Watcher watcher_;
    Stopwatch stopwatch_;
    std::int64_t nodes_ = 0;
    bool exhausted_ = false;
};

}  // namespace minolab::fruit
