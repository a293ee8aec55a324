#pragma once

#include "conform/case.hpp"

namespace minolab::conform {

/// Games that dig through all the garbage with pieces of their own choice, and end in a perfect
/// clear: one for each number of lines that is found. `empty` gives the seed.
std::vector<Case> perfectDigs(Engine& engine, const Case& empty);

}  // namespace minolab::conform
