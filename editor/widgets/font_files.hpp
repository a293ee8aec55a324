// Finds the system's fonts.
#pragma once

#include <compare>
#include <optional>
#include <string>

namespace minolab::editor {

struct FontFile {
    std::string path;
    int index = 0;  ///< In a collection.
    auto operator<=>(const FontFile&) const = default;
};

enum class Weight { Regular, Bold };

std::optional<FontFile> findInterfaceFont(Weight weight);
std::optional<FontFile> findFontWith(char32_t character);

}  // namespace minolab::editor
