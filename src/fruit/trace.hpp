// One frame of Fruit Box in plain words.
#pragma once

#include "fruit/rules.hpp"
#include "fruit/state.hpp"

namespace minolab::fruit {

/// What the playfield shows for one step of a trace.
struct Moment {
    Grid grid;
    std::optional<Rect> area;    ///< The dragged rectangle.
    std::optional<Point> fruit;  ///< The one being counted.
    int sum = 0;                 ///< Of the fruit counted so far.
};

/// Explains what `tick` would do.
Trace<Moment> trace(const Rules& rules, const State& state, Input input);

}  // namespace minolab::fruit
