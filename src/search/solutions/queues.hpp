// The distinct queues of a pattern, and which of them can play pieces in a given order.
#pragma once

#include <unordered_set>

#include "base/progress.hpp"
#include "blocks/pattern.hpp"
#include "search/solutions/queue_set.hpp"

namespace minolab::search {

inline constexpr std::int64_t kMostQueues = 5'000'000;
/// In one solution or setup.
inline constexpr int kMostPlacedPieces = 64;

/// Stands for some pieces, whatever their order.
enum class Handful : std::uint64_t { Empty = 0 };

Handful with(Handful handful, blocks::PieceId piece);

/// Every order in which something can be played, as a graph in which orders share their steps.
struct Orders {
    struct Step {
        blocks::PieceId piece = blocks::PieceId::None;
        int next = 0;  ///< An earlier stage.
        bool operator==(const Step&) const = default;
    };
    struct Stage {
        int played = 0;
        std::vector<Step> steps;  ///< None where the play is complete.
    };

    std::vector<Stage> stages;  ///< The start is the last. Empty if there is no order.
};

class Queues {
public:
    /// Hold starts empty, and the held piece may be played after the queue runs out. No more than
    /// `mostPlayed` pieces are ever played. Throws `InputError` for a pattern with no queue, or
    /// with more than `kMostQueues`. If it is cancelled, the rest of the queues are left out.
    Queues(blocks::Pattern pattern, bool hold, int mostPlayed, const Progress& progress);

    /// Only some of them, numbered afresh.
    Queues only(const QueueSet& kept) const;

    const blocks::Pattern& pattern() const { return pattern_; }
    std::size_t size() const { return places_.size(); }
    /// For `Pattern::queueAt`.
    std::uint32_t placeOf(std::size_t queue) const { return places_[queue]; }
    QueueSet all() const;
    blocks::Queue at(std::size_t queue) const { return pattern_.queueAt(places_[queue]); }
    bool hold() const { return hold_; }
    /// Fewer than were asked for, if no queue is that long.
    int mostPlayed() const { return mostPlayed_; }
    /// The kinds of piece that can be played at all.
    const std::vector<blocks::PieceId>& pieces() const { return pieces_; }
    /// The most of this piece that one queue offers.
    int mostOf(blocks::PieceId piece) const { return mostOf_[indexOf(piece)]; }

    /// Whether these can be the first pieces that some queue plays.
    bool canOpenWith(Handful handful) const { return openings_.contains(handful); }
    /// Those that can be played in one of the orders.
    QueueSet playing(const Orders& orders) const;

private:
    void startAfresh(std::size_t mostQueues);
    void add(std::uint32_t placeInPattern);

    blocks::Pattern pattern_;
    bool hold_;
    int mostPlayed_;
    std::vector<std::uint32_t> places_;  ///< In the pattern, of each queue.
    std::vector<blocks::PieceId> pieces_;
    std::array<std::size_t, blocks::kPieceIdCount> kindOf_{};  ///< The place in `pieces_`.
    std::array<int, blocks::kPieceIdCount> mostOf_{};
    std::unordered_set<Handful> openings_;
    blocks::Queue lastAdded_;
    /// By place in the queue and kind of piece: the queues that have that piece there.
    std::vector<std::vector<QueueSet>> having_;
};

/// The pattern that stands for this queue alone.
blocks::Pattern patternOf(const blocks::Queue& queue);
/// The pieces in its longest queue.
int longestQueueOf(const blocks::Pattern& pattern);

}  // namespace minolab::search
