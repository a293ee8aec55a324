// Vectors of integers. Operators work lane by lane, and a comparison gives all ones or all zeros.
#pragma once

#include <immintrin.h>

#include <cstdint>

#define MINOLAB_LANES [[gnu::target("avx2,bmi,popcnt"), gnu::always_inline]] inline

namespace minolab::bots::lanes {

using Bytes = std::int8_t __attribute__((vector_size(16)));
using Words = std::uint16_t __attribute__((vector_size(16)));
using Wide = std::int32_t __attribute__((vector_size(16)));

inline constexpr int kWords = 8;
/// Makes `lookUp` leave a word's upper byte zero.
inline constexpr std::uint16_t kLowByteOnly = 0x8000;

template <class To, class From>
MINOLAB_LANES To as(From vector) {
    return reinterpret_cast<To>(vector);
}
template <class From>
MINOLAB_LANES __m128i raw(From vector) {
    return as<__m128i>(vector);
}
MINOLAB_LANES Bytes load(const void* from) {
    return as<Bytes>(_mm_load_si128(static_cast<const __m128i*>(from)));
}
MINOLAB_LANES Bytes everyByte(int value) {
    return as<Bytes>(_mm_set1_epi8(static_cast<std::int8_t>(value)));
}
MINOLAB_LANES Words everyWord(std::int64_t value) {
    return as<Words>(_mm_set1_epi16(static_cast<std::int16_t>(value)));
}
MINOLAB_LANES Words equal(Words a, Words b) {
    return as<Words>(a == b);
}

/// Each byte of `places` picks a byte of `table`; one with its top bit set picks zero.
template <class Vector>
MINOLAB_LANES Vector lookUp(Bytes table, Vector places) {
    return as<Vector>(_mm_shuffle_epi8(raw(table), raw(places)));
}

/// Eight words, held once in each half of 256 bits, so that the halves can share a count of bits.
using Twins = std::uint16_t __attribute__((vector_size(32)));

MINOLAB_LANES __m256i raw(Twins vector) {
    return as<__m256i>(vector);
}
template <class From>
MINOLAB_LANES Twins twice(From vector) {
    return as<Twins>(_mm256_broadcastsi128_si256(raw(vector)));
}
MINOLAB_LANES Words once(Twins vector) {
    return as<Words>(_mm256_castsi256_si128(raw(vector)));
}
MINOLAB_LANES Twins everyTwin(std::int64_t value) {
    return as<Twins>(_mm256_set1_epi16(static_cast<std::int16_t>(value)));
}
MINOLAB_LANES Twins equal(Twins a, Twins b) {
    return as<Twins>(a == b);
}
MINOLAB_LANES Twins lookUp(Twins table, Twins places) {
    return as<Twins>(_mm256_shuffle_epi8(raw(table), raw(places)));
}

/// The bits of each byte, times 2 to the power of `kShift`: its low four in one half, and its high
/// four in the other.
template <int kShift = 0>
MINOLAB_LANES Twins countInBytes(Twins bits) {
    constexpr Bytes kCounts = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    const __m256i nibbles = _mm256_srlv_epi32(raw(bits), _mm256_setr_epi32(0, 0, 0, 0, 4, 4, 4, 4));
    return lookUp(twice(as<Words>(kCounts) << kShift), as<Twins>(nibbles) & 0x0F0F);
}
MINOLAB_LANES Twins addBytes(Twins counts) {
    return as<Twins>(_mm256_maddubs_epi16(raw(counts), _mm256_set1_epi8(1)));
}
MINOLAB_LANES Words addHalves(Twins counts) {
    return once(counts) + as<Words>(_mm256_extracti128_si256(raw(counts), 1));
}
MINOLAB_LANES Words total(Twins counts) {
    return addHalves(addBytes(counts));
}

}  // namespace minolab::bots::lanes
