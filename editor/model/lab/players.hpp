// The players as the user has edited them, kept between runs.
#pragma once

#include "search/bots/profile.hpp"

namespace minolab::editor {

/// Every player. A trait that the data folder lacks, or holds out of range, is as shipped.
std::vector<bots::Profile> loadPlayers();
/// Throws `InputError`.
void savePlayers(const std::vector<bots::Profile>& players);

}  // namespace minolab::editor
