// Rule sets and boards made at random, for the generator's property tests.
#pragma once

#include "base/random.hpp"
#include "blocks/rules.hpp"

namespace minolab::search::testing {

/// Up to three pieces of up to six cells, with any kicks, turns, width, height and ceiling.
blocks::Spec randomSpec(Random& random);
/// A ragged stack with caves in it, at most `mostRows` high.
blocks::Board randomBoard(Size size, int mostRows, Random& random);

}  // namespace minolab::search::testing
