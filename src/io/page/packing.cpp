#include "io/page/packing.hpp"

#include <zlib.h>

#include <algorithm>
#include <cstdint>

namespace minolab::io {
namespace {

constexpr std::string_view kPackingDigits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr unsigned kBitsADigit = 6;
constexpr unsigned kBitsAByte = 8;

std::string digitsOfBytes(std::string_view bytes) {
    std::string text;
    std::uint32_t bits = 0;
    unsigned count = 0;
    for (const char byte : bytes) {
        bits = bits << kBitsAByte | static_cast<unsigned char>(byte);
        for (count += kBitsAByte; count >= kBitsADigit; count -= kBitsADigit) {
            text += kPackingDigits[(bits >> (count - kBitsADigit)) % kPackingDigits.size()];
        }
    }
    if (count > 0) {
        text += kPackingDigits[(bits << (kBitsADigit - count)) % kPackingDigits.size()];
    }
    return text;
}

std::string bytesOfDigits(std::string_view text) {
    std::string bytes;
    std::uint32_t bits = 0;
    unsigned count = 0;
    for (const char letter : text) {
        const std::size_t digit = kPackingDigits.find(letter);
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

std::string packAsText(std::string_view bytes) {
    uLongf size = compressBound(static_cast<uLong>(bytes.size()));
    std::string packed(size, '\0');
    compress(reinterpret_cast<Bytef*>(packed.data()), &size,
             reinterpret_cast<const Bytef*>(bytes.data()), static_cast<uLong>(bytes.size()));
    packed.resize(size);
    return digitsOfBytes(packed);
}

std::optional<std::string> unpackText(std::string_view text, std::size_t limit) {
    constexpr std::size_t kBestRatio = 1032;  // Of any deflated stream.
    const std::string packed = bytesOfDigits(text);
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
