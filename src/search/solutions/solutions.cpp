#include "search/solutions/solutions.hpp"

#include <mutex>

#include "search/chance/chance.hpp"
#include "search/solutions/goal_search.hpp"
#include "search/solutions/tilings.hpp"
#include "search/solver/alarm.hpp"
#include "search/solver/bounds.hpp"

namespace minolab::search {
namespace {

constexpr std::size_t kMostListedBytes = std::size_t{128} << 20U;

/// Gathers solutions from any thread, and stops the search when it has enough.
class SolutionCollector {
public:
    SolutionCollector(const Question& question, const SolutionsOptions& options, Progress& search)
        : options_(options), search_(search), found_{.solved = QueueSet(question.queues.size())} {}

    const std::vector<DistinctSolution>& list() const { return found_.list; }
    bool hasEnough() const { return found_.count == options_.most; }
    bool isListFull() const { return bytes_ > kMostListedBytes; }

    void add(std::span<const PlacedPiece> pieces, QueueSet queues) {
        const std::scoped_lock lock(mutex_);
        if (!queues.first() || hasEnough()) {
            return;
        }
        found_.solved.unite(queues);
        ++found_.count;
        if (hasEnough()) {
            search_.cancel();
        }
        if (isListFull()) {
            return;
        }
        bytes_ += 2 * sizeof(DistinctSolution) + pieces.size_bytes() +
                  std::span(queues.words()).size_bytes();
        found_.list.push_back({{pieces.begin(), pieces.end()}, std::move(queues)});
        std::ranges::sort(found_.list.back().pieces);
        if (options_.onFound) {
            options_.onFound(found_.list.back());
        }
    }

    Solutions finish(std::string doubt) {
        std::vector<std::pair<std::int64_t, DistinctSolution*>> ranked;
        for (DistinctSolution& solution : found_.list) {
            ranked.emplace_back(solution.queues.count(), &solution);
        }
        std::ranges::sort(ranked, {}, [](const auto& entry) {
            const Arrangement& pieces = entry.second->pieces;
            return std::tuple<std::size_t, std::int64_t, const Arrangement&>(pieces.size(),
                                                                             -entry.first, pieces);
        });
        Solutions sorted{found_.count, {}, std::move(found_.solved), std::move(doubt)};
        for (const auto& [served, solution] : ranked) {
            sorted.list.push_back(std::move(*solution));
        }
        return sorted;
    }

private:
    const SolutionsOptions& options_;
    Progress& search_;
    std::mutex mutex_;
    Solutions found_;
    std::size_t bytes_ = 0;
};

/// If the level asks only for an empty board, and filling its bottom rows is the only way there:
/// each number of rows that the pieces might fill.
std::optional<std::vector<int>> rowsOfPerfectClears(const Question& question) {
    const blocks::Rules& rules = *question.rules;
    const blocks::Board& board = question.board;
    const PieceCells cells = measurePieces(rules);
    const int stack = board.stackHeight();
    const int filled = Field(board).filledCells();
    const int most = (filled + question.queues.mostPlayed() * cells.most) / board.width();
    const std::span rows = std::span(board.rows()).first(stack);
    if (rules.settings().goal != blocks::GoalRules{.perfectClear = true} ||
        rules.settings().level.maxEndsGame || !unmodelledMechanics(rules).empty() ||
        std::ranges::count(rows, 0U) > 0 || board.fullRows() != 0 ||
        most + blocks::kMaxShapeSide > rules.settings().board.height) {
        return std::nullopt;
    }
    std::vector<int> counts;
    for (int lines = std::max(stack, 1); lines <= most; ++lines) {
        if ((lines * board.width() - filled) % cells.divisor == 0) {
            counts.push_back(lines);
        }
    }
    return counts;
}

class SolutionSearch {
public:
    SolutionSearch(const Question& question, const SolutionsOptions& options, Progress& progress)
        : question_(question),
          options_(options),
          progress_(progress),
          search_(&progress),
          alarm_(search_, options.seconds),
          clock_(&search_),
          budget_(
              {.seconds = std::numeric_limits<double>::infinity(), .positions = options.positions},
              clock_) {}

    Solutions listAll() {
        SolutionCollector found(question_, options_, search_);
        if (question_.lines > 0) {
            forEachBuild(question_.lines, options_.threads,
                         [&](std::span<const PlacedPiece> pieces, QueueSet queues) {
                             found.add(pieces, std::move(queues));
                         });
        } else {
            listWins(found);
        }
        hasEnough_ = found.hasEnough() || (question_.lines == 0 && found.isListFull());
        return found.finish(doubt());
    }

    Winnable findWinnable() {
        const Queues& queues = question_.queues;
        const std::optional<std::vector<int>> rows =
            question_.lines > 0 ? std::vector{question_.lines} : rowsOfPerfectClears(question_);
        QueueSet solved(queues.size());
        if (rows && suitsChance()) {
            std::ranges::for_each(*rows, [&](int lines) { addPerfectClears(lines, solved); });
        } else if (rows) {
            solved = listAll().solved;
        } else {
            addWins(solved);
        }
        return {solved, solved == queues.all() ? "" : doubt()};
    }

private:
    std::string doubt() const {
        if (const std::string mechanics = unmodelledMechanics(
                *question_.rules, question_.lines > 0 ? Timing::Ignored : Timing::Matters);
            !mechanics.empty()) {
            return "the search does not model " + mechanics;
        }
        if (question_.lines == 0 && question_.rules->surviveFrames > 0) {
            return "the search does not model surviving for a time";
        }
        if (!mustStop()) {
            return "";
        }
        if (progress_.cancelled()) {
            return "the search was stopped";
        }
        return hasEnough_ ? "the search stopped at so many"
                          : "the search ran out of time or memory";
    }

