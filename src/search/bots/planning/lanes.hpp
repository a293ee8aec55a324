// Whole numbers for eight stacks at once. The compiler writes each operation for the instructions
// of the function that it is inlined into. Where it has no vectors, there is one lane.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include "search/placements/flood.hpp"

namespace minolab::bots::stack_lanes {

#if defined(__GNUC__)
// Nothing here is ever called, only inlined, so the way that vectors are passed does not matter.
#pragma GCC diagnostic ignored "-Wpsabi"
inline constexpr int kCount = 8;
using Numbers = std::int32_t __attribute__((vector_size(32)));
using Bits = std::uint32_t __attribute__((vector_size(32)));
using Floats = float __attribute__((vector_size(32)));
#define MINOLAB_AS_FLOATS(numbers) __builtin_convertvector(numbers, Floats)
#else
inline constexpr int kCount = 1;
using Numbers = std::int32_t;
using Bits = std::uint32_t;
#define MINOLAB_AS_FLOATS(numbers) static_cast<float>(numbers)
#endif

/// A column of cells has the floor in its highest bit, as in `search::Field`.
inline constexpr int kRows = 32;

template <class To, class From>
MINOLAB_INLINE To as(const From& from) {
    static_assert(sizeof(To) == sizeof(From));
    To to;
    std::memcpy(&to, &from, sizeof to);
    return to;
}

MINOLAB_INLINE Numbers each(int number) {
    return Numbers{} + number;
}
MINOLAB_INLINE Numbers min(const Numbers& a, const Numbers& b) {
    return a < b ? a : b;
}
MINOLAB_INLINE Numbers max(const Numbers& a, const Numbers& b) {
    return a > b ? a : b;
}
MINOLAB_INLINE Numbers atMost(const Numbers& a, int most) {
    return min(a, each(most));
}
MINOLAB_INLINE Numbers positive(const Numbers& a) {
    return max(a, Numbers{});
}
/// These three give a mask: all ones where it is true.
MINOLAB_INLINE Numbers less(const Numbers& a, const Numbers& b) {
    return (a - b) >> 31;
}
MINOLAB_INLINE Numbers equal(const Numbers& a, const Numbers& b) {
    return a == b ? each(-1) : Numbers{};
}
MINOLAB_INLINE Numbers isEmpty(const Bits& bits) {
    return equal(as<Numbers>(bits), Numbers{});
}
template <class Value>
MINOLAB_INLINE Value choose(const Numbers& mask, const Value& ifSet, const Value& otherwise) {
    return otherwise ^ (as<Value>(mask) & (ifSet ^ otherwise));
}
MINOLAB_INLINE bool any(const Numbers& mask) {
    std::int32_t all = 0;
    for (const std::int32_t lane : as<std::array<std::int32_t, kCount>>(mask)) {
        all |= lane;
    }
    return all != 0;
}

/// The exponent of a power of two tells which bit it is.
MINOLAB_INLINE Numbers heightOf(const Bits& column) {
    const auto top = as<Numbers>(column & (0U - column));
    const Numbers exponent = as<Numbers>(MINOLAB_AS_FLOATS(top)) >> 23 & 0xFF;
    return (127 + kRows - exponent) & ~isEmpty(column);
}

/// Counts the bits of up to 31 words, a byte at a time, and adds the bytes up only once.
class BitCounter {
public:
    MINOLAB_INLINE void add(const Bits& bits) {
        const Bits pairs = bits - (bits >> 1U & 0x55555555U);
        const Bits nibbles = (pairs & 0x33333333U) + (pairs >> 2U & 0x33333333U);
        bytes_ += (nibbles + (nibbles >> 4U)) & 0x0F0F0F0FU;
    }
    MINOLAB_INLINE Numbers total() const {
        const Bits halves = (bytes_ & 0x00FF00FFU) + (bytes_ >> 8U & 0x00FF00FFU);
        return as<Numbers>((halves & 0xFFFFU) + (halves >> 16U));
    }

private:
    Bits bytes_{};
};

MINOLAB_INLINE Numbers bitsIn(const Bits& bits) {
    BitCounter counter;
    counter.add(bits);
    return counter.total();
}

}  // namespace minolab::bots::stack_lanes
