// The search that works under any rules, since it plays its moves with the engine.
#pragma once

#include "search/fruit/allowance.hpp"
#include "search/fruit/line.hpp"

namespace minolab::fruit {

/// Beam search, wider with each pass. A pass that drops no position proves its answer the best.
/// The result is at least as good as `first`.
Line searchBeam(const Problem& problem, const Line& first, Allowance& allowance, Seed seed);

}  // namespace minolab::fruit
