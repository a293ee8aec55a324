#pragma once

#include <cstdint>
#include <string_view>

#include "base/random.hpp"

namespace minolab {

enum class Hash : std::uint64_t {};

/// Hashes values rather than bytes, so padding and byte order play no part. Replays store these
/// hashes: the arithmetic is part of the file format.
class Hasher {
public:
    template <class... Integers>
    constexpr void add(Integers... values) {
        ((state_ = scramble(state_ + 0x9E3779B97F4A7C15ULL + static_cast<std::uint64_t>(values))),
         ...);
    }
    constexpr void addText(std::string_view text) {
        for (const char letter : text) {
            add(static_cast<unsigned char>(letter));
        }
    }
    constexpr Hash result() const { return Hash{state_}; }

private:
    std::uint64_t state_ = 0;
};

}  // namespace minolab
