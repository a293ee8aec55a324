#pragma once

#include <string>
#include <string_view>

namespace minolab::io {

/// Text that stays text in HTML or SVG, in an element or in a quoted attribute.
inline std::string escapedMarkup(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        switch (letter) {
            case '&': escaped += "&amp;"; break;
            case '<': escaped += "&lt;"; break;
            case '>': escaped += "&gt;"; break;
            case '"': escaped += "&quot;"; break;
            case '\'': escaped += "&#39;"; break;
            default: escaped += letter;
        }
    }
    return escaped;
}

}  // namespace minolab::io
