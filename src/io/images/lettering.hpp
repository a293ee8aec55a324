// Text as pixels, for exported images.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/geometry.hpp"

namespace minolab::io {

struct Lettering {
    struct Dot {
        Point at;  ///< From the top left of a capital, with y down.
        std::uint8_t ink = 0;
    };

    std::vector<Dot> dots;
    int width = 0;
};

/// In the system's fonts, or where it has none, in a coarse built-in one.
Lettering letter(const std::string& text, int capitalHeight);

}  // namespace minolab::io
