#pragma once

#include <cmath>
#include <initializer_list>

namespace minolab::editor {

/// 1, 2, 5, 10 and so on: the first that is at least `least`.
inline double roundAbove(double least) {
    const double decade = std::pow(10, std::floor(std::log10(least)));
    for (const double digit : {1, 2, 5}) {
        if (decade * digit >= least) {
            return decade * digit;
        }
    }
    return decade * 10;
}

}  // namespace minolab::editor
