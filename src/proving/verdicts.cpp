#include "proving/verdicts.hpp"

#include <fmt/format.h>

#include <set>

#include "base/stopwatch.hpp"
#include "base/text.hpp"
#include "search/solutions/solutions.hpp"
#include "search/solver/alarm.hpp"
#include "search/solver/performer.hpp"

namespace minolab::proving {
namespace {

/// Deals to try before a level that deals at random is called impossible.
constexpr int kDealsTried = 20;
/// Seeds to look through for one that deals a queue that can be won.
constexpr std::uint64_t kSeedsLookedAt = 20'000;
constexpr std::size_t kWinnableQueuesSought = 5000;

std::string causeOfEnd(const blocks::State& state) {
    return std::string(whyItEnded(state));
}

std::string causeOfEnd(const fruit::State& state) {
    return std::string(describe(state.ending));
}

template <Playable G>
SolutionCheck checkEnd(const Playhead<G>& end) {
    if (G::isWon(end.state)) {
        return {true, end.frame, fmt::format("the solution wins at frame {}", end.frame)};
    }
    const std::string cause = G::isOver(end.state) ? causeOfEnd(end.state) : "its inputs run out";
    return {false, end.frame,
            fmt::format("the solution has not won by frame {}: {}", end.frame, cause)};
}

class LevelJudge {
public:
    LevelJudge(const io::BlocksDocument& level, Seed firstSeed, const search::SolveOptions& options,
               Progress& progress)
        : game_(io::newGame(level, level.seed.value_or(firstSeed))),
          options_(options),
          progress_(progress),
          pattern_(parsePattern(game_.start.queue, *game_.rules, "queue")),
          hasOneDeal_(level.seed.has_value()),
          verdict_{.seed = game_.seed} {}

    LevelVerdict judge(std::optional<search::Solution> knownWin) && {
        const bool countsDeals = pattern_.size() > 1 && pattern_.size() <= search::kMostQueues &&
                                 mostPieces() <= search::kMostPlacedPieces;
        verdict_.solution =
            knownWin ? std::move(*knownWin) : solve(game_.seed, countsDeals ? 0.5 : 1);
        dealsLost_ = isImpossible() ? 1 : 0;
        // A contradiction in the rules assumes nothing, and holds for every deal.
        const bool dependsOnDeal =
            (pattern_.size() > 1 || (dealsPastPattern() && !winsWithinQueue())) &&
            !(isImpossible() && verdict_.solution.assumptions.empty());
        if (dependsOnDeal && countsDeals) {
            countDeals();
        }
        if (dependsOnDeal && !hasOneDeal_ && !verdict_.hasWin()) {
            tryOtherDeals();
        }
        verdict_.standing = standing();
        if (dependsOnDeal) {
            verdict_.solution.summary = describeDeals();
        }
        verdict_.solution.positions = positions_;
        verdict_.solution.seconds = stopwatch_.seconds();
        return std::move(verdict_);
    }

private:
    const blocks::Settings& settings() const { return game_.rules->settings(); }
    bool isImpossible() const { return verdict_.solution.verdict == search::Verdict::Impossible; }
    bool endsWithQueue() const { return settings().limit.queueOnly && pattern_.size() >= 1; }

    int mostPieces() const {
        const int queued = search::longestQueueOf(pattern_);
        const int limit = settings().limit.pieces;
        if (limit > 0 && limit <= queued) {
            return limit;
        }
        return endsWithQueue() ? queued : std::numeric_limits<int>::max();
    }

    /// Whether the randomizer can supply a piece that is played.
    bool dealsPastPattern() const {
        const bool holdsOne = settings().deal.hold && game_.start.held == blocks::PieceId::None;
        const int limit = settings().limit.pieces;
        return !endsWithQueue() &&
               (limit == 0 || limit + (holdsOne ? 1 : 0) > search::longestQueueOf(pattern_));
    }

    /// Whether the win is made before the randomizer's first piece comes into play.
    bool winsWithinQueue() const {
        blocks::State state = beginningOf(game_).state;
        int spawned = 1;
        for (const blocks::Input input : verdict_.solution.inputs) {
            tick(*game_.rules, state, input);
            spawned += static_cast<int>(
                std::ranges::count(state.events, blocks::Event::Spawn, &blocks::GameEvent::kind));
        }
        return blocks::Game::isWon(state) && spawned <= search::longestQueueOf(pattern_) &&
               search::unmodelledMechanics(*game_.rules).empty();
    }

    double secondsLeft() const { return std::max(options_.seconds - stopwatch_.seconds(), 1e-6); }
    std::int64_t positionsLeft() const {
        return options_.positions > 0 ? std::max<std::int64_t>(options_.positions - positions_, 1)
                                      : 0;
    }

    search::Solution solve(Seed seed, double shareOfTime) {
        search::SolveOptions options = options_;
        options.seconds = secondsLeft() * shareOfTime;
        options.positions = positionsLeft();
        search::Solution solution =
            search::solveLevel(*game_.rules, game_.start, seed, options, progress_);
        positions_ += solution.positions;
        return solution;
    }

    void countDeals() {
        Progress work(&progress_);
        const search::Alarm alarm(work, 0.8 * secondsLeft());
        const search::Question question =
            search::ask(game_.rules, game_.start, game_.seed, {}, work);
        if (work.cancelled()) {
            return;
        }
        const search::Winnable winnable =
            findWinnable(question, {.positions = positionsLeft(), .threads = 1}, work);
        const std::int64_t queues = std::ssize(question.queues);
        const std::int64_t solved = winnable.solved.count();
        verdict_.share = {solved, queues,
                          solved == queues || (winnable.doubt.empty() && !dealsPastPattern())};
        for (std::size_t i = 0;
             i < question.queues.size() && winnable_.size() < kWinnableQueuesSought; ++i) {
            if (winnable.solved.has(i)) {
                winnable_.insert(
                    toText(question.queues.at(i)).substr(question.startsWithHeld ? 1 : 0));
            }
        }
    }

