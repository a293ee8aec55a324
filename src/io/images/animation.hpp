// A game, or any run of scenes, as an animated GIF.
#pragma once

#include <optional>

#include "base/progress.hpp"
#include "io/images/gif.hpp"
#include "io/images/scene.hpp"
#include "timeline/recording.hpp"

namespace minolab::io {

/// Draws a scene only when it differs from the last, and no more often than viewers can show.
class Animation {
public:
    /// The first scene sets the size.
    Animation(Scene first, int cellPixels);

    /// False while the last scene has been up for too short a time.
    bool isDue(double seconds) const;
    /// `seconds` is the time since the first scene.
    void show(Scene scene, double seconds);
    /// The last scene stays a while before the loop starts again.
    std::string finish(double seconds);

private:
    void flush(int untilCentiseconds);

    int cellPixels_;
    Scene scene_;
    int sinceCentiseconds_ = 0;
    GifWriter writer_;
};

struct AnimationOptions {
    int cellPixels = kUsualCellPixels;
    double speed = 1;
    Frame first = 0;
    Frame last = kMaxFrames;
};

/// Nothing if it was cancelled.
template <Playable G>
std::optional<std::string> encodeGif(const Recording<G>& recording, const AnimationOptions& options,
                                     Progress& progress) {
    Playhead<G> playhead = beginningOf(recording);
    while (playhead.frame < options.first && !playhead.atEnd(recording)) {
        playhead.advance(recording);
    }
    if (playhead.frame < options.first) {
        throw InputError(Place{}, "the game ends at frame " + std::to_string(playhead.frame) +
                                      ", before the first frame that was asked for");
    }
    const auto scene = [&] { return sceneOf(*playhead.rules, playhead.state, Framing::Game); };
    const Frame last = std::min(options.last, recording.inputs.length());
    Animation animation(scene(), options.cellPixels);
    double seconds = 0;
    while (playhead.frame < last && !playhead.atEnd(recording)) {
        if (progress.cancelled()) {
            return std::nullopt;
        }
        seconds += 1 / (G::frameRate(*playhead.rules) * options.speed);
        playhead.advance(recording);
        if (animation.isDue(seconds)) {
            animation.show(scene(), seconds);
            progress.report(static_cast<double>(playhead.frame - options.first) /
                            (last - options.first));
        }
    }
    animation.show(scene(), seconds);
    return animation.finish(seconds);
}

}  // namespace minolab::io
