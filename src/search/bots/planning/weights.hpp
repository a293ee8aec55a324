#pragma once

#include "search/bots/planning/terms.hpp"
#include "search/bots/profile.hpp"

namespace minolab::bots {

/// The profile's own, if it was trained. If not, those of presets/players: a set for a player who
/// knows several pieces ahead, one for a player who must be ready for any, and one for large
/// pieces.
TermValues weightsFor(const blocks::Rules& rules, const Profile& profile);

}  // namespace minolab::bots
