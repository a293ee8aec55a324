// Our own generator, because the standard distributions differ between platforms.
#pragma once

#include <cstdint>

namespace minolab {

enum class Seed : std::uint64_t {};

/// SplitMix64's finaliser: a bijection that spreads every bit over the word.
constexpr std::uint64_t scramble(std::uint64_t value) {
    value = (value ^ (value >> 30U)) * 0xBF58476D1CE4E5B9ULL;
    value = (value ^ (value >> 27U)) * 0x94D049BB133111EBULL;
    return value ^ (value >> 31U);
}

/// An unrelated seed for each `stream`, so that one use of chance never disturbs another.
constexpr Seed deriveSeed(Seed seed, std::uint64_t stream) {
    return Seed{scramble(scramble(static_cast<std::uint64_t>(seed) + 1) + stream)};
}

class Random {
public:
    constexpr Random() = default;
    constexpr explicit Random(Seed seed) : state_(scramble(static_cast<std::uint64_t>(seed))) {}

    constexpr std::uint64_t next() {
        state_ += 0x9E3779B97F4A7C15ULL;
        return scramble(state_);
    }
    /// From 0 to `count` - 1. The bias is under `count` in 2^32.
    constexpr int below(int count) {
        return static_cast<int>(((next() >> 32U) * static_cast<std::uint64_t>(count)) >> 32U);
    }
    /// Both ends included.
    constexpr int between(int low, int high) { return low + below(high - low + 1); }
    constexpr bool percent(int chance) { return below(100) < chance; }
    /// From 0 up to, but not including, 1.
    constexpr double unit() { return static_cast<double>(next() >> 11U) * 0x1.0p-53; }

    friend constexpr bool operator==(const Random&, const Random&) = default;

private:
    std::uint64_t state_ = 0;
};

}  // namespace minolab
