// Text as people's editors save it.
#pragma once

#include <string>
#include <string_view>

namespace minolab::io {

enum class Encoding { Utf8, Utf8WithMark, Utf16Little, Utf16Big };

struct TextStyle {
    Encoding encoding = Encoding::Utf8;
    bool crlf = false;
    bool legacy = false;  ///< It was not Unicode. It is saved as UTF-8.
};

struct DecodedText {
    std::string text;  ///< UTF-8, with LF line ends and no byte-order mark.
    TextStyle style;
};

/// Bytes that are neither UTF-8 nor UTF-16 are read as Windows-1252.
DecodedText decodeText(std::string_view bytes);
std::string encodeText(std::string_view text, TextStyle style);

inline constexpr std::string_view kLegacyEncodingNote =
    "The text is not Unicode, so it was read as Windows-1252. If it is in Shift-JIS or another "
    "encoding, its letters are wrong: save it as UTF-8.";

/// False for the later bytes of a UTF-8 character.
constexpr bool startsCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
}

std::string toUtf8(std::u16string_view units);
/// Text that is not UTF-8 is read as Windows-1252.
std::u16string toUtf16(std::string_view utf8);

}  // namespace minolab::io
