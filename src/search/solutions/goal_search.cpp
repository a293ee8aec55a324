#include "search/solutions/goal_search.hpp"

#include <bit>

#include "blocks/game.hpp"
#include "blocks/goals.hpp"
#include "blocks/moves.hpp"

namespace minolab::search {
namespace {

constexpr int kNoWin = -1;
/// About 100 MB. Further dead ends are not remembered, which only costs time; further wins end the
/// search.
constexpr std::size_t kMostRemembered = 2'500'000;
/// Following queues through one takes about 600 bytes.
constexpr std::size_t kMostStagesKept = 300'000;

/// The search deals for itself, so what the engine would deal next must not end a game.
std::shared_ptr<const blocks::Rules> withDealingLeftOut(blocks::Spec spec) {
    spec.settings.deal.hold = false;
    spec.settings.limit.queueOnly = false;
    spec.settings.gameOver.blockedSpawn = false;
    spec.settings.gameOver.cannotFall = false;
    return compile(spec).orThrow();
}

/// The most lines that any spin must clear, of those that the goals still lack.
int linesOfLackingSpins(const blocks::Rules& rules, const blocks::State& state) {
    const blocks::GoalRules& goal = rules.settings().goal;
    int lines = goal.spin != blocks::SpinGoal::None && !state.spinGoalMet ? goal.spinLines : 0;
    for (std::size_t place = 0; place < rules.goalPlan.clears.size(); ++place) {
        const blocks::ClearGoal& clear = rules.goalPlan.clears[place];
        if (clear.spin != blocks::Spin::None && clearsLeft(rules, state, place) > 0) {
            lines = std::max(lines, clear.fewestLines());
        }
    }
    return lines;
}

int rowsFullWith(const blocks::Board& board, const blocks::Shape& shape, Point origin) {
    int rows = std::popcount(board.fullRows());
    for (int row = 0, y = origin.y + shape.bottom; row < shape.height && y < board.height();
         ++row, ++y) {
        const blocks::RowBits cells = blocks::RowBits{shape.rows[row]} << (origin.x + shape.left);
        rows += cells != 0 && (board.row(y) | cells) == board.fullRow() ? 1 : 0;
    }
    return rows;
}

}  // namespace

GoalSearch::GoalSearch(const Question& question, Budget& budget)
    : question_(question),
      budget_(budget),
      puzzle_(*withDealingLeftOut(question.rules->spec)),
      start_{begin(puzzle_.rules(), {question.board}, Seed{})} {}

/// Shows `visit` each game that one more piece leads to, unless it is lost or cannot be won.
template <class Visit>
void GoalSearch::forEachStep(const Line& line, const Walk& walk, Visit visit) {
    const PlacementSieve sieve(puzzle_, line.state, walk.pieces - line.state.piecesLocked);
    blocks::State dealt = line.state;
    Line next;
    for (const blocks::PieceId piece : walk.queues.pieces()) {
        next.handful = with(line.handful, piece);
        next.used = line.used;
        const int used = ++next.used[indexOf(piece)];
        const bool isLeft = walk.only == nullptr ||
                            std::ranges::count(*walk.only, piece, &PlacedPiece::piece) >= used;
        if (!isLeft || !walk.queues.canOpenWith(next.handful) || budget_.isUsedUp() ||
            !deal(dealt, piece) || !isWorthSpinning(dealt, next, walk, sieve)) {
            continue;
        }
        for (Play& play : puzzle_.plays(dealt)) {
            const blocks::Pose pose = play.arrival.pose;
            budget_.spend(1);
            if (sieve.passes(dealt.piece->body.shape(pose.orientation), pose.origin) &&
                advance(line, dealt, play, walk, next)) {
                visit(piece, next);
            }
        }
    }
}

/// Makes it the active piece. False if that loses the game.
bool GoalSearch::deal(blocks::State& state, blocks::PieceId piece) const {
    const blocks::Rules& rules = puzzle_.rules();
    const blocks::GameOverRules& gameOver = question_.rules->settings().gameOver;
    apply(rules, state, blocks::SetPiece{piece, spawnPose(rules, state, piece)});
    return !gameOver.enabled || !gameOver.cannotFall || state.piecesLocked == 0 ||
           blocks::PieceMoves(rules, state).shift(state.piece->pose, blocks::kDown).has_value();
}

/// Telling spins apart is slow, so a piece that spins is first asked whether any place would do.
bool GoalSearch::isWorthSpinning(const blocks::State& dealt, const Line& next, const Walk& walk,
                                 const PlacementSieve& sieve) const {
    const blocks::Rules& rules = puzzle_.rules();
    const blocks::ActivePiece& piece = *dealt.piece;
    if (!puzzle_.spinsMatter() || !puzzle_.canCountCells() || !rules.pieceSpec(piece.id).spins) {
        return true;
    }
    const bool isLastChance =
        std::ranges::none_of(walk.queues.pieces(), [&](blocks::PieceId other) {
            return rules.pieceSpec(other).spins &&
                   next.used[indexOf(other)] < walk.queues.mostOf(other);
        });
    const int lines = isLastChance ? linesOfLackingSpins(rules, dealt) : 0;
    std::vector<blocks::Pose> poses;
    puzzle_.finder().find(Field(dealt.board), piece.id, piece.pose, poses);
    return std::ranges::any_of(poses, [&](blocks::Pose pose) {
        const blocks::Shape& shape = piece.body.shape(pose.orientation);
        return sieve.passes(shape, pose.origin) &&
               rowsFullWith(dealt.board, shape, pose.origin) >= lines;
    });
}

/// Fills in `next`, unless the play is not allowed or leaves no hope.
bool GoalSearch::advance(const Line& line, const blocks::State& dealt, Play& play, const Walk& walk,
                         Line& next) {
    const auto placed = [&] {
        const blocks::Pose pose = play.arrival.pose;
        return line.rows.placed(dealt.piece->id,
                                dealt.piece->body.shape(pose.orientation).cells(pose.origin));
    };
    if ((question_.drop == Drop::Hard && !fallsStraight(dealt, play)) ||
        (walk.only != nullptr && !std::ranges::binary_search(*walk.only, placed()))) {
        return false;
    }
    next.state = dealt;
    puzzle_.apply(next.state, play);
    const int piecesLeft = walk.pieces - next.state.piecesLocked;
    if (next.state.isOver()
            ? !blocks::Game::isWon(next.state)
            : !mayWinWithAnyPieces(puzzle_, next.state, piecesLeft) || !maySpin(next, walk)) {
        return false;
    }
    const PlacedPiece added = placed();
    next.placed = line.placed;
    next.placed.insert(std::ranges::lower_bound(next.placed, added), added);
    next.placedHash = line.placedHash + static_cast<std::uint64_t>(added.hash());
    next.rows = line.rows;
    next.rows.follow(next.state.events);
    return true;
}

/// False if the goals lack a spin, and no piece that spins can come in time.
bool GoalSearch::maySpin(const Line& line, const Walk& walk) const {
    const blocks::Rules& rules = puzzle_.rules();
    if (!puzzle_.canCountCells() || !lacksSpin(rules, line.state)) {
        return true;
    }
    const bool hasTime = walk.pieces - line.state.piecesLocked > 1;
    return std::ranges::any_of(walk.queues.pieces(), [&](blocks::PieceId piece) {
        return rules.pieceSpec(piece).spins &&
               line.used[indexOf(piece)] < walk.queues.mostOf(piece) &&
               (hasTime || walk.queues.canOpenWith(with(line.handful, piece)));
    });
}

bool GoalSearch::fallsStraight(const blocks::State& state, const Play& play) {
    const blocks::Pose pose = play.arrival.pose;
    const blocks::Shape& shape = state.piece->body.shape(pose.orientation);
    return play.spin == blocks::Spin::None &&
           fallsStraightTo(state.board.rows(), shape,
                           pose.origin + Point{shape.left, shape.bottom});
}

std::uint64_t GoalSearch::keyOf(const blocks::State& state, Handful handful) const {
    return static_cast<std::uint64_t>(puzzle_.key(state)) + static_cast<std::uint64_t>(handful);
}

void GoalSearch::forEachWin(int pieces, const std::function<void(const Arrangement&)>& visit) {
    deadEnds_.clear();
    listed_.clear();
    if (mayWinWithAnyPieces(puzzle_, start_.state, pieces)) {
        listWins(start_, {question_.queues, pieces}, visit);
    }
}

bool GoalSearch::listWins(const Line& line, const Walk& walk,
                          const std::function<void(const Arrangement&)>& visit) {
    if (line.state.isOver()) {
        const bool isLongEnough = std::ssize(line.placed) == walk.pieces;
        if (isLongEnough && listed_.insert(line.placedHash).second) {
            visit(line.placed);
        }
        return isLongEnough;
    }
    if (listed_.size() > kMostRemembered) {
        budget_.allowOnly(0);
    }
    const std::uint64_t key = keyOf(line.state, line.handful);
    if (deadEnds_.contains(key)) {
        return false;
    }
    if (listed_.contains(key ^ line.placedHash)) {
        return true;
    }
    bool wins = false;
    forEachStep(line, walk, [&](blocks::PieceId /*piece*/, const Line& next) {
        wins = listWins(next, walk, visit) || wins;
    });
    if (wins) {
        listed_.insert(key ^ line.placedHash);
    } else if (deadEnds_.size() < kMostRemembered) {
        deadEnds_.insert(key);
    }
    return wins;
}

Orders GoalSearch::ordersOf(const Arrangement& pieces) {
    return ordersOf(Walk{question_.queues, static_cast<int>(pieces.size()), &pieces});
}

Orders GoalSearch::winningOrders(const Queues& queues, int pieces) {
    return ordersOf(Walk{queues, pieces});
}

Orders GoalSearch::ordersOf(Walk walk) {
    if (walk.pieces > walk.queues.mostPlayed() ||
        !mayWinWithAnyPieces(puzzle_, start_.state, walk.pieces) ||
        stageOf(start_, walk) == kNoWin) {
        return {};
    }
    return std::move(walk.orders);
}

int GoalSearch::stageOf(const Line& line, Walk& walk) {
    Orders::Stage stage{.played = line.state.piecesLocked};
    if (line.state.isOver() && walk.only != nullptr && stage.played < walk.pieces) {
        return kNoWin;
    }
    // Wins differ only in their length.
    const std::uint64_t key =
        line.state.isOver()
            ? static_cast<std::uint64_t>(stage.played)
            : keyOf(line.state, line.handful) ^ (walk.only != nullptr ? line.placedHash : 0);
    if (const auto known = walk.stageOf.find(key); known != walk.stageOf.end()) {
        return known->second;
    }
    if (!line.state.isOver()) {
        forEachStep(line, walk, [&](blocks::PieceId piece, const Line& next) {
            const Orders::Step step{piece, stageOf(next, walk)};
            if (step.next != kNoWin && std::ranges::count(stage.steps, step) == 0) {
                stage.steps.push_back(step);
            }
        });
    }
    if (walk.orders.stages.size() > kMostStagesKept) {
        budget_.allowOnly(0);
    }
    int place = kNoWin;
    if (line.state.isOver() || !stage.steps.empty()) {
        place = static_cast<int>(walk.orders.stages.size());
        walk.orders.stages.push_back(std::move(stage));
    }
    if (place != kNoWin || walk.stageOf.size() < kMostRemembered) {
        walk.stageOf[key] = place;
    }
    return place;
}

}  // namespace minolab::search
