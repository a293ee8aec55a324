// Pixels, drawn with no display.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/colour.hpp"
#include "io/images/lettering.hpp"

namespace minolab::io {

/// `percent` of the way from one colour to another.
Colour blended(Colour from, Colour to, int percent);

/// Unlike a board's, its y counts down from the top. Drawing is clipped to it.
class Picture {
public:
    Picture() = default;
    Picture(Size size, Colour background);

    Size size() const { return size_; }
    Colour at(Point pixel) const { return pixels_[slot(pixel)]; }
    const std::vector<Colour>& pixels() const { return pixels_; }

    void fill(Point corner, Size size, Colour colour);
    void write(Point corner, const Lettering& lettering, Colour colour);
    /// `cover` is how much of the pixel a shape covers. Both it and `opacity` are from 0 to 1.
    void blend(Point pixel, Colour colour, double cover, double opacity = 1);

private:
    std::size_t slot(Point pixel) const {
        const int index = pixel.y * size_.width + pixel.x;
        return static_cast<std::size_t>(index);
    }

    Size size_;
    std::vector<Colour> pixels_;
};

std::string encodePng(const Picture& picture);

}  // namespace minolab::io
