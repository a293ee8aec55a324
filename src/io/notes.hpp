#pragma once

#include <algorithm>
#include <string>
#include <vector>

namespace minolab::io {

/// Sentences that tell people what an import or an export changed, or could not carry over.
using Notes = std::vector<std::string>;

inline void noteOnce(Notes& notes, std::string note) {
    if (std::ranges::find(notes, note) == notes.end()) {
        notes.push_back(std::move(note));
    }
}

}  // namespace minolab::io
