#include "search/solver/solver.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "blocks/game.hpp"
#include "blocks/goals.hpp"
#include "blocks/script/script.hpp"
#include "search/solver/alarm.hpp"
#include "search/solver/beam.hpp"
#include "search/solver/bounds.hpp"
#include "search/solver/exhaustive.hpp"
#include "search/solver/spin_slots.hpp"

namespace minolab::search {
namespace {

constexpr std::int64_t kFirstTurnPositions = 20'000;
/// Two generations of this many states are about 100 MB.
constexpr std::size_t kWidestBeam = 8192;
constexpr std::size_t kLongestWinToShorten = 100;

std::vector<std::string> listAssumptions(const blocks::Rules& rules, const blocks::Start& start,
                                         Seed seed) {
    const blocks::Settings& settings = rules.settings();
    std::vector<std::string> list = {
        "A piece may go wherever shifts, turns and drops can take it from where it spawns."};
    const blocks::Pattern queue = parsePattern(start.queue, rules, "queue");
    if (!settings.limit.queueOnly || queue.size() != 1) {
        list.push_back(fmt::format("The pieces are those that seed {} deals.",
                                   static_cast<std::uint64_t>(seed)));
    }
    if (settings.goal.score > 0 && (settings.score.softDrop > 0 || settings.score.hardDrop > 0 ||
                                    settings.score.formula == blocks::ScoreFormula::Tgm)) {
        list.emplace_back("A piece earns drop points for one fall, and is not kicked up for more.");
    }
    if (settings.turn.atSpawn || settings.deal.holdAtSpawn) {
        list.emplace_back("No piece is turned or held before it spawns.");
    }
    if (!settings.gameOver.enabled || !settings.gameOver.blockedSpawn) {
        list.emplace_back("A piece that spawns inside the stack is not played.");
    }
    return list;
}

class LevelSolver {
public:
    LevelSolver(const blocks::Rules& rules, const blocks::State& start, const SolveOptions& options,
                Progress& progress)
        : rules_(rules),
          work_(&progress),
          alarm_(work_, options.seconds),
          puzzle_(rules),
          performer_(rules, puzzle_, &work_),
          budget_(options, progress),
          attempt_{puzzle_, performer_, start, budget_},
          pace_{options.hands},
          shortening_(options.shortening),
          unmodelled_(unmodelledMechanics(rules)) {
        // The puzzle knows nothing of rising garbage, and has no goal left if surviving is the only
        // one.
        if (rules.settings().garbage.interval == 0 && hasWayToWin(puzzle_.rules()) &&
            !start.isOver()) {
            exhaustive_.emplace(attempt_, Pace{.hands = options.hands, .stalls = true});
        }
    }

    /// `assumptions` are those that any proof by search rests on.
    Solution solve(std::vector<std::string> assumptions) {
        Solution solution;
        if (const auto contradiction = findContradiction(rules_, attempt_.start)) {
            solution = {Verdict::Impossible, *contradiction};
        } else if (const std::optional<Win> win = search()) {
            solution = solvedBy(*win);
        } else if (isProved()) {
            solution = impossible(std::move(assumptions));
        } else {
            solution = undecided();
        }
        solution.positions = budget_.spent();
        solution.seconds = budget_.seconds();
        return solution;
    }

private:
    bool isProved() const {
        return exhaustive_ && exhaustive_->isFinished() && !exhaustive_->metFalseWin() &&
               unmodelled_.empty();
    }

    int fewestPossible() const {
        return exhaustive_ && unmodelled_.empty() ? exhaustive_->fewestPossible() : 0;
    }

    /// The two searches take turns, each turn longer than the last. After the beam's first win they
    /// go on for a while, for a shorter one.
    std::optional<Win> search() {
        BeamShape shape{.pieces = piecesExpected()};
        std::int64_t positions = kFirstTurnPositions;
        std::optional<Win> best;
        while (!budget_.isUsedUp() && (!best || shape.pieces >= fewestPossible())) {
            std::optional<Win> win = exhaustive_ ? exhaustive_->resume(positions) : std::nullopt;
            if (win || isProved()) {
                return win && (!best || win->plays.size() < best->plays.size()) ? win : best;
            }
            const std::int64_t before = budget_.spent();
            if ((win = runBeams(shape))) {
                if (rules_.surviveFrames > 0 || win->plays.size() > kLongestWinToShorten) {
                    return win;
                }
                budget_.allowOnly(shortening_);
                shape.pieces = static_cast<int>(win->plays.size()) - 1;
                best = std::move(win);
            }
            positions = std::max(positions * 3 / 2, (budget_.spent() - before) / 2);
            positions = std::min<std::int64_t>(positions, std::numeric_limits<int>::max());
            shape.width = std::min(shape.width * 3, kWidestBeam);
        }
        return best;
    }

    std::optional<Win> runBeams(BeamShape shape) {
        if (!slots_) {
            attempt_.slots = &slots_.emplace(puzzle_, work_);
        }
        const blocks::GoalRules& goal = rules_.settings().goal;
        std::optional<Win> win = searchBeam(attempt_, shape, pace_);
        if (!win && (goal.score > 0 || goal.combo > 0)) {
            win = searchBeam(attempt_, {shape.width, shape.pieces, Style::Thrifty}, pace_);
        }
        if (!win && rules_.surviveFrames > 0) {
            win = searchBeam(attempt_, shape, {.hands = pace_.hands, .stalls = true});
        }
        return win;
    }

