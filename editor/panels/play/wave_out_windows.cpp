#ifdef _WIN32
#include "panels/play/wave_out_device.hpp"

#include <windows.h>

#include <algorithm>
#include <cstdint>

namespace minolab::editor {

/// One stream, which plays one sound at a time. Windows mixes the streams.
class WaveOutDevice::Voice {
public:
    Voice() {
        const WAVEFORMATEX format{.wFormatTag = WAVE_FORMAT_PCM,
                                  .nChannels = 1,
                                  .nSamplesPerSec = scene::kSampleRate,
                                  .nAvgBytesPerSec = scene::kSampleRate * sizeof(std::int16_t),
                                  .nBlockAlign = sizeof(std::int16_t),
                                  .wBitsPerSample = 16};
        if (waveOutOpen(&stream_, WAVE_MAPPER, &format, 0, 0, CALLBACK_NULL) != MMSYSERR_NOERROR) {
            stream_ = nullptr;
        }
    }
    ~Voice() {
        if (stream_ != nullptr) {
            waveOutReset(stream_);
            waveOutUnprepareHeader(stream_, &header_, sizeof header_);
            waveOutClose(stream_);
        }
    }
    Voice(const Voice&) = delete;
    Voice& operator=(const Voice&) = delete;

    bool isIdle() const { return (header_.dwFlags & WHDR_INQUEUE) == 0; }

    void play(const std::vector<float>& sound, float gain) {
        if (stream_ == nullptr) {
            return;
        }
        waveOutUnprepareHeader(stream_, &header_, sizeof header_);
        samples_.clear();
        for (const float sample : sound) {
            samples_.push_back(static_cast<std::int16_t>(sample * gain * INT16_MAX));
        }
        header_ = {.lpData = reinterpret_cast<LPSTR>(samples_.data()),
                   .dwBufferLength = static_cast<DWORD>(samples_.size() * sizeof(std::int16_t))};
        waveOutPrepareHeader(stream_, &header_, sizeof header_);
        waveOutWrite(stream_, &header_, sizeof header_);
    }

private:
    HWAVEOUT stream_ = nullptr;
    WAVEHDR header_{};
    std::vector<std::int16_t> samples_;
};

WaveOutDevice::WaveOutDevice() {
    constexpr int kVoices = 8;
    std::generate_n(std::back_inserter(voices_), kVoices, [] { return std::make_unique<Voice>(); });
}

WaveOutDevice::~WaveOutDevice() = default;

void WaveOutDevice::play(scene::Cue cue, float gain) {
    const auto idle = std::ranges::find_if(voices_, &Voice::isIdle);
    if (idle != voices_.end()) {
        (*idle)->play(scene::synthesise(cue), gain);
    }
}

}  // namespace minolab::editor
#endif
