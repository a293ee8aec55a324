// The search for boards whose gaps stay, when the number of moves is no limit.
#pragma once

#include "search/fruit/allowance.hpp"
#include "search/fruit/line.hpp"

namespace minolab::fruit {

/// `first` has a move. The result is at least as good.
Line anneal(const Problem& problem, const Line& first, Allowance& allowance, Seed seed);

}  // namespace minolab::fruit