    /// A beam that wanders much further than the goals need has missed them.
    int piecesExpected() const {
        const blocks::Settings& settings = rules_.settings();
        if (settings.goal.score > 0 || rules_.surviveFrames > 0 || !hasGoals(settings) ||
            settings.level.maxEndsGame) {
            return std::numeric_limits<int>::max();
        }
        const blocks::GoalRules& goal = settings.goal;
        int feats = goal.combo + goal.backToBack + goal.attack;
        for (const blocks::ClearGoal& clear : rules_.goalPlan.clears) {
            feats += clear.count;
        }
        const int rows = goal.lines + 4 * feats + 4 * attempt_.start.board.stackHeight() + 16;
        return 2 * rows * settings.board.width / puzzle_.pieceCells().divisor;
    }

    Solution solvedBy(const Win& win) const {
        blocks::State state = attempt_.start;
        Presses inputs = work_.cancelled()
                             ? win.inputs
                             : performer_.showWin(state, win.plays, win.pace).value_or(win.inputs);
        for (const blocks::Input input : inputs) {
            tick(rules_, state, input);
        }
        const int pieces = state.piecesLocked;
        const int fewest = std::min(fewestPossible(), pieces);
        std::string length = "One with fewer pieces is not ruled out.";
        if (fewest == pieces) {
            length = "No win has fewer pieces.";
        } else if (fewest > 1) {
            length = fmt::format("It may not be the shortest; a win takes at least {}.", fewest);
        }
        return {
            .verdict = Verdict::Solved,
            .summary = fmt::format("Won with {} in {:.1f} s of play. {}", counted(pieces, "piece"),
                                   state.frame / rules_.settings().timing.frameRate, length),
            .inputs = std::move(inputs),
            .pieces = pieces,
            .fewestPossible = fewest};
    }

    Solution impossible(std::vector<std::string> assumptions) const {
        const std::optional<int> limit = pieceLimit(rules_, attempt_.start);
        std::string summary = "Every way to play loses before it meets the goals.";
        if (exhaustive_->metUnreachableWin()) {
            summary = "Every win needs a placement that gravity or the lock delay rules out.";
            assumptions.push_back(fmt::format(
                "A button is pressed at most once in {}, and none is held from the piece before.",
                counted(pace_.hands.tapFrames, "frame")));
        } else if (limit) {
            summary = fmt::format("No way to play {} meets the goals.", counted(*limit, "piece"));
        }
        return {Verdict::Impossible, std::move(summary), std::move(assumptions)};
    }

    Solution undecided() const {
        std::string summary = "No win was found, and none is ruled out.";
        if (!unmodelled_.empty()) {
            summary = fmt::format("Unknown: no win was found, and the proof does not model {}.",
                                  unmodelled_);
        } else if (exhaustive_ && exhaustive_->metFalseWin()) {
            summary = "There are wins with time ignored, but none that was tried won when played.";
        } else if (exhaustive_ && exhaustive_->piecesRuledOut() > 0) {
            summary = fmt::format("No win was found; one would take more than {}.",
                                  counted(exhaustive_->piecesRuledOut(), "piece"));
        }
        return {Verdict::OutOfBudget, std::move(summary)};
    }

    const blocks::Rules& rules_;
    Progress work_;  ///< Cancelled when the time is up.
    Alarm alarm_;
    Puzzle puzzle_;
    Performer performer_;
    Budget budget_;
    Attempt attempt_;
    Pace pace_;
    std::int64_t shortening_;
    std::string unmodelled_;
    std::optional<SpinSlots> slots_;
    std::optional<ExhaustiveSearch> exhaustive_;
};

}  // namespace

std::string_view describe(Verdict verdict) {
    constexpr std::array kNames = {"solved", "impossible", "out of budget"};
    return kNames.at(static_cast<std::size_t>(verdict));
}

bool hasWayToWin(const blocks::Rules& rules) {
    const blocks::LevelRules& level = rules.settings().level;
    return rules.goalPlan.hasGoals || (rules.script && rules.script->canWin) ||
           (level.maxEndsGame && level.advance != blocks::LevelAdvance::Never);
}

bool hasWayToWin(const blocks::Settings& settings) {
    blocks::Rules aims{.spec = {settings}};
    Diagnostics ignored;
    aims.goalPlan.hasGoals = hasGoals(settings);
    aims.script = aims.goalPlan.hasGoals ? nullptr : compileScript(settings.script, ignored);
    return hasWayToWin(aims);
}

Solution solveLevel(const blocks::Rules& rules, const blocks::Start& start, Seed seed,
                    const SolveOptions& options, Progress& progress) {
    if (!hasWayToWin(rules)) {
        throw InputError({},
                         "there is no goal to solve for; give the level one, such as goal.lines "
                         "or goal.perfect_clear");
    }
    const blocks::State state = begin(rules, start, seed);
    return LevelSolver(rules, state, options, progress).solve(listAssumptions(rules, start, seed));
}

}  // namespace minolab::search
