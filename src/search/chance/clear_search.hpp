// A depth-first search for one perfect clear from one queue. What it learns serves the next queue.
#pragma once

#include "base/progress.hpp"
#include "blocks/pattern.hpp"
#include "search/chance/filling.hpp"

namespace minolab::search {

template <class Cells>
class ClearSearch {
public:
    /// Both references outlive it.
    ClearSearch(const Filling<Cells>& filling, bool hold, std::size_t tableBytes,
                const Progress& progress)
        : filling_(filling),
          hold_(hold),
          progress_(progress),
          failures_(std::bit_floor(tableBytes / sizeof(Failure))) {}

    /// The order in which the pieces go in. Nothing if there is none, or if it is cancelled.
    std::optional<blocks::Queue> solve(const blocks::Queue& queue) {
        queue_ = queue;
        queue_.resize(queue.size() + 2, blocks::PieceId::None);
        restKeys_.assign(queue_.size() + 1, 0);
        for (std::size_t i = queue.size(); i-- > 0;) {
            restKeys_[i] = scramble(restKeys_[i + 1] + indexOf(queue[i]));
        }
        order_.clear();
        moves_.clear();
        if (!clears(filling_.start(), queue_[0], 1)) {
            return std::nullopt;
        }
        return blocks::Queue(order_.rbegin(), order_.rend());
    }

private:
    using Hollow = typename Filling<Cells>::Hollow;
    using Stamp = typename Filling<Cells>::Stamp;

    /// Gaps that some pieces are known not to fill.
    struct Failure {
        Cells gaps;
        std::uint64_t pieces = 0;
    };

    struct Move {
        Hollow after;
        const Stamp* stamp = nullptr;
        int corner = 0;
        int choice = 0;
        int awkwardness = 0;
    };

    using Choices = std::array<blocks::PieceId, 2>;

    /// With hold there are always two pieces to choose from, and which of them is the held one
    /// makes no difference. `next` is the place in the queue of the second.
    bool clears(const Hollow& hollow, blocks::PieceId inHand, std::size_t next) {
        if (hollow.cells == 0 || inHand == blocks::PieceId::None) {
            return hollow.cells == 0;
        }
        const Choices choices = {inHand, queue_[next]};
        if (hollow.cells <= filling_.largestPiece()) {
            return anyMoveClears(hollow, choices, next);  // Quicker than a miss in the cache.
        }
        const std::uint64_t pieces = keyOf(choices, next);
        Failure& failure = failures_[hollow.gaps.hash(pieces) & (failures_.size() - 1)];
        if ((failure.gaps == hollow.gaps && failure.pieces == pieces) || progress_.cancelled()) {
            return false;
        }
        const bool cleared = anyMoveClears(hollow, choices, next);
        if (!cleared) {
            failure = {hollow.gaps, pieces};
        }
        return cleared;
    }

    /// Nearly every move fails for want of room, so only one that would clear is asked whether
    /// the piece can get there.
    bool anyMoveClears(const Hollow& hollow, Choices choices, std::size_t next) {
        const std::size_t first = moves_.size();
        listMoves(hollow, choices[0], 0);
        if (hold_ && choices[1] != choices[0]) {
            listMoves(hollow, choices[1], 1);
        }
        if (hollow.cells > 2 * filling_.largestPiece()) {
            for (Move& move : std::span(moves_).subspan(first)) {
                move.awkwardness = filling_.awkwardness(move.after);
            }
            std::ranges::sort(std::span(moves_).subspan(first), {}, &Move::awkwardness);
        }
        bool cleared = false;
        for (std::size_t i = first; i < moves_.size() && !cleared; ++i) {
            const Move move = moves_[i];
            if (!clears(move.after, choices[1 - move.choice], next + 1)) {
                continue;
            }
            cleared = filling_.reaches(hollow, choices[move.choice], *move.stamp, move.corner);
            if (cleared) {
                order_.push_back(choices[move.choice]);
            } else {
                order_.clear();
            }
        }
        moves_.resize(first);
        return cleared;
    }

    std::uint64_t keyOf(Choices choices, std::size_t next) const {
        if (hold_ && choices[0] > choices[1]) {
            std::swap(choices[0], choices[1]);
        }
        return restKeys_[next + 1] + indexOf(choices[0]) * blocks::kPieceIdCount +
               indexOf(choices[1]);
    }

    void listMoves(const Hollow& hollow, blocks::PieceId piece, int choice) {
        for (const Stamp& stamp : filling_.stamps(piece)) {
            for (Cells corners = filling_.restingCorners(hollow, stamp); corners.any();) {
                const int corner = corners.takeFirst();
                const Hollow after = filling_.filled(hollow, stamp, corner);
                if (filling_.partsDivideEvenly(after)) {
                    moves_.push_back({after, &stamp, corner, choice});
                }
            }
        }
    }

    const Filling<Cells>& filling_;
    bool hold_;
    const Progress& progress_;
    std::vector<Failure> failures_;
    blocks::Queue queue_;
    std::vector<std::uint64_t> restKeys_;  ///< A hash of the queue from each place on.
    blocks::Queue order_;                  ///< Last piece first.
    std::vector<Move> moves_;
};

}  // namespace minolab::search
