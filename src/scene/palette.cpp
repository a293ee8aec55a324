#include "scene/palette.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace minolab::scene {
namespace {

struct HueBand {
    float below;  ///< In degrees.
    std::uint32_t rgb;
};

constexpr std::array<HueBand, 8> kSafeColours = {{{15, 0xD55E00},
                                                  {44, 0xE69F00},
                                                  {80, 0xF0E442},
                                                  {165, 0x009E73},
                                                  {205, 0x56B4E9},
                                                  {255, 0x0072B2},
                                                  {340, 0xCC79A7},
                                                  {361, 0xD55E00}}};

float hueOf(Colour colour) {
    constexpr float kDegrees = 57.29578F;
    const float red = colour.red;
    const float green = colour.green;
    const float blue = colour.blue;
    const float angle = std::atan2(std::sqrt(3.0F) * (green - blue), 2 * red - green - blue);
    return std::fmod(angle * kDegrees + 360, 360.0F);
}

}  // namespace

Colour Palette::shown(Colour colour) const {
    constexpr int kGreyish = 40;
    constexpr int kDark = 150;
    const auto [least, most] = std::minmax({colour.red, colour.green, colour.blue});
    if (!colourBlind || most - least < kGreyish) {
        return colour;
    }
    const float hue = hueOf(colour);
    const Colour safe = Colour::fromRgb(
        std::ranges::find_if(kSafeColours, [hue](HueBand band) { return hue < band.below; })->rgb);
    // Blue and navy share a hue, and must still differ.
    return most < kDark ? mix(safe, Colour{}, 0.4F) : safe;
}

Palette darkPalette() {
    return {.window = Colour::fromRgb(0x1C1F27),
            .backdrop = Colour::fromRgb(0x14161C),
            .control = Colour::fromRgb(0x2B303C),
            .line = Colour::fromRgb(0x363C4A),
            .text = Colour::fromRgb(0xE6E9F0),
            .dimText = Colour::fromRgb(0x98A0B3),
            .accent = Colour::fromRgb(0x5B9DFF),
            .good = Colour::fromRgb(0x54D18C),
            .warning = Colour::fromRgb(0xF2BC4B),
            .bad = Colour::fromRgb(0xFF6B6B),
            .board = Colour::fromRgb(0x0B0C11),
            .grid = Colour::fromRgb(0x1D212B)};
}

Palette lightPalette() {
    return {.window = Colour::fromRgb(0xF4F5F8),
            .backdrop = Colour::fromRgb(0xE6E9EF),
            .control = Colour::fromRgb(0xDCE0E9),
            .line = Colour::fromRgb(0xBFC5D2),
            .text = Colour::fromRgb(0x1B1F2A),
            .dimText = Colour::fromRgb(0x596175),
            .accent = Colour::fromRgb(0x2468D8),
            .good = Colour::fromRgb(0x13824A),
            .warning = Colour::fromRgb(0xA36400),
            .bad = Colour::fromRgb(0xCC2B2B),
            .board = Colour::fromRgb(0xFCFCFE),
            .grid = Colour::fromRgb(0xE3E6EE)};
}

Palette forColourBlind(Palette palette) {
    palette.colourBlind = true;
    palette.good = mix(Colour::fromRgb(0x2A93D5), palette.text, 0.15F);
    palette.bad = mix(Colour::fromRgb(0xE56A00), palette.text, 0.1F);
    return palette;
}

Colour mix(Colour a, Colour b, float share) {
    const auto channel = [share](float from, float to) {
        return static_cast<std::uint8_t>(std::lround(from + (to - from) * share));
    };
    return {channel(a.red, b.red), channel(a.green, b.green), channel(a.blue, b.blue)};
}

}  // namespace minolab::scene
