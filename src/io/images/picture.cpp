#include "io/images/picture.hpp"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#include <stb_easy_font.h>
#include <stb_image_write.h>

#include <array>
#include <cmath>
#include <stdexcept>

namespace minolab::io {

Colour blended(Colour from, Colour to, int percent) {
    const auto mix = [&](int a, int b) {
        return static_cast<std::uint8_t>(a + (b - a) * percent / 100);
    };
    return {mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue)};
}

Picture::Picture(Size size, Colour background)
    : size_(size), pixels_(slot({0, size.height}), background) {}

void Picture::fill(Point corner, Size size, Colour colour) {
    const int left = std::max(corner.x, 0);
    const int width = std::min(corner.x + size.width, size_.width) - left;
    const int end = std::min(corner.y + size.height, size_.height);
    for (int y = std::max(corner.y, 0); y < end && width > 0; ++y) {
        std::fill_n(&pixels_[slot({left, y})], width, colour);
    }
}

void Picture::fillDisc(Point corner, int diameter, Colour colour) {
    // The edge has few shades, since a GIF has few colours.
    constexpr int kShades = 4;
    const double radius = diameter / 2.0;
    for (int y = 0; y < diameter; ++y) {
        for (int x = 0; x < diameter; ++x) {
            const Point pixel = corner + Point{x, y};
            const double inside = radius - std::hypot(x + 0.5 - radius, y + 0.5 - radius);
            const int shade = std::clamp(static_cast<int>(inside * kShades), 0, kShades);
            if (size_.contains(pixel)) {
                pixels_[slot(pixel)] = blended(at(pixel), colour, shade * 100 / kShades);
            }
        }
    }
}

void Picture::write(Point corner, std::string text, int scale, Colour colour) {
    struct Vertex {
        float x, y, z;
        std::uint32_t colour;
    };
    using Quad = std::array<Vertex, 4>;
    constexpr std::size_t kQuadsALetter = 16;
    std::vector<Quad> quads(text.size() * kQuadsALetter);
    quads.resize(stb_easy_font_print(0, 0, text.data(), nullptr, quads.data(),
                                     static_cast<int>(quads.size() * sizeof(Quad))));
    const auto scaled = [&](float length) { return static_cast<int>(length) * scale; };
    for (const Quad& quad : quads) {
        fill(corner + Point{scaled(quad[0].x), scaled(quad[0].y)},
             {scaled(quad[2].x - quad[0].x), scaled(quad[2].y - quad[0].y)}, colour);
    }
}

int Picture::widthOf(std::string text, int scale) {
    return (stb_easy_font_width(text.data()) - 1) * scale;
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
