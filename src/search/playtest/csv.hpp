// Results for spreadsheets: a header, then a row for each game.
#pragma once

#include "search/playtest/results.hpp"
#include "search/playtest/sweep.hpp"

namespace minolab::playtest {

/// Quoted if need be. Text that a spreadsheet would run as a formula gets a leading apostrophe.
std::string csvCell(std::string_view text);

/// One set-up after another; the first column tells them apart.
std::string toCsv(std::span<const Results> all);
/// With a further column for the rule's value.
std::string toCsv(const Setup& setup, const Dial& dial, const Samples& samples);

}  // namespace minolab::playtest
