// Sets of cells as bits, with as few words as the board needs.
#pragma once

#include <bit>

#include "fruit/grid.hpp"

namespace minolab::fruit {

template <int Words>
class CellSet {
public:
    static constexpr int kCapacity = 64 * Words;

    void add(int cell) { words_[cell / 64] |= std::uint64_t{1} << (cell % 64); }
    bool has(int cell) const { return ((words_[cell / 64] >> (cell % 64)) & 1U) != 0; }
    bool any() const { return meets(*this); }
    bool meets(const CellSet& other) const {
        std::uint64_t shared = 0;
        for (int word = 0; word < Words; ++word) {
            shared |= words_[word] & other.words_[word];
        }
        return shared != 0;
    }

    template <class Visit>
    void forEach(Visit visit) const {
        for (int word = 0; word < Words; ++word) {
            for (std::uint64_t rest = words_[word]; rest != 0; rest &= rest - 1) {
                visit(word * 64 + std::countr_zero(rest));
            }
        }
    }

    CellSet& operator&=(const CellSet& other) {
        return combine(other, [](auto ours, auto theirs) { return ours & theirs; });
    }
    CellSet& operator|=(const CellSet& other) {
        return combine(other, [](auto ours, auto theirs) { return ours | theirs; });
    }
    CellSet& operator-=(const CellSet& other) {
        return combine(other, [](auto ours, auto theirs) { return ours & ~theirs; });
    }
    friend CellSet operator&(CellSet a, const CellSet& b) { return a &= b; }
    friend CellSet operator|(CellSet a, const CellSet& b) { return a |= b; }
    friend CellSet operator-(CellSet a, const CellSet& b) { return a -= b; }

private:
    template <class Operation>
    CellSet& combine(const CellSet& other, Operation operation) {
        for (int word = 0; word < Words; ++word) {
            words_[word] = operation(words_[word], other.words_[word]);
        }
        return *this;
    }

    std::array<std::uint64_t, Words> words_{};
};

/// Numbers the fruit of one grid from 0, and looks up sets of them. Gaps take no bits.
template <int Words>
class FruitIndex {
public:
    using Set = CellSet<Words>;

    struct Fruit {
        Point place;
        int digit = 0;
        Set alone;
    };

    explicit FruitIndex(const Grid& grid) : size_(grid.size()) {
        forEachCell(grid.bounds(), [&](Point place) {
            if (grid.at(place) != kGap) {
                append(place, grid.at(place));
            }
        });
    }

    int count() const { return static_cast<int>(fruit_.size()); }
    const Fruit& operator[](int cell) const { return fruit_[cell]; }
    const Set& all() const { return upTo_[kMaxDigit]; }
    /// The fruit whose digit is at most `digit`, which may be any number.
    const Set& upTo(int digit) const { return upTo_[std::clamp(digit, 0, kMaxDigit)]; }
    Set exactly(int digit) const { return upTo(digit) - upTo(digit - 1); }
    Set inside(Rect area) const {
        return (leftOf_[area.right + 1] - leftOf_[area.left]) &
               (below_[area.top + 1] - below_[area.bottom]);
    }

    Tally tally(const Set& cells) const {
        Tally found;
        cells.forEach([&](int cell) {
            ++found.count;
            found.sum += fruit_[cell].digit;
        });
        return found;
    }
    Grid toGrid(const Set& cells) const {
        Grid grid(size_);
        cells.forEach([&](int cell) {
            grid.set(fruit_[cell].place, static_cast<Digit>(fruit_[cell].digit));
        });
        return grid;
    }

private:
    void append(Point place, int digit) {
        Set alone;
        alone.add(count());
        fruit_.push_back({place, digit, alone});
        const auto addFrom = [&](auto& sets, int first) {
            std::for_each(sets.begin() + first, sets.end(), [&](Set& set) { set |= alone; });
        };
        addFrom(upTo_, digit);
        addFrom(leftOf_, place.x + 1);
        addFrom(below_, place.y + 1);
    }

    Size size_;
    std::vector<Fruit> fruit_;
    std::array<Set, kMaxDigit + 1> upTo_;
    std::array<Set, kMaxSide + 1> leftOf_;
    std::array<Set, kMaxSide + 1> below_;
};

}  // namespace minolab::fruit
