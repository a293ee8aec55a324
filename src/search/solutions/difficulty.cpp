#include "search/solutions/difficulty.hpp"

#include <cmath>
#include <unordered_map>

#include "blocks/game.hpp"
#include "search/solver/bounds.hpp"

namespace minolab::search {
namespace {

constexpr std::int64_t kQueuesGuessedAt = 4;

class Guesser {
public:
    Guesser(const Puzzle& puzzle, int pieces, const Progress& progress)
        : puzzle_(puzzle), pieces_(pieces), progress_(progress) {}

    /// The chance of finishing one of `open`, the solutions that hold every piece played so far.
    double chanceFrom(const blocks::State& state, const RowNumbers& rows, std::uint64_t played,
                      const std::vector<const Arrangement*>& open) {
        if (state.isOver() || progress_.cancelled()) {
            return blocks::Game::isWon(state) ? 1 : 0;
        }
        const std::uint64_t key = static_cast<std::uint64_t>(puzzle_.key(state)) ^ played;
        if (const auto known = chances_.find(key); known != chances_.end()) {
            return known->second;
        }
        double chances = 0;
        int choices = 0;
        for (Play& play : puzzle_.plays(state)) {
            blocks::State after = state;
            puzzle_.apply(after, play);
            if (after.isOver() ? !blocks::Game::isWon(after)
                               : !mayWinWithin(puzzle_, after, pieces_ - after.piecesLocked)) {
                continue;
            }
            ++choices;
            const PlacedPiece placed = rows.lastLocked(puzzle_.rules(), after.events);
            std::vector<const Arrangement*> stillOpen = open;
            std::erase_if(stillOpen, [&](const Arrangement* pieces) {
                return !std::ranges::binary_search(*pieces, placed);
            });
            if (!stillOpen.empty()) {
                RowNumbers rowsAfter = rows;
                rowsAfter.follow(after.events);
                chances +=
                    chanceFrom(after, rowsAfter, played + static_cast<std::uint64_t>(placed.hash()),
                               stillOpen);
            }
        }
        return chances_[key] = choices > 0 ? chances / choices : 0;
    }

private:
    const Puzzle& puzzle_;
    int pieces_;
    const Progress& progress_;
    std::unordered_map<std::uint64_t, double> chances_;
};

}  // namespace

std::optional<double> difficultyOf(const Question& question,
                                   const std::vector<DistinctSolution>& solutions,
                                   const Progress& progress) {
    QueueSet solved(question.queues.size());
    for (const DistinctSolution& solution : solutions) {
        solved.unite(solution.queues);
    }
    blocks::Spec spec = question.rules->spec;
    spec.settings.deal.hold = question.queues.hold();
    spec.settings.limit.queueOnly = true;
    const Puzzle puzzle(*compile(spec).orThrow());
    const std::int64_t stride = (solved.count() + kQueuesGuessedAt - 1) / kQueuesGuessedAt;
    double bits = 0;
    int guessed = 0;
    for (std::size_t queue = 0, met = 0; queue < question.queues.size(); ++queue) {
        if (!solved.has(queue) || met++ % stride != 0) {
            continue;
        }
        std::vector<const Arrangement*> open;
        for (const DistinctSolution& solution : solutions) {
            if (solution.queues.has(queue)) {
                open.push_back(&solution.pieces);
            }
        }
        const blocks::State start =
            begin(puzzle.rules(), {question.board, toText(question.queues.at(queue))}, Seed{});
        const double chance =
            Guesser(puzzle, question.queues.mostPlayed(), progress).chanceFrom(start, {}, 0, open);
        bits += chance > 0 ? std::log2(1 / chance) : 0;
        guessed += chance > 0 ? 1 : 0;
    }
    return guessed == 0 || progress.cancelled() ? std::nullopt : std::optional(bits / guessed);
}

}  // namespace minolab::search
