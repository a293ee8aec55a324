// A chart with two axes, as wide as its pane.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "lab/report/report.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {

/// A value with its confidence interval.
struct PlotPoint {
    double x = 0;
    double y = 0;
    double low = 0;
    double high = 0;
};

class Plot {
public:
    /// Takes the place of one item, and draws the axes.
    Plot(const std::string& name, float height, lab::Axis x, lab::Axis y);

    /// A line through the values, in a band that shows their intervals.
    void curve(std::span<const PlotPoint> points, Colour colour) const;
    /// With a whisker for its interval.
    void dot(const PlotPoint& point, Colour colour) const;
    Box bar(double from, double to, double height, Paint paint) const;
    /// A line across the whole plot, with a few words beside it.
    void markY(double y, std::string_view words, Colour colour) const;

    /// Where the pointer is along the x axis, if it is over the plot.
    std::optional<double> pointerX() const;
    bool clicked() const { return clicked_; }

private:
    ImVec2 at(double x, double y) const;
    void drawAxes() const;

    lab::Axis x_;
    lab::Axis y_;
    Box whole_;
    Box inner_;
    bool hovered_ = false;
    bool clicked_ = false;
};

}  // namespace minolab::editor
