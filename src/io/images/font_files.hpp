// Finds the system's fonts.
#pragma once

#include <compare>
#include <optional>
#include <string>

namespace minolab::io {

struct FontFile {
    std::string path;
    int index = 0;  ///< In a collection.
    auto operator<=>(const FontFile&) const = default;
};

enum class FontWeight { Regular, Bold };

std::optional<FontFile> findInterfaceFont(FontWeight weight);
/// Of fixed width.
std::optional<FontFile> findCodeFont();
std::optional<FontFile> findFontWith(char32_t character);

}  // namespace minolab::io
