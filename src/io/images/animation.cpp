#include "io/images/animation.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace minolab::io {
namespace {

constexpr int kShortestFrameCentiseconds = 2;
constexpr int kClosingCentiseconds = 150;

int inCentiseconds(double seconds) {
    return static_cast<int>(std::lround(std::min(seconds, 1e7) * 100));
}

}  // namespace

Animation::Animation(Picture first) : picture_(std::move(first)), writer_(picture_.size()) {}

bool Animation::isDue(double seconds) const {
    return inCentiseconds(seconds) - sinceCentiseconds_ >= kShortestFrameCentiseconds;
}

void Animation::show(Picture picture, double seconds) {
    if (!std::ranges::equal(std::as_bytes(std::span(picture.pixels())),
                            std::as_bytes(std::span(picture_.pixels())))) {
        flush(inCentiseconds(seconds));
        picture_ = std::move(picture);
    }
}

std::string Animation::finish(double seconds) {
    flush(inCentiseconds(seconds) + kClosingCentiseconds);
    return writer_.finish();
}

void Animation::flush(int untilCentiseconds) {
    writer_.add(std::move(picture_),
                std::max(untilCentiseconds - sinceCentiseconds_, kShortestFrameCentiseconds));
    sinceCentiseconds_ = untilCentiseconds;
}

}  // namespace minolab::io
