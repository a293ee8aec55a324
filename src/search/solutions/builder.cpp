#include "search/solutions/builder.hpp"

#include <bit>

namespace minolab::search {

bool fallsStraightTo(std::span<const blocks::RowBits> rows, const blocks::Shape& shape,
                     Point corner) {
    blocks::RowBits columns = 0;
    for (int y = corner.y; y < std::ssize(rows); ++y) {
        if (y - corner.y < shape.height) {
            columns |= blocks::RowBits{shape.rows[y - corner.y]} << corner.x;
        }
        if ((rows[y] & columns) != 0) {
            return false;
        }
    }
    return true;
}

Builder::Builder(const blocks::Rules& rules, const PlacementFinder& finder,
                 const blocks::Board& board, const Queues& queues, Drop drop,
                 const Progress& progress)
    : finder_(finder),
      board_(board),
      queues_(queues),
      progress_(progress),
      drop_(drop),
      clearsRows_(rules.settings().board.clearLines),
      stackHeight_(board.stackHeight()) {}

const Orders& Builder::ordersOf(std::span<const PlacedPiece> pieces) {
    pieces_ = pieces;
    rows_.assign(board_.rows().begin(), board_.rows().begin() + stackHeight_);
    for (const PlacedPiece& placed : pieces) {
        rows_.resize(std::max<std::size_t>(rows_.size(), placed.rows().back().y + 1U));
    }
    stageOf_.clear();
    orders_.stages.clear();
    if (std::ssize(pieces) > queues_.mostPlayed() || visit(0, Handful::Empty) == kNoStage) {
        orders_.stages.clear();
    }
    return orders_;
}

int Builder::visit(PieceSet built, Handful handful) {
    if (const auto known = stageOf_.find(built); known != stageOf_.end()) {
        return known->second;
    }
    const Stack stack = stackNow();
    Orders::Stage stage{.played = std::popcount(built)};
    for (std::size_t i = 0; i < pieces_.size() && !progress_.cancelled(); ++i) {
        const PlacedPiece& placed = pieces_[i];
        const std::optional<Rest> rest =
            (built >> i & 1U) == 0 ? restOf(placed, stack) : std::nullopt;
        if (!rest || !queues_.canOpenWith(with(handful, placed.piece())) ||
            !reaches(placed.piece(), *rest, stack)) {
            continue;
        }
        toggle(placed);
        const int next = visit(built | PieceSet{1} << i, with(handful, placed.piece()));
        toggle(placed);
        if (next != kNoStage) {
            stage.steps.push_back({placed.piece(), next});
        }
    }
    if (stage.steps.empty() && stage.played < std::ssize(pieces_)) {
        return stageOf_[built] = kNoStage;
    }
    orders_.stages.push_back(std::move(stage));
    return stageOf_[built] = static_cast<int>(orders_.stages.size()) - 1;
}

void Builder::toggle(const PlacedPiece& placed) {
    for (const PlacedPiece::Row& row : placed.rows()) {
        rows_[row.y] ^= row.cells;
    }
}

Builder::Stack Builder::stackNow() const {
    Stack stack;
    for (int y = 0, kept = 0; y < std::ssize(rows_) && kept < board_.height(); ++y) {
        if (!isCleared(y)) {
            stack.rows[kept++] = rows_[y];
            stack.height = rows_[y] != 0 ? kept : stack.height;
        }
    }
    return stack;
}

std::optional<Builder::Rest> Builder::restOf(const PlacedPiece& placed, const Stack& stack) const {
    blocks::RowBits columns = 0;
    for (const PlacedPiece::Row& row : placed.rows()) {
        columns |= row.cells;
    }
    Point corner{std::countr_zero(columns), 0};
    blocks::Shape shape;
    bool isSupported = false;
    int now = 0;
    int passed = 0;
    for (const PlacedPiece::Row& row : placed.rows()) {
        for (; passed < row.y; ++passed) {
            now += isCleared(passed) ? 0 : 1;
        }
        corner.y = &row == placed.rows().data() ? now : corner.y;
        if ((rows_[row.y] & row.cells) != 0 || now - corner.y >= blocks::kMaxShapeSide ||
            now >= board_.height()) {
            return std::nullopt;
        }
        shape.rows[now - corner.y] = static_cast<std::uint8_t>(row.cells >> corner.x);
        isSupported = isSupported || now == 0 || (stack.row(now - 1) & row.cells) != 0;
    }
    const PiecePlan& plan = finder_.plan(placed.piece());
    for (int form = 0; isSupported && form < plan.formsInPlay(); ++form) {
        if (plan.forms[form].shape.sameCellsAs(shape)) {
            return Rest{form, corner};
        }
    }
    return std::nullopt;
}

bool Builder::reaches(blocks::PieceId piece, Rest rest, const Stack& stack) {
    const PiecePlan& plan = finder_.plan(piece);
    const std::span rows = std::span(stack.rows).first(stack.height);
    const bool isOpen = fallsStraightTo(rows, plan.forms[rest.form].shape, rest.corner);
    if (isOpen && stack.height <= plan.highestStackUnderSky(plan.spawn)) {
        return true;
    }
    if (!isOpen && drop_ == Drop::Hard) {
        return false;
    }
    finder_.find(Field(board_.size(), rows), piece, poses_);
    return std::ranges::any_of(poses_, [&](blocks::Pose pose) {
        const Form& form = plan.forms[indexOf(pose.orientation)];
        return form.twin == rest.form && form.cornerOf(pose.origin) == rest.corner;
    });
}

}  // namespace minolab::search
