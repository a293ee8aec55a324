#include "io/images/lettering.hpp"

#define STB_TRUETYPE_IMPLEMENTATION
#define STBTT_STATIC
#include <stb_easy_font.h>
#include <stb_truetype.h>

#include <array>
#include <cmath>

#include "base/diagnostic.hpp"
#include "base/painting.hpp"
#include "io/disk/files.hpp"

namespace minolab::io {
namespace {

constexpr std::array kFontFiles = {
    "/usr/share/fonts/opentype/inter/Inter-SemiBold.otf",
    "/usr/share/fonts/truetype/dejavu/DejaVuSans-Bold.ttf",
    "C:/Windows/Fonts/seguisb.ttf",
    "/System/Library/Fonts/Supplemental/Arial Bold.ttf",
};

/// Empty if there is none.
std::string readFontFile() {
    for (const char* path : kFontFiles) {
        try {
            return readBytes(path);
        } catch (const InputError&) {
            continue;
        }
    }
    return {};
}

Lettering letterSmoothly(const stbtt_fontinfo& font, const std::string& text, int capitalHeight) {
    int capitalTop = 1;
    stbtt_GetCodepointBox(&font, 'H', nullptr, nullptr, nullptr, &capitalTop);
    const float scale = static_cast<float>(capitalHeight) / static_cast<float>(capitalTop);
    Lettering lettering;
    for (const char character : text) {
        Size size;
        Point corner;
        unsigned char* ink = stbtt_GetCodepointBitmap(&font, scale, scale, character, &size.width,
                                                      &size.height, &corner.x, &corner.y);
        const Point origin = corner + Point{lettering.width, capitalHeight};
        for (int i = 0; i < size.width * size.height; ++i) {
            lettering.dots.push_back({origin + Point{i % size.width, i / size.width}, ink[i]});
        }
        stbtt_FreeBitmap(ink, nullptr);
        int advance = 0;
        stbtt_GetCodepointHMetrics(&font, character, &advance, nullptr);
        lettering.width += static_cast<int>(std::lround(static_cast<float>(advance) * scale));
    }
    return lettering;
}

Lettering letterCoarsely(std::string text, int capitalHeight) {
    struct Vertex {
        float x, y, z;
        std::uint32_t colour;
    };
    using Quad = std::array<Vertex, 4>;
    constexpr std::size_t kQuadsALetter = 16;
    constexpr int kOwnHeight = 7;
    constexpr std::uint8_t kFullInk = 255;
    const int scale = std::max((capitalHeight + kOwnHeight / 2) / kOwnHeight, 1);
    std::vector<Quad> quads(text.size() * kQuadsALetter);
    quads.resize(stb_easy_font_print(0, 0, text.data(), nullptr, quads.data(),
                                     static_cast<int>(quads.size() * sizeof(Quad))));
    const auto scaled = [scale](float length) { return static_cast<int>(length) * scale; };
    Lettering lettering{.width = (stb_easy_font_width(text.data()) - 1) * scale};
    for (const Quad& quad : quads) {
        const Size size{scaled(quad[2].x - quad[0].x), scaled(quad[2].y - quad[0].y)};
        for (const Point at : cellsIn(boundsOf(size))) {
            lettering.dots.push_back({at + Point{scaled(quad[0].x), scaled(quad[0].y)}, kFullInk});
        }
    }
    return lettering;
}

}  // namespace

Lettering letter(const std::string& text, int capitalHeight) {
    static const std::string kFile = readFontFile();
    const auto* bytes = reinterpret_cast<const unsigned char*>(kFile.data());
    stbtt_fontinfo font;
    return !kFile.empty() && stbtt_InitFont(&font, bytes, 0) != 0
               ? letterSmoothly(font, text, capitalHeight)
               : letterCoarsely(text, capitalHeight);
}

}  // namespace minolab::io
