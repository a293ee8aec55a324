#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace minolab {

struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    static constexpr Colour fromRgb(std::uint32_t rgb) {
        return {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
                static_cast<std::uint8_t>(rgb)};
    }
    friend constexpr bool operator==(const Colour&, const Colour&) = default;
};

/// Reads "#rrggbb" or "#rgb".
std::optional<Colour> parseColour(std::string_view text);
std::string toText(Colour colour);

}  // namespace minolab
