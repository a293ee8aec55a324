#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace minolab::search {

/// Some of a pattern's queues, by their places in `Queues`. Sets that meet are of one pattern.
class QueueSet {
public:
    static constexpr std::size_t kWordBits = 64;

    QueueSet() = default;
    explicit QueueSet(std::size_t queues) : words_((queues + kWordBits - 1) / kWordBits) {}

    std::vector<std::uint64_t>& words() { return words_; }
    const std::vector<std::uint64_t>& words() const { return words_; }

    bool has(std::size_t queue) const {
        return (words_[queue / kWordBits] >> queue % kWordBits & 1U) != 0;
    }
    void add(std::size_t queue) {
        words_[queue / kWordBits] |= std::uint64_t{1} << queue % kWordBits;
    }
    std::int64_t count() const {
        std::int64_t queues = 0;
        for (const std::uint64_t word : words_) {
            queues += std::popcount(word);
        }
        return queues;
    }
    std::optional<std::size_t> first() const {
        for (std::size_t i = 0; i < words_.size(); ++i) {
            if (words_[i] != 0) {
                return i * kWordBits + std::countr_zero(words_[i]);
            }
        }
        return std::nullopt;
    }

    void unite(const QueueSet& other) {
        std::ranges::transform(words_, other.words_, words_.begin(), std::bit_or<>());
    }
    void intersect(const QueueSet& other) {
        std::ranges::transform(words_, other.words_, words_.begin(), std::bit_and<>());
    }
    void remove(const QueueSet& other) {
        std::ranges::transform(words_, other.words_, words_.begin(),
                               [](std::uint64_t own, std::uint64_t gone) { return own & ~gone; });
    }
    bool includes(const QueueSet& other) const {
        return std::ranges::equal(words_, other.words_, [](std::uint64_t own, std::uint64_t part) {
            return (part & ~own) == 0;
        });
    }

    auto operator<=>(const QueueSet&) const = default;

private:
    std::vector<std::uint64_t> words_;
};

}  // namespace minolab::search
