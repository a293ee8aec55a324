// Text as people's editors save it.
#pragma once

#include <string>
#include <string_view>

namespace minolab::io {

enum class Encoding { Utf8, Utf8WithMark, Utf16Little, Utf16Big };

struct TextStyle {
    Encoding encoding = Encoding::Utf8;
    bool crlf = false;
};

struct DecodedText {
    std::string text;  ///< UTF-8, with LF line ends and no byte-order mark.
    TextStyle style;
};

/// Bytes that are neither UTF-8 nor UTF-16 are read as Windows-1252.
DecodedText decodeText(std::string_view bytes);
std::string encodeText(std::string_view text, TextStyle style);

std::string toUtf8(std::u16string_view units);
/// A byte that belongs to no valid character is read as Windows-1252.
std::u16string toUtf16(std::string_view utf8);

}  // namespace minolab::io
