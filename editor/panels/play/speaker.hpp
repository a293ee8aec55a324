// Plays the game's sounds through OpenAL. With no sound device it does nothing, and says nothing.
#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

#include "scene/sound.hpp"

namespace minolab::editor {

/// The device has a thread to itself, since opening it takes longer than a frame. After some quiet
/// it is closed, since even silence is work to mix.
class Speaker {
public:
    Speaker() = default;
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    /// `volume` is from 0 to 1. With no cues, it only keeps the device ready.
    void play(std::vector<scene::Cue> cues, float volume);

private:
    void serve();

    std::mutex mutex_;
    std::condition_variable changed_;
    std::vector<scene::Cue> waiting_;
    float volume_ = 0;
    bool isWanted_ = false;
    bool isClosing_ = false;
    std::thread thread_;
};

}  // namespace minolab::editor
