#include "io/text/encoding.hpp"

#include <iconv.h>

#include <array>
#include <bit>
#include <cerrno>
#include <cstdint>
#include <cstring>
#include <system_error>

namespace minolab::io {
namespace {

constexpr std::string_view kByteOrderMark = "\uFEFF";
constexpr const char* kUtf8 = "UTF-8";
constexpr const char* kNativeUtf16 =
    std::endian::native == std::endian::little ? "UTF-16LE" : "UTF-16BE";
/// In the order of the encodings.
constexpr std::array kCharsets = {kUtf8, kUtf8, "UTF-16LE", "UTF-16BE"};

struct Recoded {
    std::string bytes;
    bool exact = true;
};

/// What cannot be converted becomes U+FFFD, so `to` is UTF-8 unless the text is known to be valid.
Recoded recode(std::string_view bytes, const char* from, const char* to) {
    iconv_t converter = iconv_open(to, from);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        throw std::system_error(errno, std::generic_category(), from);
    }
    const std::size_t unit = std::string_view(from).starts_with("UTF-16") ? 2 : 1;
    Recoded result;
    std::array<char, 4096> block{};
    while (!bytes.empty()) {
        char* in = const_cast<char*>(bytes.data());  // iconv only reads it.
        std::size_t inLeft = bytes.size();
        char* out = block.data();
        std::size_t outLeft = block.size();
        iconv(converter, &in, &inLeft, &out, &outLeft);
        result.bytes.append(block.data(), out);
        if (inLeft == bytes.size()) {
            inLeft -= std::min(unit, inLeft);
            result.bytes += "\uFFFD";
            result.exact = false;
        }
        bytes.remove_prefix(bytes.size() - inLeft);
    }
    iconv_close(converter);
    return result;
}

/// By the first two bytes: a mark, or the zero half of a character. Detectors that go by statistics
/// misread texts as short as a board.
Encoding encodingOf(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.substr(0, 2).find('\0') == 1) {
        return Encoding::Utf16Little;
    }
    if (bytes.starts_with("\xFE\xFF") || bytes.starts_with('\0')) {
        return Encoding::Utf16Big;
    }
    return bytes.starts_with(kByteOrderMark) ? Encoding::Utf8WithMark : Encoding::Utf8;
}

const char* charsetOf(Encoding encoding) {
    return kCharsets.at(static_cast<std::size_t>(encoding));
}

}  // namespace

std::string toUtf8(std::u16string_view units) {
    return recode({reinterpret_cast<const char*>(units.data()), units.size() * 2}, kNativeUtf16,
                  kUtf8)
        .bytes;
}

std::u16string toUtf16(std::string_view utf8) {
    Recoded recoded = recode(utf8, kUtf8, kNativeUtf16);
    if (!recoded.exact) {
        recoded = recode(recode(utf8, "CP1252", kUtf8).bytes, kUtf8, kNativeUtf16);
    }
    std::u16string units(recoded.bytes.size() / 2, u'\0');
    std::memcpy(units.data(), recoded.bytes.data(), recoded.bytes.size());
    return units;
}

DecodedText decodeText(std::string_view bytes) {
    DecodedText decoded{.style = {encodingOf(bytes)}};
    const Recoded unicode = recode(bytes, charsetOf(decoded.style.encoding), kUtf8);
    decoded.style.legacy = !unicode.exact && decoded.style.encoding == Encoding::Utf8;
    const std::string utf8 =
        decoded.style.legacy ? recode(bytes, "CP1252", kUtf8).bytes : unicode.bytes;
    decoded.style.crlf = utf8.find("\r\n") != std::string::npos;
    for (std::size_t at = utf8.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0;
         at < utf8.size(); ++at) {
        if (utf8[at] != '\r') {
            decoded.text += utf8[at];
        } else if (utf8[at + 1] != '\n') {
            decoded.text += '\n';
        }
    }
    return decoded;
}

std::string encodeText(std::string_view text, TextStyle style) {
    std::string utf8(style.encoding == Encoding::Utf8 ? "" : kByteOrderMark);
    for (const char c : text) {
        if (c == '\n' && style.crlf) {
            utf8 += '\r';
        }
        utf8 += c;
    }
    return recode(recode(utf8, kUtf8, kUtf8).bytes, kUtf8, charsetOf(style.encoding)).bytes;
}

}  // namespace minolab::io
