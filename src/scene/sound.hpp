// The game's sounds. They are synthesised, so there are no files to ship.
#pragma once

#include <compare>
#include <cstdint>
#include <vector>

namespace minolab::scene {

enum class Sound : std::uint8_t {
    Move,
    Rotate,
    Hold,
    Land,
    Lock,
    HardDrop,
    Clear,
    BigClear,
    Spin,
    PerfectClear,
    LevelUp,
    Garbage,
    Miss,
    Countdown,
    Win,
    GameOver,
};

/// A sound to play now. Equal cues give equal samples, so a player may keep them.
struct Cue {
    Sound sound = Sound::Move;
    int semitones = 0;  ///< Above its own pitch: a combo climbs.

    friend auto operator<=>(const Cue&, const Cue&) = default;
};

inline constexpr int kSampleRate = 44'100;

/// One channel, from -1 to 1, at most a second and a half long.
std::vector<float> synthesise(Cue cue);

}  // namespace minolab::scene
