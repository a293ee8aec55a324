#include "search/solutions/queues.hpp"

#include <fmt/format.h>

#include <span>

#include "base/diagnostic.hpp"

namespace minolab::search {
namespace {

/// Queues are followed through the orders this many words at a time, which stay in the cache.
constexpr std::size_t kBatchWords = 8;
using Batch = std::array<std::uint64_t, kBatchWords>;

void addBoth(Batch& sum, const Batch& first, const std::uint64_t* second) {
    for (std::size_t i = 0; i < kBatchWords; ++i) {
        sum[i] |= first[i] & second[i];
    }
}

std::vector<blocks::PieceId> piecesDrawn(const blocks::Pattern& pattern) {
    std::vector<blocks::PieceId> pieces;
    for (const auto& draws : pattern.alternatives) {
        for (const blocks::Pattern::Draw& draw : draws) {
            pieces.insert(pieces.end(), draw.from.begin(), draw.from.end());
        }
    }
    std::ranges::sort(pieces);
    pieces.erase(std::unique(pieces.begin(), pieces.end()), pieces.end());
    return pieces;
}

std::size_t inWholeBatches(std::size_t queues) {
    constexpr std::size_t kBatchQueues = kBatchWords * QueueSet::kWordBits;
    return (queues + kBatchQueues - 1) / kBatchQueues * kBatchQueues;
}

}  // namespace

Handful with(Handful handful, blocks::PieceId piece) {
    return Handful{static_cast<std::uint64_t>(handful) + scramble(indexOf(piece))};
}

Queues::Queues(blocks::Pattern pattern, bool hold, int mostPlayed, const Progress& progress)
    : pattern_(std::move(pattern)),
      hold_(hold),
      mostPlayed_(std::min({mostPlayed, longestQueueOf(pattern_), kMostPlacedPieces})),
      pieces_(piecesDrawn(pattern_)) {
    if (pieces_.empty()) {
        throw InputError({"pattern"}, "it has no pieces; give some, such as *p7 or I,*p4");
    }
    if (pattern_.size() > kMostQueues) {
        throw InputError({"pattern"},
                         fmt::format("it stands for {:.0f} queues; at most {} can be followed",
                                     pattern_.size(), kMostQueues));
    }
    for (std::size_t kind = 0; kind < pieces_.size(); ++kind) {
        kindOf_[indexOf(pieces_[kind])] = kind;
    }
    const auto queues = static_cast<std::uint32_t>(pattern_.size());
    startAfresh(queues);
    for (std::uint32_t place = 0; place < queues && !progress.cancelled(); ++place) {
        if (pattern_.alternatives.size() == 1 || !pattern_.isRepeat(place)) {
            add(place);
        }
    }
}

Queues Queues::only(const QueueSet& kept) const {
    Queues some = *this;
    some.startAfresh(static_cast<std::size_t>(kept.count()));
    for (std::size_t queue = 0; queue < size(); ++queue) {
        if (kept.has(queue)) {
            some.add(places_[queue]);
        }
    }
    return some;
}

QueueSet Queues::all() const {
    QueueSet set(size());
    for (std::size_t queue = 0; queue < size(); ++queue) {
        set.add(queue);
    }
    return set;
}

void Queues::startAfresh(std::size_t mostQueues) {
    places_.clear();
    mostOf_ = {};
    openings_ = {Handful::Empty};
    lastAdded_.clear();
    having_.assign(mostPlayed_ + 1U, {pieces_.size(), QueueSet(inWholeBatches(mostQueues))});
}

void Queues::add(std::uint32_t placeInPattern) {
    blocks::Queue queue = pattern_.queueAt(placeInPattern);
    queue.resize(std::min<std::size_t>(queue.size(), mostPlayed_ + (hold_ ? 1U : 0U)));
    const auto known =
        static_cast<std::size_t>(std::ranges::mismatch(queue, lastAdded_).in1 - queue.begin());
    Handful seen = Handful::Empty;
    for (std::size_t place = 0; place < queue.size(); ++place) {
        const blocks::PieceId piece = queue[place];
        having_[place][kindOf_[indexOf(piece)]].add(size());
        seen = with(seen, piece);
        if (place < known) {
            continue;
        }
        const std::span first = std::span(queue).first(place + 1);
        int& most = mostOf_[indexOf(piece)];
        most = std::max(most, static_cast<int>(std::ranges::count(first, piece)));
        openings_.insert(seen);
        for (const blocks::PieceId held : first.first(hold_ ? place : 0)) {
            openings_.insert(Handful{static_cast<std::uint64_t>(seen) -
                                     static_cast<std::uint64_t>(with(Handful::Empty, held))});
        }
    }
    places_.push_back(placeInPattern);
    lastAdded_ = std::move(queue);
}

// With hold there are always two pieces to choose from: one in hand, and the queue's next.
// Working back from the ends, each stage learns which queues go on from it with each piece in hand.
QueueSet Queues::playing(const Orders& orders) const {
    QueueSet result(size());
    const std::size_t kinds = pieces_.size();
    Batch all;
    all.fill(~std::uint64_t{0});
    std::vector<Batch> byHand(orders.stages.size() * kinds);
    // The piece in hand is the queue's own for that stage.
    std::vector<Batch> inTurn(orders.stages.size());
    for (std::size_t word = 0; word < result.words().size() && !inTurn.empty();
         word += kBatchWords) {
        const auto having = [&](int place, std::size_t kind) {
            return &having_[place][kind].words()[word];
        };
        for (std::size_t at = 0; at < orders.stages.size(); ++at) {
            const Orders::Stage& stage = orders.stages[at];
            const std::span hands = std::span(byHand).subspan(at * kinds, kinds);
            inTurn[at] = stage.steps.empty() ? all : Batch{};
            std::ranges::fill(hands, inTurn[at]);
            for (const Orders::Step& step : stage.steps) {
                const std::size_t played = kindOf_[indexOf(step.piece)];
                addBoth(hands[played], inTurn[step.next], all.data());
                for (std::size_t kept = 0; hold_ && kept < kinds; ++kept) {
                    addBoth(hands[kept], byHand[step.next * kinds + kept],
                            having(stage.played + 1, played));
                }
            }
            for (std::size_t kind = 0; kind < kinds; ++kind) {
                addBoth(inTurn[at], hands[kind], having(stage.played, kind));
            }
        }
        Batch existing{};
        for (std::size_t kind = 0; kind < kinds; ++kind) {
            addBoth(existing, inTurn.back(), having(0, kind));
        }
        std::copy_n(existing.begin(), std::min(kBatchWords, result.words().size() - word),
                    &result.words()[word]);
    }
    return result;
}

blocks::Pattern patternOf(const blocks::Queue& queue) {
    std::vector<blocks::Pattern::Draw> draws;
    for (const blocks::PieceId piece : queue) {
        draws.push_back({{piece}});
    }
    return {{draws}};
}

int longestQueueOf(const blocks::Pattern& pattern) {
    int longest = 0;
    for (const auto& draws : pattern.alternatives) {
        int length = 0;
        for (const blocks::Pattern::Draw& draw : draws) {
            length += draw.count;
        }
        longest = std::max(longest, length);
    }
    return longest;
}

}  // namespace minolab::search
