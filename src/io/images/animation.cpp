#include "io/images/animation.hpp"

#include <cmath>

namespace minolab::io {
namespace {

constexpr int kShortestFrameCentiseconds = 2;
constexpr int kClosingCentiseconds = 150;

int inCentiseconds(double seconds) {
    return static_cast<int>(std::lround(std::min(seconds, 1e7) * 100));
}

}  // namespace

Animation::Animation(Scene first, int cellPixels)
    : cellPixels_(cellPixels), scene_(std::move(first)), writer_(draw(scene_, cellPixels).size()) {}

bool Animation::isDue(double seconds) const {
    return inCentiseconds(seconds) - sinceCentiseconds_ >= kShortestFrameCentiseconds;
}

void Animation::show(Scene scene, double seconds) {
    scene.size = scene_.size;
    if (scene != scene_) {
        flush(inCentiseconds(seconds));
        scene_ = std::move(scene);
    }
}

std::string Animation::finish(double seconds) {
    flush(inCentiseconds(seconds) + kClosingCentiseconds);
    return writer_.finish();
}

void Animation::flush(int untilCentiseconds) {
    writer_.add(draw(scene_, cellPixels_),
                std::max(untilCentiseconds - sinceCentiseconds_, kShortestFrameCentiseconds));
    sinceCentiseconds_ = untilCentiseconds;
}

}  // namespace minolab::io
