#pragma once

#include "base/progress.hpp"
#include "conform/case.hpp"

namespace minolab::conform {

/// The first frame at which the two games differ in a case, if they do.
using Differs = std::function<std::optional<Frame>(const Case&)>;

/// A smaller case in which they still differ: it starts at a later piece, with fewer frames,
/// presses and cells. It asks `differs` a few hundred times at most.
Case shrink(Engine& engine, Case played, const Differs& differs, const Progress& progress);

/// Cuts the queue to the pieces that the case deals or shows.
void trimQueue(Engine& engine, Case& played);

}  // namespace minolab::conform
