// Drop intervals as exact integers, so that a timer fires on the same frame everywhere.
#pragma once

#include <cstdint>
#include <vector>

#include "blocks/settings.hpp"

namespace minolab::blocks {

inline constexpr int kMaxRowsAFrame = 20;

/// Each frame adds `step` to the drop timer; each `threshold` in it is one row.
struct DropRate {
    std::int64_t step = 0;
    std::int64_t threshold = 1;

    double rowsAFrame() const { return static_cast<double>(step) / static_cast<double>(threshold); }
    bool operator==(const DropRate&) const = default;
};

/// By level from 0. The last entry holds for all later levels.
std::vector<DropRate> dropRates(const Settings& settings);

/// `rate` at another speed, in the same units of the drop timer.
DropRate withSpeed(DropRate rate, double rowsAFrame);

/// The rate while soft drop is held: `rate` itself, if soft drop goes by steps or is no faster.
DropRate softDropRate(const Settings& settings, DropRate rate);

}  // namespace minolab::blocks
