// Queues of pieces, fixed ("TZS", "T,Z,S") or as solution-finder's patterns ("I,*p4").
#pragma once

#include "base/random.hpp"
#include "blocks/rules.hpp"

namespace minolab::blocks {

inline constexpr int kMaxQueueLength = 2048;

using Queue = std::vector<PieceId>;

struct Pattern {
    /// Every ordered draw of `count` different pieces.
    struct Draw {
        std::vector<PieceId> from;
        int count = 1;
    };
    std::vector<std::vector<Draw>> alternatives;

    /// How many queues it stands for. A double, since a few terms can pass any integer.
    double size() const;
    /// One of them by its place in their order, from 0 to `size()` - 1.
    Queue queueAt(std::int64_t index) const;
    /// Whether an earlier alternative gives the queue at this index too.
    bool isRepeat(std::int64_t index) const;
    /// One of them at random; empty if the pattern is.
    Queue sample(Random& random) const;
};

/// A line end or ';' starts another alternative, and '#' a comment. Throws `InputError`.
Pattern parsePattern(std::string_view text, const Rules& rules, const std::string& source);

std::string toText(const Queue& queue);

}  // namespace minolab::blocks
