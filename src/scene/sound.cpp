#include "scene/sound.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "base/random.hpp"

namespace minolab::scene {
namespace {

enum class Timbre { Pure, Bell, Noise };

/// Struck, and then dying away.
struct Note {
    Timbre timbre = Timbre::Pure;
    double pitch = 0;  ///< Semitones from the A of 440 Hz. For noise, where its filter cuts off.
    double seconds = 0;
    double loudness = 0;
    double glide = 0;  ///< Semitones by which it ends higher.
    double start = 0;
};

std::vector<Note> arpeggio(std::initializer_list<double> pitches, double secondsApart,
                           double seconds, double loudness) {
    std::vector<Note> notes;
    for (const double pitch : pitches) {
        const double start = secondsApart * static_cast<double>(notes.size());
        notes.push_back({Timbre::Bell, pitch, seconds, loudness, 0, start});
    }
    return notes;
}

/// The tunes are in C major, so that those of one frame agree.
std::vector<Note> notesOf(Sound sound) {
    using enum Timbre;
    switch (sound) {
        case Sound::Move: return {{Pure, 10, 0.03, 0.10}};
        case Sound::Rotate: return {{Pure, 10, 0.06, 0.14, 5}};
        case Sound::Hold: return {{Pure, 3, 0.07, 0.16}, {Pure, -2, 0.09, 0.16, 0, 0.05}};
        case Sound::Land: return {{Pure, -14, 0.04, 0.12}};
        case Sound::Lock: return {{Pure, -14, 0.09, 0.3, -7}, {Noise, 20, 0.03, 0.15}};
        case Sound::HardDrop: return {{Pure, -17, 0.16, 0.42, -14}, {Noise, 14, 0.09, 0.35}};
        case Sound::Clear: return arpeggio({3, 10}, 0.05, 0.3, 0.22);
        case Sound::BigClear: return arpeggio({3, 7, 10, 15}, 0.05, 0.5, 0.2);
        case Sound::Spin: return {{Bell, 3, 0.2, 0.2, 19}};
        case Sound::PerfectClear: return arpeggio({15, 19, 22, 27, 31}, 0.08, 0.8, 0.15);
        case Sound::LevelUp: return arpeggio({10, 15, 22}, 0.1, 0.35, 0.16);
        case Sound::Garbage: return {{Noise, -9, 0.2, 0.7}, {Pure, -29, 0.2, 0.3, 5}};
        case Sound::Miss: return {{Bell, -14, 0.14, 0.22, -3}};
        case Sound::Countdown: return {{Pure, 15, 0.08, 0.18}};
        case Sound::Win: return arpeggio({3, 7, 10, 15, 10, 15}, 0.11, 0.7, 0.19);
        case Sound::GameOver: return arpeggio({-2, -5, -9, -14}, 0.16, 0.6, 0.22);
    }
    return {};
}

void addNote(std::vector<float>& samples, const Note& note, int semitones) {
    constexpr double kAttackSeconds = 0.002;  // Any shorter, and it clicks.
    const auto first = static_cast<std::size_t>(note.start * kSampleRate);
    const auto count = static_cast<std::size_t>(note.seconds * kSampleRate);
    samples.resize(std::max(samples.size(), first + count));
    const double glide = std::exp2(note.glide / 12 / static_cast<double>(count));
    double step =
        2 * std::numbers::pi * 440 * std::exp2((note.pitch + semitones) / 12) / kSampleRate;
    double angle = 0;
    double wave = 0;
    Random random;
    for (std::size_t index = 0; index < count; ++index) {
        const double left = 1 - static_cast<double>(index) / static_cast<double>(count);
        if (note.timbre == Timbre::Noise) {
            wave += (2 * random.unit() - 1 - wave) * std::min(step, 1.0);
        } else {
            const double brightness = note.timbre == Timbre::Bell ? 1.2 * left : 0;
            wave = std::sin(angle + brightness * std::sin(2 * angle));
        }
        const double attack =
            std::min(1.0, static_cast<double>(index) / (kAttackSeconds * kSampleRate));
        samples[first + index] +=
            static_cast<float>(wave * note.loudness * attack * left * left * left);
        angle += step;
        step *= glide;
    }
}

}  // namespace

std::vector<float> synthesise(Cue cue) {
    std::vector<float> samples;
    for (const Note& note : notesOf(cue.sound)) {
        addNote(samples, note, cue.semitones);
    }
    return samples;
}

}  // namespace minolab::scene
