#include "io/text/packing.hpp"

#include <zlib.h>

#include <algorithm>
#include <cstdint>

namespace minolab::io {
namespace {

std::string_view alphabetOf(Base64 style) {
    return style == Base64::Standard
               ? "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
               : "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
}

constexpr unsigned kBitsADigit = 6;
constexpr unsigned kBitsAByte = 8;

std::string bytesOfDigits(std::string_view text, Base64 style) {
    std::string bytes;
    std::uint32_t bits = 0;
    unsigned count = 0;
    for (const char letter : text) {
        const std::size_t digit = alphabetOf(style).find(letter);
        if (digit == std::string_view::npos) {
            continue;
        }
        bits = bits << kBitsADigit | static_cast<std::uint32_t>(digit);
        count += kBitsADigit;
        if (count >= kBitsAByte) {
            count -= kBitsAByte;
            bytes += static_cast<char>(bits >> count);
        }
    }
    return bytes;
}

}  // namespace

std::string toBase64(std::string_view bytes, Base64 style) {
    const std::string_view digits = alphabetOf(style);
    std::string text;
    std::uint32_t bits = 0;
    unsigned count = 0;
    for (const char byte : bytes) {
        bits = bits << kBitsAByte | static_cast<unsigned char>(byte);
        for (count += kBitsAByte; count >= kBitsADigit; count -= kBitsADigit) {
            text += digits[(bits >> (count - kBitsADigit)) % digits.size()];
        }
    }
    if (count > 0) {
        text += digits[(bits << (kBitsADigit - count)) % digits.size()];
    }
    return text;
}

std::optional<std::string> fromBase64(std::string_view text, Base64 style) {
    text = text.substr(0, text.find_last_not_of("= \t\r\n") + 1);
    const bool isClean = text.find_first_not_of(std::string(alphabetOf(style)) + " \t\r\n") ==
                         std::string_view::npos;
    return isClean ? std::optional(bytesOfDigits(text, style)) : std::nullopt;
}

std::string packAsText(std::string_view bytes) {
    uLongf size = compressBound(static_cast<uLong>(bytes.size()));
    std::string packed(size, '\0');
    compress(reinterpret_cast<Bytef*>(packed.data()), &size,
             reinterpret_cast<const Bytef*>(bytes.data()), static_cast<uLong>(bytes.size()));
    packed.resize(size);
    return toBase64(packed, Base64::Standard);
}

std::optional<std::string> unpackText(std::string_view text, std::size_t limit) {
    constexpr std::size_t kBestRatio = 1032;  // Of any deflated stream.
    const std::string packed = bytesOfDigits(text, Base64::Standard);
    std::string bytes(std::min(limit, packed.size() * kBestRatio), '\0');
    auto size = static_cast<uLongf>(bytes.size());
    if (uncompress(reinterpret_cast<Bytef*>(bytes.data()), &size,
                   reinterpret_cast<const Bytef*>(packed.data()),
                   static_cast<uLong>(packed.size())) != Z_OK) {
        return std::nullopt;
    }
    bytes.resize(size);
    return bytes;
}

}  // namespace minolab::io
