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
