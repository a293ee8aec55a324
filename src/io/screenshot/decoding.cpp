#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <memory>

#include "base/diagnostic.hpp"
#include "base/text.hpp"
#include "io/screenshot/screenshot.hpp"

#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#endif
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_NO_SIMD
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb_image.h>
#pragma GCC diagnostic pop

namespace minolab::io {
namespace {

/// stb_image before 2.28 writes past its tables for a JPEG that lists over 256 Huffman codes.
bool hasOversizedHuffmanTable(std::string_view jpeg) {
    constexpr std::size_t kHuffmanTables = 0xC4;
    constexpr std::size_t kEndOfImage = 0xD9;
    constexpr std::size_t kCodeLengths = 16;
    constexpr std::size_t kMostCodes = 256;
    const auto byteAt = [&](std::size_t place) -> std::size_t {
        return place < jpeg.size() ? static_cast<unsigned char>(jpeg[place]) : 0;
    };
    for (std::size_t at = jpeg.find('\xFF'); at < jpeg.size(); at = jpeg.find('\xFF', at)) {
        const std::size_t marker = byteAt(++at);
        if (marker == kEndOfImage) {
            break;
        }
        // Stuffing, padding, restarts and the start of the image have no segment.
        if (marker == 0 || marker == 0xFF || (marker >= 0xD0 && marker < kEndOfImage)) {
            continue;
        }
        const std::size_t end = at + 1 + byteAt(at + 1) * 256 + byteAt(at + 2);
        for (std::size_t table = at + 3; marker == kHuffmanTables && table < end;) {
            std::size_t codes = 0;
            for (std::size_t length = 1; length <= kCodeLengths; ++length) {
                codes += byteAt(table + length);
            }
            if (codes > kMostCodes) {
                return true;
            }
            table += 1 + kCodeLengths + codes;
        }
        at = end;
    }
    return false;
}

}  // namespace

Colour Screenshot::at(Point pixel) const {
    const int index = std::clamp(pixel.y, 0, size.height - 1) * size.width +
                      std::clamp(pixel.x, 0, size.width - 1);
    return pixels[index];
}

bool isScreenshot(const Path& path) {
    const std::string extension = lowerCase(toText(path.extension()));
    return extension == ".png" || extension == ".jpg" || extension == ".jpeg";
}

Screenshot decodeScreenshot(std::string_view bytes, const Path& path) {
    if (bytes.starts_with('\xFF') && hasOversizedHuffmanTable(bytes)) {
        throw InputError({toText(path)}, "the JPEG is damaged: a Huffman table is too long");
    }
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto length = static_cast<int>(bytes.size());
    Size size;
    int channels = 0;
    if (stbi_info_from_memory(data, length, &size.width, &size.height, &channels) != 0 &&
        std::max(size.width, size.height) > kMaxScreenshotSide) {
        throw InputError({toText(path)},
                         fmt::format("the picture is {} × {} pixels; each side may be up to {}",
                                     size.width, size.height, kMaxScreenshotSide));
    }
    const std::unique_ptr<stbi_uc, void (*)(void*)> decoded(
        stbi_load_from_memory(data, length, &size.width, &size.height, &channels, sizeof(Colour)),
        stbi_image_free);
    if (!decoded) {
        throw InputError({toText(path)}, "it is not a PNG or a JPEG, or it is damaged");
    }
    Screenshot picture{path, size,
                       std::vector<Colour>(static_cast<std::size_t>(size.width) * size.height)};
    std::memcpy(static_cast<void*>(picture.pixels.data()), decoded.get(),
                picture.pixels.size() * sizeof(Colour));
    return picture;
}

Source boardSource(const Screenshot& picture, const std::vector<std::string>& rows) {
    return {join(rows, "\n"), toText(picture.path), picture.path};
}

}  // namespace minolab::io
