#include "search/perft/perft.hpp"

#include <fmt/core.h>

#include <utility>

#include "search/placements/placements.hpp"

namespace minolab::search {
namespace {

constexpr ShortColumn kFullShortColumn = 0xFFFF;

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
        int tallest = 0;
        for (const Form& form : plies_[depth].plan->forms) {
            tallest = std::max(tallest, form.shape.height);
        }
        return isLast(depth) ? kLaneRows : std::min(kLaneRows, size_.height) - tallest;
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
        const int boards = std::exchange(ply.waiting, 0);
        for (int x = 0; boards < kLanes && x < size_.width; ++x) {
            std::ranges::fill(std::span(ply.boards[x].lanes).subspan(boards), kFullShortColumn);
        }
        if (isLast(depth)) {
            paths_ += kernel_->count(*ply.plan, ply.boards);
            return;
        }
        kernel_->list(*ply.plan, ply.boards, ply.found);
        for (int lane = 0; lane < boards && !progress_.cancelled(); ++lane) {
            addChildren(depth, lane);
        }
    }

    void addChildren(std::size_t depth, int lane) {
        const Ply& ply = plies_[depth];
        Ply& next = plies_[depth + 1];
        const int width = size_.width;
        std::array<ShortColumn, blocks::kMaxBoardWidth> parent;
        for (int x = 0; x < width; ++x) {
            parent[x] = ply.boards[x].lanes[lane];
        }
        const unsigned tooHigh =
            next.highestStack < 0 ? ~0U : kFullShortColumn >> next.highestStack;
        const int forms = ply.plan->turns.empty() ? 1 : kForms;
        for (int index = 0; index < forms; ++index) {
            const Form& form = ply.plan->forms[index];
            for (int x = 0; x < form.columns; ++x) {
                for (unsigned rows = ply.found[index][x].lanes[lane]; rows != 0; rows &= rows - 1) {
                    const unsigned row = rows & -rows;
                    std::array<ShortColumn, blocks::kMaxBoardWidth> child = parent;
                    for (const Point cell : form.cells) {
                        child[x + cell.x] |= row >> cell.y;
                    }
                    unsigned full = ~0U;
                    unsigned used = 0;
                    for (int c = 0; c < width; ++c) {
                        full &= child[c];
                        used |= child[c];
                        next.boards[c].lanes[next.waiting] = child[c];
                    }
                    if (full != 0 || (used & tooHigh) != 0) {
                        Field field(size_);
                        for (int c = 0; c < width; ++c) {
                            field.setColumn(c, lengthened(child[c]));
                        }
                        if (clearsRows_) {
                            field.clearFullRows();
                        }
                        add(depth + 1, field);
                    } else if (++next.waiting == kLanes) {
                        expandLanes(depth + 1);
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
    if (queue.empty()) {
        return 1;
    }
    return PathCounter(rules, queue, progress, kernel)
        .count(Field(board.resized(rules.spec.boardSize())));
}

}  // namespace minolab::search
