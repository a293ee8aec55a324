// Why a change to one rule cannot affect play under the others.
#pragma once

#include "blocks/rules.hpp"

namespace minolab::conform {

/// The reason that both play every game alike, but perhaps for its events. Empty if none is known,
/// or if they differ in more than one rule, or in a kick.
std::string_view whyIdle(const blocks::Rules& rules, const blocks::Rules& changed);

}  // namespace minolab::conform
