#include "search/solutions/carver.hpp"

#include <bit>
#include <numeric>

#include "search/placements/piece_cells.hpp"
#include "search/placements/route.hpp"

namespace minolab::search {
namespace {

constexpr int kTriesAPiece = 600;
constexpr int kHighestRubble = 2;

/// Until the board is finished, the cells of the rows that will clear are marked.
void insertFullRow(blocks::Board& board, int y) {
    board.insertRow(y);
    for (int x = 0; x < board.width(); ++x) {
        board.set({x, y}, blocks::Cell::grey().withMark(true));
    }
}

/// A piece that lies wholly outside the rows that clear could as well go elsewhere.
bool isWorthCarving(const blocks::Board& board, const std::vector<Point>& cells, bool isShape) {
    const auto marked =
        std::ranges::count_if(cells, [&](Point cell) { return board.at(cell).isMarked(); });
    return (isShape || marked > 0) &&
           std::ranges::none_of(cells, [&](Point cell) { return board.at(cell).isEmpty(); });
}

/// Gaps that join make a puzzle; apart, each shows which piece goes there.
bool joinsAGap(const blocks::Board& board, const std::vector<Point>& cells) {
    const auto isGap = [&](Point cell) {
        if (!board.size().contains(cell) || !board.at(cell).isEmpty()) {
            return false;
        }
        for (int x = 0; x < board.width(); ++x) {
            if (board.at({x, cell.y}).isMarked()) {
                return true;
            }
        }
        return false;
    };
    return std::ranges::any_of(cells, [&](Point cell) {
        return isGap(cell + Point{-1, 0}) || isGap(cell + Point{1, 0}) || isGap(cell + Point{0, 1});
    });
}

void keepMarksOfLowestRow(blocks::Board& board, bool keepsAny) {
    bool isKept = keepsAny;
    for (int y = 0; y < board.stackHeight(); ++y) {
        bool hadMark = false;
        for (int x = 0; x < board.width(); ++x) {
            const blocks::Cell cell = board.at({x, y});
            hadMark = hadMark || cell.isMarked();
            board.set({x, y}, cell.withMark(isKept && cell.isMarked()));
        }
        isKept = isKept && !hadMark;
    }
}

}  // namespace

int Carver::fewestPieces() const {
    Random random;
    return static_cast<int>(namedLocks(random).size());
}

std::vector<Carver::Lock> Carver::namedLocks(Random& random) const {
    const blocks::Settings& settings = rules_.settings();
    const blocks::GoalRules& goal = settings.goal;
    std::vector<Lock> locks;
    for (const blocks::ClearGoal& clear : rules_.goalPlan.clears) {
        locks.insert(locks.end(), clear.count,
                     {clear.lines.value_or(random.between(1, 2)), clear.spin, clear.piece});
    }
    if (goal.spin != blocks::SpinGoal::None) {
        locks.push_back({std::max(goal.spinLines, 1), blocks::Spin::Full});
    }
    while (goal.backToBack > 0 && std::ssize(locks) <= goal.backToBack) {
        const bool spins = settings.turn.spins != blocks::SpinRule::Off && random.percent(50);
        locks.push_back(spins ? Lock{2, blocks::Spin::Full} : Lock{settings.score.difficultLines});
    }
    while (goal.combo > 0 && std::ssize(locks) <= goal.combo) {
        locks.insert(locks.begin(), {1});
    }
    return locks;
}

std::vector<Carver::Lock> Carver::planLocks(int pieces, Random& random) const {
    const blocks::Settings& settings = rules_.settings();
    const blocks::GoalRules& goal = settings.goal;
    std::vector<Lock> locks = namedLocks(random);
    const bool namesLocks = !locks.empty();
    if (!namesLocks && rules_.goalPlan.shape.empty()) {
        locks.push_back({1});
    }
    while (std::ssize(locks) < pieces) {
        const int place =
            goal.combo > 0 ? 0 : random.below(std::max(static_cast<int>(locks.size()), 1));
        locks.insert(locks.begin() + place, {settings.limit.mustClear ? 1 : 0});
    }
    int lines = goal.lines;
    if (lines == 0 && rules_.goalPlan.shape.empty() && (!namesLocks || goal.perfectClear)) {
        lines = pieces * measurePieces(rules_).most / settings.board.width + random.between(1, 3);
    }
    lines -= std::accumulate(locks.begin(), locks.end(), 0,
                             [](int sum, const Lock& lock) { return sum + lock.lines; });
    for (; lines > 0; --lines) {
        // Rows tend to clear late.
        ++locks[std::max(random.below(pieces), random.below(pieces))].lines;
    }
    return locks;
}

blocks::Board Carver::finalBoard(Random& random) const {
    blocks::Board board(rules_.spec.boardSize());
    const std::vector<blocks::ShapeGoalRow>& shape = rules_.goalPlan.shape;
    for (int y = 0; y < std::ssize(shape); ++y) {
        for (blocks::RowBits left = shape[y].filled; left != 0; left &= left - 1) {
            const blocks::PieceId colour = shape[y].colours[std::countr_zero(left)];
            board.set({std::countr_zero(left), y},
                      rules_.has(colour) ? blocks::Cell(colour) : blocks::Cell::grey());
        }
    }
    if (!shape.empty() || rules_.settings().goal.perfectClear ||
        std::ranges::any_of(rules_.goalPlan.clears, &blocks::ClearGoal::perfect)) {
        return board;
    }
    // Rubble in runs, with the odd ledge, which is what gives a spin its roof.
    for (int x = 0, height = 0; x < board.width(); ++x) {
        const int before = height;
        height = random.percent(40) ? random.between(0, kHighestRubble) : height;
        for (int y = 0; y < height; ++y) {
            board.set({x, y}, blocks::Cell::grey());
        }
        if (x > 0 && std::abs(height - before) > 1 && random.percent(40)) {
            board.set({height > before ? x - 1 : x, kHighestRubble - 1}, blocks::Cell::grey());
        }
    }
    board.removeRows(board.fullRows());
    return board;
}

bool Carver::canLock(const blocks::Board& board, blocks::PieceId piece, blocks::Pose pose,
                     blocks::Spin spin) const {
    const Mover mover(rules_, board, piece);
    const bool spins = spin != blocks::Spin::None;
    if (board.fullRows() != 0 || mover.fits(pose.moved(blocks::kDown)) ||
        (spins && mover.spinAt({pose, blocks::LastMove::Turn}) == blocks::Spin::None)) {
        return false;
    }
    std::vector<blocks::Pose> poses;
    finder_.find(Field(board), piece, poses);
    if (std::ranges::none_of(poses,
                             [&](blocks::Pose rest) { return mover.coverSameCells(rest, pose); })) {
        return false;
    }
    return !spins ||
           std::ranges::any_of(mover.restingArrivals(finder_.plan(piece).spawn),
                               [&](const Arrival& arrival) {
                                   return arrival.pose == pose && mover.spinAt(arrival) == spin;
                               });
}

blocks::PieceId Carver::takeOut(blocks::Board& board, const Lock& lock, Random& random) const {
    const int stack = board.stackHeight();
    if (stack + lock.lines > rules_.settings().board.height) {
        return blocks::PieceId::None;
    }
    const int fussyTries = board.markedCells() > 0 ? kTriesAPiece * 3 / 4 : 0;
    for (int tries = 0; tries < kTriesAPiece; ++tries) {
        const blocks::PieceId piece =
            lock.piece != blocks::PieceId::None
                ? lock.piece
                : rules_.evenDeck[random.below(static_cast<int>(rules_.evenDeck.size()))];
        const blocks::Orientation orientation = blocks::kOrientations[random.below(kForms)];
        const Form& form = finder_.plan(piece).forms[indexOf(orientation)];
        const int spare = form.shape.height - lock.lines;
        if (spare < 0 || form.columns == 0 ||
            (lock.spin != blocks::Spin::None && !rules_.pieceSpec(piece).spins)) {
            continue;
        }
        const Point corner{random.below(form.columns),
                           random.between(0, std::max(stack - spare, 0))};
        blocks::Board before = board;
        for (int row = 0, first = corner.y + random.between(0, spare); row < lock.lines; ++row) {
            insertFullRow(before, first);
        }
        const blocks::Pose pose{form.originOf(corner), orientation};
        const std::vector<Point> cells = form.shape.cells(pose.origin);
        if (!isWorthCarving(before, cells, !rules_.goalPlan.shape.empty()) ||
            (tries < fussyTries && !joinsAGap(before, cells))) {
            continue;
        }
        std::ranges::for_each(cells, [&](Point cell) { before.set(cell, {}); });
        if (canLock(before, piece, pose, lock.spin)) {
            board = before;
            return piece;
        }
    }
    return blocks::PieceId::None;
}

std::optional<blocks::Start> Carver::carve(int pieces, Random& random) const {
    const std::vector<Lock> locks = planLocks(pieces, random);
    blocks::Board board = finalBoard(random);
    blocks::Queue queue(locks.size());
    for (std::size_t i = locks.size(); i-- > 0;) {
        queue[i] = takeOut(board, locks[i], random);
        if (queue[i] == blocks::PieceId::None) {
            return std::nullopt;
        }
    }
    // Hold undoes a swap of neighbours, so the queue need not give the order away.
    if (rules_.settings().deal.hold && pieces > 1 && random.percent(70)) {
        const int first = random.below(pieces - 1);
        std::swap(queue[first], queue[first + 1]);
    }
    keepMarksOfLowestRow(board, rules_.settings().goal.markedCells);
    return blocks::Start{board, toText(queue)};
}

}  // namespace minolab::search
