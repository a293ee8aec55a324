#include "search/perft/perft.hpp"

#include <fmt/format.h>

#include "blocks/mechanics.hpp"
#include "search/placements/placements.hpp"

namespace minolab::search {
namespace {

constexpr ShortColumn kFullShortColumn = 0xFFFF;

using ShortBoard = std::array<ShortColumn, blocks::kMaxBoardWidth>;

/// Read from `kLanes - n`, it has no bits for the first n lanes and all bits for the rest.
constexpr auto kFreeLaneMasks = [] {
    std::array<ShortColumn, std::size_t{2} * kLanes> masks{};
    std::fill(masks.begin() + kLanes, masks.end(), kFullShortColumn);
    return masks;
}();

/// One piece of the queue, and the low boards that wait for it until they fill the lanes.
struct Ply {
    blocks::PieceId piece = blocks::PieceId::None;
    const PiecePlan* plan = nullptr;
    int highestStack = -1;  ///< For the lanes.
    int waiting = 0;
    LaneBoards boards{};
    LanePlacements found{};
    std::vector<blocks::Pose> poses;
};

class PathCounter {
public:
    PathCounter(const blocks::Rules& rules, const blocks::Queue& queue, Progress& progress,
                std::optional<LaneKernel> kernel)
        : finder_(rules),
          size_(rules.spec.boardSize()),
          clearsRows_(rules.settings().board.clearLines),
          kernel_(kernel),
          progress_(progress),
          plies_(queue.size()) {
        for (std::size_t depth = 0; depth < queue.size(); ++depth) {
            Ply& ply = plies_[depth];
            ply.piece = queue[depth];
            ply.plan = &finder_.plan(ply.piece);
            if (kernel) {
                ply.highestStack = std::min(highestStackInLanes(*ply.plan), roomForChildren(depth));
            }
        }
    }

    std::uint64_t count(const Field& field) {
        expandAlone(0, field);
        for (std::size_t depth = 1; depth < plies_.size(); ++depth) {
            if (plies_[depth].waiting > 0) {
                expandLanes(depth);
            }
        }
        return paths_;
    }

private:
    bool isLast(std::size_t depth) const { return depth + 1 == plies_.size(); }

    /// The highest stack on which the piece still lies within a lane, and within the board.
    int roomForChildren(std::size_t depth) const {
        return isLast(depth) ? kLaneRows
                             : std::min(kLaneRows, size_.height) - plies_[depth].plan->tallest;
    }

    void expandAlone(std::size_t depth, const Field& field) {
        Ply& ply = plies_[depth];
        finder_.find(field, ply.piece, ply.poses);
        if (isLast(depth)) {
            paths_ += ply.poses.size();
            return;
        }
        for (std::size_t i = 0; i < ply.poses.size() && !progress_.cancelled(); ++i) {
            const blocks::Pose pose = ply.poses[i];
            Field child = field;
            child.place(finder_.shape(ply.piece, pose.orientation), pose.origin);
            if (clearsRows_) {
                child.clearFullRows();
            }
            add(depth + 1, child);
            if (depth == 0) {
                progress_.report(static_cast<double>(i + 1) /
                                 static_cast<double>(ply.poses.size()));
            }
        }
    }

    void add(std::size_t depth, const Field& field) {
        Ply& ply = plies_[depth];
        if (field.stackHeight() > ply.highestStack) {
            expandAlone(depth, field);
            return;
        }
        for (int x = 0; x < size_.width; ++x) {
            ply.boards[x].lanes[ply.waiting] = shortened(field.column(x));
        }
        if (++ply.waiting == kLanes) {
            expandLanes(depth);
        }
    }

    void expandLanes(std::size_t depth) {
        Ply& ply = plies_[depth];
        tidyLanes(depth);
        const int boards = ply.waiting;
        if (boards < kLanes) {
            ShortBoard full;
            full.fill(kFullShortColumn);
            fillFreeLanes(ply, full);
        }
        ply.waiting = 0;
        if (ply.highestStack < 0) {
            return;
        }
        kernel_->list(*ply.plan, ply.boards, ply.found);
        if (isLast(depth)) {
            paths_ += kernel_->count(*ply.plan, ply.found);
            return;
        }
        for (int lane = 0; lane < boards && !progress_.cancelled(); ++lane) {
            addChildren(depth, lane);
        }
    }

