// Tables by level as stepped curves, with points to drag, add, remove and type.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "base/colour.hpp"
#include "base/rule.hpp"

namespace minolab::editor {

struct Curve {
    std::string label;
    Steps steps;
    Range range;
    bool whole = false;
    Colour colour;
};

struct CurvePlot {
    std::string name;            ///< Tests know a point as "NAME point 1", and so on.
    std::string noun = "level";  ///< What the positions count.
    std::span<const Curve> curves;
    /// The curve that has the axis and the points. The others are drawn to scales of their own.
    std::size_t chosen = 0;
    std::optional<int> present;  ///< A position to mark.
};

/// Gives the chosen curve's new steps in a frame that changes them.
std::optional<Steps> editCurve(const CurvePlot& plot);

}  // namespace minolab::editor
