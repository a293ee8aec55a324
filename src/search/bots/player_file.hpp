// A player as a JSON file: the shipped player that it starts from, its traits and its weights.
#pragma once

#include "search/bots/profile.hpp"

namespace minolab::bots {

inline constexpr std::size_t kMaxPlayerFileBytes = std::size_t{64} * 1024;

/// An outside bot's command is left out: only a user may name a program to run.
std::string toPlayerFile(const Profile& profile);
/// Throws `InputError`, naming `source`.
Profile readPlayerFile(std::string_view text, const std::string& source);

}  // namespace minolab::bots
