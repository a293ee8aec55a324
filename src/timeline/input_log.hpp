#pragma once

#include <array>
#include <memory>
#include <span>
#include <vector>

#include "base/observation.hpp"

namespace minolab {

/// About 46 hours at 60 frames a second.
inline constexpr Frame kMaxFrames = 10'000'000;

/// The input of each frame, from frame 1. Copies share their memory until one is changed, so that
/// every undo step can hold a whole recording.
template <class Input>
class InputLog {
public:
    InputLog() = default;
    explicit InputLog(std::span<const Input> inputs) {
        for (const Input input : inputs) {
            append(input);
        }
    }

    Frame length() const { return length_; }
    /// Nothing is pressed after the end.
    Input at(Frame frame) const {
        return frame < 1 || frame > length_ ? Input{} : (*chunks_[chunkOf(frame)])[slotOf(frame)];
    }

    /// A frame after the end lengthens the log.
    void set(Frame frame, Input input) {
        while (length_ < frame) {
            append(Input{});
        }
        writable(frame) = input;
    }
    void append(Input input) {
        if (chunkOf(++length_) == chunks_.size()) {
            chunks_.push_back(std::make_shared<Chunk>());
        }
        writable(length_) = input;
    }
    void truncate(Frame length) {
        length_ = std::min(length_, length);
        chunks_.resize(length_ == 0 ? 0 : chunkOf(length_) + 1);
    }

    friend bool operator==(const InputLog& a, const InputLog& b) {
        Frame frame = a.length_;
        while (frame > 0 && a.at(frame) == b.at(frame)) {
            --frame;
        }
        return frame == 0 && a.length_ == b.length_;
    }

private:
    static constexpr std::size_t kChunkFrames = 2048;
    using Chunk = std::array<Input, kChunkFrames>;

    static std::size_t chunkOf(Frame frame) {
        return static_cast<std::size_t>(frame - 1) / kChunkFrames;
    }
    static std::size_t slotOf(Frame frame) {
        return static_cast<std::size_t>(frame - 1) % kChunkFrames;
    }
    Input& writable(Frame frame) {
        std::shared_ptr<Chunk>& chunk = chunks_[chunkOf(frame)];
        if (chunk.use_count() > 1) {
            chunk = std::make_shared<Chunk>(*chunk);
        }
        return (*chunk)[slotOf(frame)];
    }

    std::vector<std::shared_ptr<Chunk>> chunks_;
    Frame length_ = 0;
};

}  // namespace minolab
