// The games of one trial with a note of what was played: what is exported, and merged.
#pragma once

#include "search/playtest/metric.hpp"

namespace minolab::playtest {

struct Setup {
    std::string preset;
    bots::Profile player;
    Cap cap;
    std::string droughtPiece;  ///< Its name.
    std::string fingerprint;   ///< Parts with the same one can be merged.

    bool operator==(const Setup&) const = default;
};

Setup setupOf(const Trial& trial, std::string preset);
/// A drought is named with its piece.
std::string labelOf(Metric metric, const Setup& setup);

struct Results {
    Setup setup;
    Rows rows;  ///< In order of seed.

    bool operator==(const Results&) const = default;
};

struct Part {
    std::string source;  ///< For messages.
    Results results;
};

/// Just what one run over all the parts' seeds gives. `parts` is not empty. Throws `InputError` if
/// their set-ups differ or a seed comes twice.
Results merge(std::span<const Part> parts);

/// The stretches of seeds, such as "101 to 200", that are missing between the first and the last.
std::vector<std::string> missingSeeds(const Rows& rows);

}  // namespace minolab::playtest