    /// Whether filling rows is all that is asked, with none of the terms that `perfectClearChance`
    /// lacks.
    bool suitsChance() const {
        const PieceCells cells = measurePieces(*question_.rules);
        const blocks::LimitRules& limit = question_.rules->settings().limit;
        const auto bottom = (blocks::RowSet{2} << (std::max(question_.lines, 1) - 1)) - 1;
        const bool hasNoOtherTerms =
            question_.lines > 0
                ? gapsIn(question_.board, bottom) <= question_.queues.mostPlayed() * cells.most
                : !limit.mustClear && limit.stackHeight == 0;
        return question_.drop == Drop::Soft && cells.most == cells.divisor && hasNoOtherTerms;
    }

    bool mustStop() const { return budget_.isUsedUp(); }

    /// Shows `visit` each tiling of the bottom rows that a queue builds, and those queues.
    template <class Visit>
    void forEachBuild(int lines, int threads, Visit visit) {
        if (!question_.rules->settings().board.clearLines) {
            return;
        }
        const PlacementFinder finder(*question_.rules);
        const Queues& queues = question_.queues;
        const auto makeVisitor = [&]() -> TilingVisitor {
            return [&, builder = Builder(*question_.rules, finder, question_.board, queues,
                                         question_.drop,
                                         search_)](std::span<const PlacedPiece> pieces) mutable {
                const Orders& orders = builder.ordersOf(pieces);
                if (!orders.stages.empty() && !search_.cancelled()) {
                    visit(pieces, queues.playing(orders));
                }
            };
        };
        forEachTiling({finder, question_.board, queues, lines}, threads, makeVisitor, search_,
                      progress_);
    }

    void listWins(SolutionCollector& found) {
        GoalSearch search(question_, budget_);
        const QueueSet all = question_.queues.all();
        std::size_t smaller = 0;
        const auto judge = [&](const Arrangement& pieces) {
            QueueSet servedWithin(question_.queues.size());
            for (const DistinctSolution& known : std::span(found.list()).first(smaller)) {
                if (std::ranges::includes(pieces, known.pieces)) {
                    servedWithin.unite(known.queues);
                }
            }
            if (servedWithin == all) {
                return;
            }
            QueueSet queues = question_.queues.playing(search.ordersOf(pieces));
            if (!mustStop() && !servedWithin.includes(queues)) {
                found.add(pieces, std::move(queues));
            }
            if (found.isListFull()) {
                search_.cancel();
            }
        };
        if (const std::optional<std::vector<int>> rows = rowsOfPerfectClears(question_)) {
            for (const int lines : *rows) {
                smaller = found.list().size();
                forEachBuild(lines, 1,
                             [&](std::span<const PlacedPiece> tiling, const QueueSet& queues) {
                                 Arrangement pieces(tiling.begin(), tiling.end());
                                 std::ranges::sort(pieces);
                                 if (queues.first()) {
                                     judge(pieces);
                                 }
                             });
            }
            return;
        }
        const int most = question_.queues.mostPlayed();
        for (int pieces = 1; pieces <= most && !mustStop(); ++pieces) {
            progress_.report((pieces - 1.0) / most);
            smaller = found.list().size();
            search.forEachWin(pieces, judge);
        }
    }

    void addPerfectClears(int lines, QueueSet& solved) {
        const Queues& queues = question_.queues;
        budget_.spend(queues.size());
        if (mustStop()) {
            return;
        }
        const std::optional<Chance> chance =
            perfectClearChance(*question_.rules, question_.board, queues.pattern(),
                               {lines, queues.hold(), options_.threads}, search_);
        for (std::size_t queue = 0; chance && queue < queues.size(); ++queue) {
            if (!std::ranges::binary_search(chance->failing, queues.placeOf(queue))) {
                solved.add(queue);
            }
        }
    }

    /// Longer wins are sought only for the queues that have no shorter one.
    void addWins(QueueSet& solved) {
        GoalSearch search(question_, budget_);
        const Queues& queues = question_.queues;
        QueueSet left = queues.all();
        for (int pieces = 1; pieces <= queues.mostPlayed() && left.first() && !mustStop();
             ++pieces) {
            progress_.report((pieces - 1.0) / queues.mostPlayed());
            solved.unite(queues.playing(search.winningOrders(queues.only(left), pieces)));
            left.remove(solved);
        }
    }

    const Question& question_;
    const SolutionsOptions& options_;
    Progress& progress_;
    /// Cancelled with the whole, when the time is up, and when there are enough solutions.
    Progress search_;
    Alarm alarm_;
    Progress clock_;  ///< Takes the budget's reports, which tell nothing of how much is left to do.
    Budget budget_;
    bool hasEnough_ = false;
};

}  // namespace

Solutions findSolutions(const Question& question, const SolutionsOptions& options,
                        Progress& progress) {
    return SolutionSearch(question, options, progress).listAll();
}

bool isSolution(const Question& question, const Arrangement& pieces) {
    Progress progress;
    Budget budget({.seconds = std::numeric_limits<double>::infinity()}, progress);
    return question.queues.playing(GoalSearch(question, budget).ordersOf(pieces))
        .first()
        .has_value();
}

Winnable findWinnable(const Question& question, const SolutionsOptions& options,
                      Progress& progress) {
    return SolutionSearch(question, options, progress).findWinnable();
}

QueueSet queuesThatBuild(const blocks::Rules& rules, const blocks::Board& board,
                         const Arrangement& pieces, const Queues& queues, Drop drop,
                         const Progress& progress) {
    const PlacementFinder finder(rules);
    return queues.playing(Builder(rules, finder, board, queues, drop, progress).ordersOf(pieces));
}

}  // namespace minolab::search
