// How someone plays, as a few numbers that each betray one trait of a bot.
#pragma once

#include <array>
#include <span>

#include "search/playtest/subject.hpp"

namespace minolab::lab {

enum class Habit {
    FirstPress,     ///< Seconds from a piece's appearing.
    PressGap,       ///< Seconds between two presses for one piece.
    Blunders,       ///< The share of pieces that cover a hole, or of drags that miss.
    Holds,          ///< A piece.
    BigClears,      ///< The share of lines cleared four or more at once.
    Spins,          ///< A piece.
    DragGap,        ///< Seconds between two drags.
    QuickestDrags,  ///< The gap that a tenth of them beat.
    GroupSize,      ///< Fruit a clear.
};

struct Habits {
    std::array<double, static_cast<std::size_t>(Habit::GroupSize) + 1> values{};

    double& operator[](Habit habit) { return values[static_cast<std::size_t>(habit)]; }
    double operator[](Habit habit) const { return values[static_cast<std::size_t>(habit)]; }
};

/// Over the first `turns` pieces or drags of each game. The other game's habits are 0.
Habits habitsOf(std::span<const playtest::AnyRecording> games, int turns);

}  // namespace minolab::lab