    std::string queueDealtBy(Seed seed) const {
        const blocks::State state = begin(*game_.rules, game_.start, seed);
        const auto rest = state.dealer.restOfOpening();
        return state.piece
                   ? symbolOf(state.piece->id) + toText(blocks::Queue(rest.begin(), rest.end()))
                   : "";
    }

    bool noQueueWins() const {
        return verdict_.share && verdict_.share->isExact && verdict_.share->solved == 0;
    }

    void tryOtherDeals() {
        for (std::uint64_t step = 1;
             step < kSeedsLookedAt && dealsLost_ < kDealsTried && !noQueueWins(); ++step) {
            const Seed seed{static_cast<std::uint64_t>(game_.seed) + step};
            if (winnable_.empty() ? dealsLost_ == 0 : !winnable_.contains(queueDealtBy(seed))) {
                continue;
            }
            search::Solution solution = solve(seed, 1);
            if (solution.verdict == search::Verdict::Solved) {
                verdict_.solution = std::move(solution);
                verdict_.seed = seed;
                return;
            }
            if (verdict_.hasWin() || solution.verdict != search::Verdict::Impossible) {
                return;
            }
            ++dealsLost_;
        }
    }

    Standing standing() const {
        const std::optional<DealShare>& share = verdict_.share;
        if (verdict_.hasWin()) {
            const bool someAreLost =
                dealsLost_ > 0 || (share && share->isExact && share->solved < share->queues);
            return someAreLost && !hasOneDeal_ ? Standing::SomeDeals : Standing::Solved;
        }
        if (noQueueWins()) {
            return Standing::Impossible;
        }
        const bool othersMayWin = !hasOneDeal_ && dealsLost_ < kDealsTried &&
                                  (pattern_.size() > 1 || dealsPastPattern()) &&
                                  !verdict_.solution.assumptions.empty();
        return isImpossible() && !othersMayWin && (hasOneDeal_ || winnable_.empty())
                   ? Standing::Impossible
                   : Standing::OutOfBudget;
    }

    std::string describeDeals() const {
        const std::optional<DealShare>& share = verdict_.share;
        const std::string queue =
            pattern_.size() > 1 ? fmt::format(" ({})", queueDealtBy(verdict_.seed)) : "";
        std::string text =
            fmt::format("In the deal of seed {}{}: {}", static_cast<std::uint64_t>(verdict_.seed),
                        queue, verdict_.solution.summary);
        if (share) {
            text = fmt::format("{}{} of {} can be won{}. {}", share->isExact ? "" : "At least ",
                               share->solved, counted(share->queues, "deal"),
                               share->solved > 0 ? ", with time ignored" : "", text);
        }
        if (share && share->isExact) {
            return text;
        }
        const int othersLost = dealsLost_ - (isImpossible() ? 1 : 0);
        if (othersLost > 0) {
            return fmt::format("{} {} tried cannot be won{}.", text,
                               counted(othersLost, "other deal"),
                               verdict_.hasWin() ? "" : " either");
        }
        return hasOneDeal_ || share ? text : text + " Other deals may differ.";
    }

    Recording<blocks::Game> game_;
    const search::SolveOptions& options_;
    Progress& progress_;
    blocks::Pattern pattern_;
    bool hasOneDeal_;
    LevelVerdict verdict_;
    Stopwatch stopwatch_;
    std::int64_t positions_ = 0;
    int dealsLost_ = 0;
    std::set<std::string> winnable_;
};

}  // namespace

SolutionCheck checkSolution(const io::BlocksDocument& level) {
    const Recording<blocks::Game> game = io::solutionGame(level);
    std::optional<search::Puzzle> puzzle;
    std::optional<search::Performer> performer;
    Playhead<blocks::Game> playhead = beginningOf(game);
    while (!playhead.atEnd(game)) {
        const std::optional<blocks::Pose> placed = game.inputs.at(playhead.frame + 1).placement();
        if (!placed) {
            playhead.advance(game);
            continue;
        }
        if (!performer) {
            performer.emplace(*game.rules, puzzle.emplace(*game.rules));
        }
        blocks::State before = playhead.state;
        if (!before.piece) {
            tick(*game.rules, before, {});
        }
        playhead.advance(game);
        const blocks::FrameEvents& lock = playhead.state.events;
        if (lock.has(blocks::Event::Lock) && !performer->reach(before, {*placed}, {}).presses) {
            return {false, playhead.frame,
                    fmt::format("the solution cannot be played: at frame {} it places {} where no "
                                "buttons were found to take it",
                                playhead.frame, game.rules->nameOf(lock.piece))};
        }
    }
    return checkEnd(playhead);
}

SolutionCheck checkSolution(const io::FruitDocument& level) {
    return checkEnd(endOf(io::solutionGame(level)));
}

LevelVerdict judgeLevel(const io::BlocksDocument& level, Seed firstSeed,
                        const search::SolveOptions& options, Progress& progress,
                        std::optional<search::Solution> knownWin) {
    return LevelJudge(level, firstSeed, options, progress).judge(std::move(knownWin));
}

}  // namespace minolab::proving
