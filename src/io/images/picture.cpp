#include "io/images/picture.hpp"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

#include <array>
#include <stdexcept>

namespace minolab::io {

Colour blended(Colour from, Colour to, int percent) {
    const auto mix = [&](int a, int b) {
        return static_cast<std::uint8_t>(a + (b - a) * percent / 100);
    };
    return {mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue)};
}

Picture::Picture(Size size, Colour background) : size_(size), pixels_(slot({0, size.height})) {
    fill({}, size, background);
}

void Picture::fill(Point corner, Size size, Colour colour) {
    const int left = std::max(corner.x, 0);
    const int width = std::min(corner.x + size.width, size_.width) - left;
    const int end = std::min(corner.y + size.height, size_.height);
    const int top = std::max(corner.y, 0);
    if (top >= end || width <= 0) {
        return;
    }
    // Copying a row is far quicker than filling one with three-byte values.
    Colour* first = &pixels_[slot({left, top})];
    std::fill_n(first, width, colour);
    for (int y = top + 1; y < end; ++y) {
        std::copy_n(first, width, &pixels_[slot({left, y})]);
    }
}

void Picture::blend(Point pixel, Colour colour, double cover, double opacity) {
    // An edge has few shades, since a GIF has few colours.
    constexpr int kShades = 4;
    const int shade = std::min(static_cast<int>((cover + 0.5 / kShades) * kShades), kShades);
    if (shade > 0 && size_.contains(pixel)) {
        pixels_[slot(pixel)] =
            blended(at(pixel), colour, static_cast<int>(opacity * shade * 100 / kShades));
    }
}

void Picture::write(Point corner, const Lettering& lettering, Colour colour) {
    for (const Lettering::Dot& dot : lettering.dots) {
        blend(corner + dot.at, colour, dot.ink / 255.0);
    }
}

std::string encodePng(const Picture& picture) {
    static_assert(sizeof(Colour) == 3);
    std::string bytes;
    const auto append = [](void* target, void* data, int size) {
        static_cast<std::string*>(target)->append(static_cast<const char*>(data), size);
    };
    const Size size = picture.size();
    if (stbi_write_png_to_func(append, &bytes, size.width, size.height, sizeof(Colour),
                               picture.pixels().data(), 0) == 0) {
        throw std::runtime_error("there is not enough memory to make the PNG");
    }
    return bytes;
}

}  // namespace minolab::io
