#include "io/text/encoding.hpp"

#include <bit>
#include <optional>

namespace minolab::io {
namespace {

constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";
constexpr char32_t kReplacement = 0xFFFD;
constexpr char32_t kFirstSurrogate = 0xD800;
constexpr char32_t kFirstLowSurrogate = 0xDC00;
constexpr char32_t kFirstPaired = 0x10000;

bool isSurrogate(char32_t code) {
    return code >= kFirstSurrogate && code < 0xE000;
}

void appendUtf8(std::string& text, char32_t code) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const unsigned following = code < 0x800 ? 1 : (code < kFirstPaired ? 2 : 3);
    text += static_cast<char>((0xFF80U >> following) | (code >> (6 * following)));
    for (unsigned i = following; i-- > 0;) {
        text += static_cast<char>(0x80U | ((code >> (6 * i)) & 0x3FU));
    }
}

/// Takes one valid character off the front of `text`.
std::optional<char32_t> takeUtf8(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    const auto length = static_cast<std::size_t>(lead < 0x80 ? 1 : std::countl_one(lead));
    if ((lead >= 0x80 && length < 2) || length > 4 || length > text.size()) {
        return std::nullopt;
    }
    char32_t code = length == 1 ? lead : lead & (0x7FU >> length);
    for (std::size_t i = 1; i < length; ++i) {
        code = code << 6U | (static_cast<unsigned char>(text[i]) & 0x3FU);
    }
    std::string again;
    appendUtf8(again, code);
    if (!text.starts_with(again) || again.size() != length || isSurrogate(code) ||
        code > 0x10FFFF) {
        return std::nullopt;
    }
    text.remove_prefix(length);
    return code;
}

char16_t fromWindows1252(unsigned char byte) {
    constexpr std::u16string_view kFrom0x80 = u"€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";
    return byte >= 0x80 && byte < 0xA0 ? kFrom0x80[byte - 0x80U] : byte;
}

Encoding detectEncoding(std::string_view bytes) {
    const bool pairs = bytes.size() >= 2 && bytes.size() % 2 == 0;
    if (bytes.starts_with("\xFF\xFE") || (pairs && bytes[0] != 0 && bytes[1] == 0)) {
        return Encoding::Utf16Little;
    }
    if (bytes.starts_with("\xFE\xFF") || (pairs && bytes[0] == 0 && bytes[1] != 0)) {
        return Encoding::Utf16Big;
    }
    return bytes.starts_with(kUtf8Mark) ? Encoding::Utf8WithMark : Encoding::Utf8;
}

bool isUtf16(Encoding encoding) {
    return encoding == Encoding::Utf16Little || encoding == Encoding::Utf16Big;
}

std::u16string unitsOf(std::string_view bytes, Encoding encoding) {
    if (!isUtf16(encoding)) {
        return toUtf16(bytes);
    }
    const std::size_t high = encoding == Encoding::Utf16Big ? 0 : 1;
    std::u16string units;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        units += static_cast<char16_t>(static_cast<unsigned char>(bytes[at + high]) << 8U |
                                       static_cast<unsigned char>(bytes[at + 1 - high]));
    }
    return units;
}

}  // namespace

std::string toUtf8(std::u16string_view units) {
    std::string text;
    for (std::size_t i = 0; i < units.size(); ++i) {
        char32_t code = units[i];
        const char32_t next = i + 1 < units.size() ? units[i + 1] : 0;
        if (isSurrogate(code) && code < kFirstLowSurrogate && isSurrogate(next) &&
            next >= kFirstLowSurrogate) {
            code = kFirstPaired + ((code - kFirstSurrogate) << 10U) + (next - kFirstLowSurrogate);
            ++i;
        }
        appendUtf8(text, isSurrogate(code) ? kReplacement : code);
    }
    return text;
}

std::u16string toUtf16(std::string_view utf8) {
    std::u16string units;
    while (!utf8.empty()) {
        const std::optional<char32_t> code = takeUtf8(utf8);
        if (!code) {
            units += fromWindows1252(static_cast<unsigned char>(utf8.front()));
            utf8.remove_prefix(1);
        } else if (*code < kFirstPaired) {
            units += static_cast<char16_t>(*code);
        } else {
            units += static_cast<char16_t>(kFirstSurrogate + ((*code - kFirstPaired) >> 10U));
            units += static_cast<char16_t>(kFirstLowSurrogate + (*code & 0x3FFU));
        }
    }
    return units;
}

DecodedText decodeText(std::string_view bytes) {
    DecodedText decoded{.style = {detectEncoding(bytes)}};
    const std::string utf8 = toUtf8(unitsOf(bytes, decoded.style.encoding));
    decoded.style.crlf = utf8.find("\r\n") != std::string::npos;
    for (std::size_t at = utf8.starts_with(kUtf8Mark) ? kUtf8Mark.size() : 0; at < utf8.size();
         ++at) {
        if (utf8[at] != '\r') {
            decoded.text += utf8[at];
        } else if (utf8[at + 1] != '\n') {
            decoded.text += '\n';
        }
    }
    return decoded;
}

std::string encodeText(std::string_view text, TextStyle style) {
    std::string utf8(style.encoding == Encoding::Utf8 ? "" : kUtf8Mark);
    for (const char c : text) {
        if (c == '\n' && style.crlf) {
            utf8 += '\r';
        }
        utf8 += c;
    }
    if (!isUtf16(style.encoding)) {
        return utf8;
    }
    const unsigned firstShift = style.encoding == Encoding::Utf16Big ? 8 : 0;
    std::string bytes;
    for (const char16_t unit : toUtf16(utf8)) {
        bytes += static_cast<char>(unit >> firstShift);
        bytes += static_cast<char>(unit >> (8 - firstShift));
    }
    return bytes;
}

}  // namespace minolab::io
