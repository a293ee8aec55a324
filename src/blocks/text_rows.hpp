// The punctuation of a typed board: what is a row and what is a cell, before any has a meaning.
#pragma once

#include <string_view>
#include <vector>

#include "base/diagnostic.hpp"
#include "blocks/rules.hpp"

namespace minolab::blocks {

/// One character, or one field between separators. It points into the text that was split.
struct TextCell {
    std::string_view text;
    int line = 0;
    int column = 0;

    bool isBlank() const { return text == " "; }
};

struct TextRow {
    std::vector<TextCell> cells;
    bool separated = false;  ///< Its cells stood between commas, semicolons, tabs or bars.
    bool enclosed = false;   ///< Borders or quotes show where it begins and ends.
};

/// Leaves out blank lines, frames and brackets. A piece's symbol is never punctuation.
std::vector<TextRow> splitRows(std::string_view text, const Rules& rules, const Place& origin);

}  // namespace minolab::blocks
