#include "io/images/gif.hpp"

#include <gif_lib.h>

#include <array>
#include <bit>
#include <cstring>
#include <stdexcept>

namespace minolab::io {
namespace {

constexpr int kLongestGifDelay = 0xFFFF;

/// The colours of one frame. Past the 256 that a GIF allows, the nearest stands in.
class GifPalette {
public:
    GifPixelType indexOf(Colour colour) {
        if (count_ > 0 && colour == last_) {
            return lastIndex_;
        }
        const auto distance = [&](const GifColorType& known) {
            return std::abs(known.Red - colour.red) + std::abs(known.Green - colour.green) +
                   std::abs(known.Blue - colour.blue);
        };
        auto* found =
            std::ranges::min_element(colours_.data(), colours_.data() + count_, {}, distance);
        if (count_ == 0 || (distance(*found) > 0 && count_ < colours_.size())) {
            found = &colours_[count_++];
            *found = {colour.red, colour.green, colour.blue};
        }
        last_ = colour;
        lastIndex_ = static_cast<GifPixelType>(found - colours_.data());
        return lastIndex_;
    }

    ColorMapObject map() {
        const std::size_t size = std::bit_ceil(std::max<std::size_t>(count_, 2));
        return {static_cast<int>(size), std::countr_zero(size), false, colours_.data()};
    }

private:
    std::array<GifColorType, 256> colours_{};
    std::size_t count_ = 0;
    Colour last_;
    GifPixelType lastIndex_ = 0;
};

}  // namespace

void GifWriter::Closer::operator()(GifFileType* file) const {
    EGifCloseFile(file, nullptr);
}

GifWriter::GifWriter(Size size) {
    const auto append = [](GifFileType* file, const GifByteType* data, int count) {
        static_cast<std::string*>(file->UserData)->append(data, data + count);
        return count;
    };
    file_.reset(EGifOpen(&bytes_, append, nullptr));
    if (!file_) {
        throw std::bad_alloc();
    }
    EGifSetGifVersion(file_.get(), true);
    check(EGifPutScreenDesc(file_.get(), size.width, size.height, 8, 0, nullptr));
    constexpr std::string_view kLooping = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> kForever = {1, 0, 0};
    check(EGifPutExtensionLeader(file_.get(), APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(file_.get(), kLooping.size(), kLooping.data()));
    check(EGifPutExtensionBlock(file_.get(), kForever.size(), kForever.data()));
    check(EGifPutExtensionTrailer(file_.get()));
}

void GifWriter::add(Picture picture, int centiseconds) {
    const GraphicsControlBlock control{
        DISPOSE_DO_NOT, false, std::min(centiseconds, kLongestGifDelay), NO_TRANSPARENT_COLOR};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    check(
        EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));

    const Rect area = changedArea(picture);
    GifPalette palette;
    std::vector<GifPixelType> pixels;
    for (int y = area.bottom; y <= area.top; ++y) {
        for (int x = area.left; x <= area.right; ++x) {
            pixels.push_back(palette.indexOf(picture.at({x, y})));
        }
    }
    const ColorMapObject map = palette.map();
    check(EGifPutImageDesc(file_.get(), area.left, area.bottom, area.width(), area.height(), false,
                           &map));
    check(EGifPutLine(file_.get(), pixels.data(), static_cast<int>(pixels.size())));
    shown_ = std::move(picture);
}

std::string GifWriter::finish() {
    file_.reset();
    return std::move(bytes_);
}

Rect GifWriter::changedArea(const Picture& picture) const {
    const Size size = picture.size();
    if (shown_.size() != size) {
        return {0, 0, size.width - 1, size.height - 1};
    }
    Rect area{size.width, size.height, 0, 0};
    for (int y = 0; y < size.height; ++y) {
        const std::size_t row = static_cast<std::size_t>(y) * size.width;
        if (std::memcmp(&picture.pixels()[row], &shown_.pixels()[row],
                        size.width * sizeof(Colour)) == 0) {
            continue;
        }
        for (int x = 0; x < size.width; ++x) {
            if (picture.at({x, y}) != shown_.at({x, y})) {
                area = {std::min(area.left, x), std::min(area.bottom, y), std::max(area.right, x),
                        y};
            }
        }
    }
    return area.left == size.width ? Rect{} : area;
}

void GifWriter::check(int result) const {
    if (result == GIF_ERROR) {
        throw std::runtime_error("the GIF could not be made: error " +
                                 std::to_string(file_->Error));
    }
}

}  // namespace minolab::io
