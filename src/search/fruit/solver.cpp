#include "search/fruit/solver.hpp"

#include <mutex>

#include "fruit/tick.hpp"
#include "search/fruit/anneal.hpp"
#include "search/fruit/beam.hpp"

namespace minolab::fruit {
namespace {

/// A budget in nodes is split into runs of at least this size, whatever the number of threads.
constexpr std::int64_t kNodesARunPerFruit = 2000;
/// With so few fruit, the beam may well see every position; it gets a share of the budget to try.
constexpr int kMostFruitToProve = 60;
constexpr int kProofShare = 4;

/// Shares the budget out among independent runs of one search, and keeps the best line.
class SolverRuns {
public:
    using Search = Line (*)(const Problem&, const Line&, Allowance&, Seed);

    SolverRuns(const Problem& problem, const SolveOptions& options, Progress& progress)
        : problem_(problem), options_(options), progress_(progress), best_(greedyLine(problem)) {
        best_.provenBest = best_.moves.empty();
    }

    const Line& best() const { return best_; }
    std::int64_t nodes() const { return nodes_; }

    /// Spends one part in `share` of what is left of the budget.
    void spend(Search search, int share) {
        const double seconds = (options_.seconds - stopwatch_.seconds()) / share;
        const std::int64_t nodes = (options_.nodes - nodes_) / share;
        if (settles(best_) || (options_.nodes > 0 ? nodes <= 0 : seconds <= 0)) {
            return;
        }
        const std::int64_t runNodes = kNodesARunPerFruit * problem_.start.grid.tally().count;
        const int threads = resolveThreads(options_.threads);
        const std::int64_t runs =
            options_.nodes > 0 ? std::max<std::int64_t>(nodes / runNodes, 1) : threads;

        const Line first = best_;
        std::atomic<std::int64_t> nextRun = 0;
        runsWanted_ = runs;
        bestRun_ = -1;
        runOnThreads(static_cast<int>(std::min<std::int64_t>(threads, runs)), [&](int /*thread*/) {
            for (std::int64_t run = nextRun++; isWanted(run); run = nextRun++) {
                const double left = std::min(seconds, options_.seconds - stopwatch_.seconds());
                Allowance allowance(left, nodes / runs, [&](double used) {
                    report(used / share / static_cast<double>(runs));
                    return isWanted(run);
                });
                const Seed seed = deriveSeed(options_.seed, static_cast<std::uint64_t>(run));
                const Line line = search(problem_, first, allowance, seed);
                nodes_ += allowance.nodes();
                offer(line, run);
            }
        });
    }

private:
    bool settles(const Line& line) const {
        return line.provenBest || isEnough(problem_, line.merit);
    }

    bool isWanted(std::int64_t run) const { return run < runsWanted_ && !progress_.cancelled(); }

    /// `underWay` is the part of the whole budget that the calling run has used.
    void report(double underWay) {
        const double used =
            options_.nodes > 0
                ? static_cast<double>(nodes_) / static_cast<double>(options_.nodes) + underWay
                : stopwatch_.seconds() / options_.seconds;
        // Writing seldom keeps the threads from fighting over one cache line.
        if (used > progress_.fraction() + 0.005) {
            progress_.report(std::min(used, 1.0));
        }
    }

    /// Chooses as if the runs had been made in order, up to the first that settles the matter.
    void offer(const Line& line, std::int64_t run) {
        const std::scoped_lock lock(mutex_);
        if (run >= runsWanted_) {
            return;
        }
        const bool winsTie = line.merit == best_.merit && run < bestRun_;
        if (settles(line) || (!settles(best_) && (line.merit > best_.merit || winsTie))) {
            best_ = line;
            bestRun_ = run;
        }
        if (settles(line)) {
            // Against the clock nothing is repeatable, so the earlier runs need not finish.
            runsWanted_ = options_.nodes > 0 ? run : 0;
        }
    }

    const Problem& problem_;
    const SolveOptions& options_;
    Progress& progress_;
    Stopwatch stopwatch_;
    std::atomic<std::int64_t> nodes_ = 0;
    std::atomic<std::int64_t> runsWanted_ = 0;
    std::mutex mutex_;
    Line best_;
    std::int64_t bestRun_ = -1;
};

bool mayRunOutOfMoves(const Problem& problem) {
    return problem.rules.settings().gaps.refill() ||
           problem.start.grid.tally().sum / problem.rules.target() > problem.mostMoves;
}

bool suitsAnnealing(const Problem& problem) {
    return !problem.rules.settings().gaps.fall() && !mayRunOutOfMoves(problem);
}

/// To clear the board, the fruit count and not what they pay.
Rules rulesToSearch(Rules rules) {
    if (rules.settings().goal.clearBoard) {
        rules.spec.settings.score = {};
    }
    return rules;
}

int mostDragsLeft(const Rules& rules, const State& state) {
    constexpr int kUnlimited = kLongestSolution + 1;
    return state.isOver() ? 0
                          : std::min(framesLeft(rules, state).value_or(kUnlimited),
                                     dragsLeft(rules, state).value_or(kUnlimited));
}

}  // namespace

Solution solve(const Rules& rules, const State& state, const SolveOptions& options,
               Progress& progress) {
    const Stopwatch stopwatch;
    const int allowed = mostDragsLeft(rules, state);
    const Rules searched = rulesToSearch(rules);
    const Problem problem{searched, state, std::min(options.mostMoves, allowed)};

    SolverRuns runs(problem, options, progress);
    if (suitsAnnealing(problem)) {
        if (state.grid.tally().count <= kMostFruitToProve) {
            runs.spend(searchBeam, kProofShare);
        }
        runs.spend(anneal, 1);
    } else {
        runs.spend(searchBeam, 1);
    }

    // The engine has the last word on the score, and ends the line where it meets the goal.
    const Line& line = runs.best();
    Solution solution;
    State end = state;
    for (std::size_t turn = 0; turn < line.moves.size() && !end.isOver(); ++turn) {
        tick(rules, end, Input::drag(line.moves[turn]));
        solution.moves.push_back(line.moves[turn]);
    }
    solution.score = end.score;
    solution.fruitLeft = end.grid.tally().count;
    solution.won = end.won;
    solution.provenBest =
        !rules.meetsGoal(end.score) && (line.provenBest || isUnbeatable(problem, line.merit));
    if (options.mostMoves < allowed && mayRunOutOfMoves(problem)) {
        solution.moveLimit = options.mostMoves;
    }
    solution.nodes = runs.nodes();
    solution.seconds = stopwatch.seconds();
    progress.report(1);
    return solution;
}

std::vector<Input> paceMoves(const Rules& rules, const State& state, const std::vector<Rect>& moves,
                             Frame framesApart) {
    if (const std::optional<Frame> left = framesLeft(rules, state); left && !moves.empty()) {
        framesApart = std::min(framesApart, *left / static_cast<int>(moves.size()));
    }
    std::vector<Input> inputs;
    for (const Rect move : moves) {
        inputs.insert(inputs.end(), static_cast<std::size_t>(std::max(framesApart - 1, 0)),
                      Input{});
        inputs.push_back(Input::drag(move));
    }
    return inputs;
}

}  // namespace minolab::fruit
