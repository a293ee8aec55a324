// The drags of Fruit Box, for scripts and for people.
#pragma once

#include "cli/output.hpp"
#include "io/documents/games/fruit.hpp"

namespace minolab::cli {

/// Each as [left, bottom, right, top].
inline Json dragsJson(const std::vector<Rect>& drags) {
    Json json = Json::array();
    for (const Rect drag : drags) {
        json.push_back({drag.left, drag.bottom, drag.right, drag.top});
    }
    return json;
}

/// As `run --inputs` reads them, each line after `prefix`.
inline void printDrags(const std::vector<Rect>& drags, std::string_view prefix) {
    for (const Rect drag : drags) {
        print("{}1 {}\n", prefix, io::toWords(fruit::Input::drag(drag)));
    }
}

}  // namespace minolab::cli
