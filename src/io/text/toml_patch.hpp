// Changes a TOML text in place, since toml++ drops comments and layout.
#pragma once

#include "io/text/table.hpp"

namespace minolab::io {

/// `text` with each entry of `changes` replaced or added, and each key of `removals` taken out.
/// An unusual layout, such as inline tables, can defeat this: read the result to be sure.
std::string patchToml(std::string_view text, const Table& changes,
                      const std::vector<Key>& removals);

/// All the comments of `text`, one to a line.
std::string commentsOf(std::string_view text);

}  // namespace minolab::io
