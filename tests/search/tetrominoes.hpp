// The seven tetrominoes with SRS kicks, for the tests of searches whose answers are known.
#pragma once

#include "blocks/rules.hpp"

namespace minolab::search::testing {

/// 10 by 20 with 20 hidden rows, bags, hold, T-spins and a lock delay.
blocks::Spec tetrominoSpec();
/// `rows` are top first.
blocks::Board boardOf(const blocks::Spec& spec, const std::vector<std::string>& rows);

}  // namespace minolab::search::testing
