// Sound on Windows, through the system's own library, so that the programs need no other.
#pragma once

#include <memory>
#include <vector>

#include "scene/sound.hpp"

namespace minolab::editor {

/// With no sound card it plays nothing.
class WaveOutDevice {
public:
    WaveOutDevice();
    ~WaveOutDevice();

    void play(scene::Cue cue, float gain);

private:
    class Voice;
    std::vector<std::unique_ptr<Voice>> voices_;
};

}  // namespace minolab::editor
