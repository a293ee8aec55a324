// A game, or any run of pictures, as an animated GIF.
#pragma once

#include <optional>

#include "base/progress.hpp"
#include "io/images/gif.hpp"
#include "io/images/scene.hpp"
#include "timeline/recording.hpp"

namespace minolab::io {

/// Pictures of one size, each with its time.
class Animation {
public:
    explicit Animation(Picture first);

    /// False while the last picture has been up for less time than viewers can show.
    bool isDue(double seconds) const;
    /// `seconds` is the time since the first picture.
    void show(Picture picture, double seconds);
    /// The last picture stays a while before the loop starts again.
    std::string finish(double seconds);

    /// The same from tiles. The first scene sets the size.
    Animation(Scene first, int cellPixels);
    void show(Scene scene, double seconds);

private:
    void flush(int untilCentiseconds);

    Picture picture_;
    int sinceCentiseconds_ = 0;
    GifWriter writer_;
    int cellPixels_ = kUsualCellPixels;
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
                                     Progress& progress);

}  // namespace minolab::io
