// The tabs of the right pane. A game shows those that it has, in this order.
#pragma once

#include <array>
#include <string>

namespace minolab::editor {

enum class TabName { Rules, Score, Pieces, Kicks, Level, Pack, Solver, Debug, Lab };

inline constexpr std::array kTabLabels = {"Rules", "Score",  "Pieces", "Kicks", "Level",
                                          "Pack",  "Solver", "Debug",  "Lab"};

inline std::string labelOf(TabName tab) {
    return kTabLabels.at(static_cast<std::size_t>(tab));
}

}  // namespace minolab::editor
