// Hashes of a game's states, by which a replay is verified frame for frame.
#pragma once

#include <optional>

#include "timeline/recording.hpp"

namespace minolab {

/// The hash holds from this frame until the next checkpoint.
struct Checkpoint {
    Frame frame = 0;
    std::uint32_t hash = 0;
    bool operator==(const Checkpoint&) const = default;
};

/// At frame 0, at each frame that changes what a player sees, and at the last frame.
template <Playable G>
std::vector<Checkpoint> takeCheckpoints(const Recording<G>& recording) {
    const auto checkpointOf = [](const Playhead<G>& playhead) {
        return Checkpoint{playhead.frame, static_cast<std::uint32_t>(G::hash(playhead.state))};
    };
    std::vector<Checkpoint> checkpoints{checkpointOf(beginningOf(recording))};
    playThrough(recording, [&](const Playhead<G>& playhead) {
        const Checkpoint now = checkpointOf(playhead);
        if (now.hash != checkpoints.back().hash || playhead.atEnd(recording)) {
            checkpoints.push_back(now);
        }
    });
    return checkpoints;
}

/// The first frame at which playing the recording departs from the checkpoints.
template <Playable G>
std::optional<Frame> findMismatch(const Recording<G>& recording,
                                  const std::vector<Checkpoint>& expected) {
    const std::vector<Checkpoint> actual = takeCheckpoints(recording);
    const auto [played, stored] = std::ranges::mismatch(actual, expected);
    if (played == actual.end()) {
        return stored == expected.end() ? std::nullopt : std::optional(actual.back().frame + 1);
    }
    return stored == expected.end() ? played->frame : std::min(played->frame, stored->frame);
}

inline std::string describeMismatch(Frame frame) {
    return "frame " + std::to_string(frame) +
           " is not as recorded: the replay was altered, or the game now plays differently";
}

}  // namespace minolab
