// A game's rules and start as a page holds them, and sends them back: the keys of a preset file,
// in JSON, as [[["gravity", "curve"], "guideline"], ...].
#pragma once

#include "io/text/table.hpp"

namespace minolab::io {

std::string toSetupJson(const Table& keys);
/// Throws `InputError`.
Table readSetupJson(std::string_view text, const std::string& source);

}  // namespace minolab::io
