#pragma once

#include <map>

#include "conform/case.hpp"

namespace minolab::conform {

/// Remembers the kinds of rotation and clear that cases have had. Making a case is cheap and
/// playing it under every mutation is not, so only those with a rare kind are.
class Novelty {
public:
    /// Whether some rotation or lock in the case is of a kind that few before it had.
    bool admits(Engine& engine, const Case& played);

private:
    std::map<Hash, int> timesSeen_;
};

}  // namespace minolab::conform
