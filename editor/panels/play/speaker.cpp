#include "panels/play/speaker.hpp"

#ifdef MINOLAB_OPENAL
#include <al.h>
#include <alc.h>
#elif defined(_WIN32)
#include "panels/play/wave_out_device.hpp"
#endif

#ifdef __linux__
#include <fcntl.h>
#include <unistd.h>
#endif

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>
#include <map>
#include <optional>
#include <utility>

namespace minolab::editor {

namespace {

#ifdef MINOLAB_OPENAL
/// With no sound card, ALSA and OpenAL write nine lines to the terminal, and cannot be asked not
/// to.
ALCdevice* openDeviceQuietly() {
#ifdef __linux__
    const int terminal = dup(STDERR_FILENO);
    const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    dup2(nowhere, STDERR_FILENO);
    ALCdevice* device = alcOpenDevice(nullptr);
    dup2(terminal, STDERR_FILENO);
    close(nowhere);
    close(terminal);
    return device;
#else
    return alcOpenDevice(nullptr);
#endif
}

class SoundDevice {
public:
    SoundDevice() : device_(openDeviceQuietly()) {
        context_ = device_ != nullptr ? alcCreateContext(device_, nullptr) : nullptr;
        if (context_ != nullptr) {
            alcMakeContextCurrent(context_);
            alGenSources(kVoices, voices_.data());
        }
    }
    ~SoundDevice() {
        if (context_ != nullptr) {
            alDeleteSources(kVoices, voices_.data());
            for (const auto& [cue, buffer] : buffers_) {
                alDeleteBuffers(1, &buffer);
            }
            alcMakeContextCurrent(nullptr);
            alcDestroyContext(context_);
        }
        if (device_ != nullptr) {
            alcCloseDevice(device_);
        }
    }
    SoundDevice(const SoundDevice&) = delete;
    SoundDevice& operator=(const SoundDevice&) = delete;

    void play(scene::Cue cue, float gain) {
        if (context_ == nullptr) {
            return;
        }
        // With every voice in use, the sound is lost among the others anyway.
        const auto idle = std::ranges::find_if(voices_, [](ALuint voice) {
            ALint state = AL_STOPPED;
            alGetSourcei(voice, AL_SOURCE_STATE, &state);
            return state != AL_PLAYING;
        });
        if (idle != voices_.end()) {
            alSourcei(*idle, AL_BUFFER, static_cast<ALint>(bufferOf(cue)));
            alSourcef(*idle, AL_GAIN, gain);
            alSourcePlay(*idle);
        }
    }

private:
    static constexpr int kVoices = 16;

    ALuint bufferOf(scene::Cue cue) {
        const auto [entry, isNew] = buffers_.try_emplace(cue);
        if (isNew) {
            std::vector<std::int16_t> samples;
            for (const float sample : scene::synthesise(cue)) {
                samples.push_back(static_cast<std::int16_t>(sample * INT16_MAX));
            }
            alGenBuffers(1, &entry->second);
            alBufferData(entry->second, AL_FORMAT_MONO16, samples.data(),
                         static_cast<ALsizei>(samples.size() * sizeof(std::int16_t)),
                         scene::kSampleRate);
        }
        return entry->second;
    }

    ALCdevice* device_;
    ALCcontext* context_ = nullptr;
    std::array<ALuint, kVoices> voices_{};
    std::map<scene::Cue, ALuint> buffers_;
};
#elif defined(_WIN32)
using SoundDevice = WaveOutDevice;
#else
/// For a build without OpenAL.
class SoundDevice {
public:
    void play(scene::Cue /*cue*/, float /*gain*/) {}
};
#endif

}  // namespace

Speaker::~Speaker() {
    if (thread_.joinable()) {
        {
            const std::scoped_lock lock(mutex_);
            isClosing_ = true;
        }
        changed_.notify_one();
        thread_.join();
    }
}

void Speaker::play(std::vector<scene::Cue> cues, float volume) {
    const std::scoped_lock lock(mutex_);
    if (!thread_.joinable()) {
        thread_ = std::thread([this] { serve(); });
    }
    // Any that still wait would come too late.
    if (!cues.empty()) {
        waiting_ = std::move(cues);
    }
    volume_ = volume;
    isWanted_ = true;
    changed_.notify_one();
}

void Speaker::serve() {
    constexpr std::chrono::seconds kQuietBeforeClosing{5};
    const auto isCalled = [this] { return isWanted_ || isClosing_; };
    std::optional<SoundDevice> device;
    while (true) {
        std::unique_lock lock(mutex_);
        if (!device) {
            changed_.wait(lock, isCalled);
        }
        const bool isQuiet = !changed_.wait_for(lock, kQuietBeforeClosing, isCalled);
        if (isClosing_) {
            return;
        }
        isWanted_ = false;
        const std::vector<scene::Cue> cues = std::exchange(waiting_, {});
        // Loudness is heard on a curve.
        const float gain = volume_ * volume_;
        lock.unlock();
        if (isQuiet) {
            device.reset();
            continue;
        }
        if (!device) {
            device.emplace();
        }
        for (const scene::Cue cue : cues) {
            device->play(cue, gain);
        }
    }
}

}  // namespace minolab::editor
