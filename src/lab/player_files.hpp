// Players of either game, by name or in a file.
#pragma once

#include "lab/subjects.hpp"

namespace minolab::lab {

/// Sets the player of one game to a shipped one, or to that of a file whose name ends in
/// ".json". Throws `InputError`.
void choosePlayer(Conditions& conditions, bool isFruit, const std::string& nameOrFile,
                  const Place& place);

/// Of whichever game the file is for.
std::variant<bots::Profile, fruit::Profile> readAnyPlayer(const std::string& text,
                                                          const std::string& source);
fruit::Profile readFruitPlayer(const std::string& text, const std::string& source);

/// The subject's player, as `choosePlayer` reads it.
std::string playerFileOf(const playtest::Subject& subject);

}  // namespace minolab::lab