    /// Few boards have a full row or have grown too high, so all lanes are tested at once.
    void tidyLanes(std::size_t depth) {
        Ply& ply = plies_[depth];
        std::array<ShortColumn, kLanes> full = ply.boards[0].lanes;
        std::array<ShortColumn, kLanes> used = full;
        for (int x = 1; x < size_.width; ++x) {
            for (int lane = 0; lane < kLanes; ++lane) {
                full[lane] &= ply.boards[x].lanes[lane];
                used[lane] |= ply.boards[x].lanes[lane];
            }
        }
        const ShortColumn tooHigh = shortened(~lowestRows(std::max(ply.highestStack, 0)));
        for (int lane = 0; lane < ply.waiting; ++lane) {
            if ((full[lane] | (used[lane] & tooHigh)) != 0) {
                tidyLane(depth, lane);
            }
        }
    }

    void tidyLane(std::size_t depth, int lane) {
        Ply& ply = plies_[depth];
        Field field(size_);
        for (int x = 0; x < size_.width; ++x) {
            field.setColumn(x, lengthened(ply.boards[x].lanes[lane]));
        }
        if (clearsRows_) {
            field.clearFullRows();
        }
        const bool stays = field.stackHeight() <= ply.highestStack;
        for (int x = 0; x < size_.width; ++x) {
            ply.boards[x].lanes[lane] = stays ? shortened(field.column(x)) : kFullShortColumn;
        }
        if (!stays) {
            expandAlone(depth, field);
        }
    }

    void fillFreeLanes(Ply& ply, const ShortBoard& board) const {
        const ShortColumn* const isFree = &kFreeLaneMasks[kLanes - ply.waiting];
        for (int x = 0; x < size_.width; ++x) {
            std::array<ShortColumn, kLanes>& lanes = ply.boards[x].lanes;
            const ShortColumn column = board[x];
            for (int lane = 0; lane < kLanes; ++lane) {
                lanes[lane] ^= (lanes[lane] ^ column) & isFree[lane];
            }
        }
    }

    /// The parent is copied into every free lane, and each child then adds only its piece.
    void addChildren(std::size_t depth, int lane) {
        const Ply& ply = plies_[depth];
        Ply& next = plies_[depth + 1];
        ShortBoard parent;
        for (int x = 0; x < size_.width; ++x) {
            parent[x] = ply.boards[x].lanes[lane];
        }
        fillFreeLanes(next, parent);
        for (int index = 0; index < ply.plan->formsInPlay(); ++index) {
            const Form& form = ply.plan->forms[index];
            for (int x = 0; x < form.columns; ++x) {
                for (unsigned rows = ply.found[index][x].lanes[lane]; rows != 0; rows &= rows - 1) {
                    const unsigned row = rows & ~(rows - 1);
                    for (const Point cell : form.cells) {
                        next.boards[x + cell.x].lanes[next.waiting] |= row >> cell.y;
                    }
                    if (++next.waiting == kLanes) {
                        expandLanes(depth + 1);
                        fillFreeLanes(next, parent);
                    }
                }
            }
        }
    }

    PlacementFinder finder_;
    Size size_;
    bool clearsRows_;
    std::optional<LaneKernel> kernel_;
    Progress& progress_;
    std::vector<Ply> plies_;
    std::uint64_t paths_ = 0;
};

}  // namespace

std::uint64_t perft(const blocks::Rules& rules, const blocks::Board& board,
                    const blocks::Queue& queue, Progress& progress) {
    const std::vector<LaneKernel> kernels = laneKernels();
    return perft(rules, board, queue, progress,
                 kernels.empty() ? std::nullopt : std::optional(kernels.back()));
}

std::uint64_t perft(const blocks::Rules& rules, const blocks::Board& board,
                    const blocks::Queue& queue, Progress& progress,
                    std::optional<LaneKernel> kernel) {
    if (queue.size() > kDeepestPerft) {
        throw InputError({"queue"}, fmt::format("{} pieces are too many to count; give at most {}",
                                                queue.size(), kDeepestPerft));
    }
    using blocks::Mechanic;
    const std::vector<Mechanic> unmodelled =
        specialMechanics(rules.settings(), {Mechanic::TimedGarbage, Mechanic::TimedRandomizer,
                                            Mechanic::RulesByLevel, Mechanic::Fading});
    if (!unmodelled.empty()) {
        throw InputError({"perft"}, fmt::format("the count is unknown: perft does not model {}",
                                                describe(unmodelled.front())));
    }
    if (queue.empty()) {
        return 1;
    }
    return PathCounter(rules, queue, progress, kernel)
        .count(Field(board.resized(rules.spec.boardSize())));
}

}  // namespace minolab::search
