#include "base/colour.hpp"

#include <fmt/format.h>

#include <charconv>

namespace minolab {

std::optional<Colour> parseColour(std::string_view text) {
    if (!text.starts_with('#') || (text.size() != 4 && text.size() != 7)) {
        return std::nullopt;
    }
    std::string digits;
    for (const char digit : text.substr(1)) {
        digits.append(text.size() == 4 ? 2 : 1, digit);
    }
    std::uint32_t rgb = 0;
    const char* end = digits.data() + digits.size();
    if (std::from_chars(digits.data(), end, rgb, 16).ptr != end) {
        return std::nullopt;
    }
    return Colour::fromRgb(rgb);
}

std::string toText(Colour colour) {
    return fmt::format("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue);
}

}  // namespace minolab
