// Boards as people paste them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.hpp"
#include "fruit/grid.hpp"

namespace minolab::fruit {

/// Reads rows of digits, top row first, with or without spaces, commas, quotes or brackets.
/// A gap is '.', '_' or 0, and '#' starts a comment. `origin` is where the text starts; its line
/// may be left at 0 for a whole file. Throws InputError.
Grid readBoard(std::string_view text, const Place& origin);
/// Tells `notes` of the lines that it passes over.
Grid readBoard(std::string_view text, const Place& origin, std::vector<std::string>& notes);

}  // namespace minolab::fruit
