#pragma once

#include "base/random.hpp"
#include "blocks/rules.hpp"

namespace minolab::blocks {

/// The seed that the randomizer gets in a game of this seed.
Seed dealSeedOf(const Rules& rules, Seed seed);

}  // namespace minolab::blocks
