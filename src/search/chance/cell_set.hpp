// The cells of a small part of the board, as one long row of bits.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "base/random.hpp"

namespace minolab::search {

/// With one word, every operation is one instruction.
template <int Words>
class CellSet {
public:
    static constexpr int kWordBits = 64;
    static constexpr int kCells = Words * kWordBits;

    CellSet() = default;
    explicit CellSet(std::uint64_t lowest) : words_{lowest} {}

    /// The cells from 0 to `count` - 1.
    static CellSet first(int count) {
        return count == 0 ? CellSet() : ~CellSet() >> (kCells - count);
    }

    std::uint64_t lowestWord() const { return words_[0]; }
    bool any() const { return *this != CellSet(); }
    int count() const {
        int cells = 0;
        for (const std::uint64_t word : words_) {
            cells += std::popcount(word);
        }
        return cells;
    }
    /// Removes the first cell and returns it. There must be one.
    int takeFirst() {
        int index = 0;
        while (index < Words - 1 && words_[index] == 0) {
            ++index;
        }
        const int cell = index * kWordBits + std::countr_zero(words_[index]);
        words_[index] &= words_[index] - 1;
        return cell;
    }
    std::uint64_t hash(std::uint64_t seed) const {
        for (const std::uint64_t word : words_) {
            seed = scramble(seed ^ word);
        }
        return seed;
    }

    CellSet operator~() const {
        return generate([&](int i) { return ~words_[i]; });
    }
    CellSet operator&(const CellSet& other) const {
        return generate([&](int i) { return words_[i] & other.words_[i]; });
    }
    CellSet operator|(const CellSet& other) const {
        return generate([&](int i) { return words_[i] | other.words_[i]; });
    }
    /// Both shifts are by less than `kCells`.
    CellSet operator<<(int cells) const {
        const int whole = Words == 1 ? 0 : cells / kWordBits;
        const int part = cells & (kWordBits - 1);
        return generate([&](int i) {
            return word(i - whole) << part | word(i - whole - 1) >> 1U >> (kWordBits - 1 - part);
        });
    }
    CellSet operator>>(int cells) const {
        const int whole = Words == 1 ? 0 : cells / kWordBits;
        const int part = cells & (kWordBits - 1);
        return generate([&](int i) {
            return word(i + whole) >> part | word(i + whole + 1) << 1U << (kWordBits - 1 - part);
        });
    }
    bool operator==(const CellSet& other) const {
        std::uint64_t different = 0;
        for (int i = 0; i < Words; ++i) {
            different |= words_[i] ^ other.words_[i];
        }
        return different == 0;
    }

private:
    std::uint64_t word(int index) const { return index >= 0 && index < Words ? words_[index] : 0; }

    template <class WordAt>
    static CellSet generate(WordAt wordAt) {
        CellSet result;
        for (int i = 0; i < Words; ++i) {
            result.words_[i] = wordAt(i);
        }
        return result;
    }

    std::array<std::uint64_t, Words> words_{};
};

}  // namespace minolab::search
