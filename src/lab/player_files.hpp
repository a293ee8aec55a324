// Players of either game, by name or in a file.
#pragma once

#include "lab/subjects.hpp"

namespace minolab::lab {

/// Sets the player of one game to a shipped one, or to that of a file whose name ends in
/// ".json". Throws `InputError`.
void choosePlayer(Conditions& conditions, bool isFruit, const std::string& nameOrFile,
                  const Place& place);

/// The subject's player, as `choosePlayer` reads it.
std::string playerFileOf(const playtest::Subject& subject);

}  // namespace minolab::lab
