#include "proving/generator.hpp"

#include <fmt/format.h>

#include <map>
#include <mutex>
#include <set>

#include "base/text.hpp"
#include "blocks/goals.hpp"
#include "proving/solution_files.hpp"
#include "search/solutions/carver.hpp"
#include "search/solutions/difficulty.hpp"
#include "search/solver/alarm.hpp"
#include "search/solver/bounds.hpp"

namespace minolab::proving {
namespace {

/// A candidate that takes more to prove is passed over.
constexpr std::int64_t kPositionsAProof = 1'000'000;

struct RatedPuzzle {
    io::BlocksDocument level;
    double difficulty = 0;
};

io::BlocksDocument blankPuzzle(const io::BlocksDocument& model, int pieces) {
    io::BlocksDocument blank{.extends = model.extends, .spec = model.spec};
    blank.spec.settings.limit.pieces = 0;
    blank.spec.settings.limit.queueOnly = true;
    const Recording<blocks::Game> game = io::newGame(blank);
    const blocks::Rules& rules = *game.rules;
    if (!hasGoals(rules.settings()) || rules.surviveFrames > 0) {
        throw InputError(
            {},
            "a puzzle needs a goal that pieces meet, such as goal.perfect_clear or goal.clears");
    }
    if (const std::string mechanics = search::unmodelledMechanics(rules); !mechanics.empty()) {
        throw InputError({},
                         fmt::format("no solution can be proved the only one under {}", mechanics));
    }
    if (const auto fault = search::findContradiction(rules, begin(rules, game.start, game.seed))) {
        throw InputError({}, *fault);
    }
    if (const int needed = search::Carver(rules).fewestPieces(); needed > pieces) {
        throw InputError({"pieces"},
                         fmt::format("these goals take at least {}", counted(needed, "piece")));
    }
    return blank;
}

std::optional<RatedPuzzle> provePuzzle(io::BlocksDocument level,
                                       const RulesPtr<blocks::Game>& rules, int pieces,
                                       Progress& progress) {
    const search::Question question = search::ask(rules, level.start, Seed{}, {}, progress);
    const search::Solutions found =
        findSolutions(question, {.positions = kPositionsAProof, .most = 2, .threads = 1}, progress);
    if (!found.isComplete() || found.count != 1 ||
        std::ssize(found.list.front().pieces) != pieces) {
        return std::nullopt;
    }
    level = levelOf(std::move(level), question, found.list.front());
    const std::optional<double> difficulty = difficultyOf(question, found.list, progress);
    if (!level.solution || !difficulty) {
        return std::nullopt;
    }
    level.notes = fmt::format("One solution. Difficulty {:.1f} bits.", *difficulty);
    return RatedPuzzle{std::move(level), *difficulty};
}

/// The different puzzles of the earliest attempts, whichever thread finishes them first.
class PuzzleShelf {
public:
    explicit PuzzleShelf(std::size_t wanted) : wanted_(wanted) {}

    /// Returns the share of the work that is done.
    double add(std::uint64_t attempt, RatedPuzzle puzzle) {
        const std::scoped_lock lock(mutex_);
        starts_.insert(keyOf(puzzle));
        byAttempt_.emplace(attempt, std::move(puzzle));
        return static_cast<double>(starts_.size()) / static_cast<double>(wanted_);
    }

    bool isFull() {
        const std::scoped_lock lock(mutex_);
        return starts_.size() >= wanted_;
    }

    std::vector<RatedPuzzle> take() {
        std::vector<RatedPuzzle> puzzles;
        for (auto& [attempt, puzzle] : byAttempt_) {
            if (puzzles.size() < wanted_ && starts_.erase(keyOf(puzzle)) > 0) {
                puzzles.push_back(std::move(puzzle));
            }
        }
        return puzzles;
    }

private:
    static std::string keyOf(const RatedPuzzle& puzzle) {
        return join(toRows(puzzle.level.start.board), " ");
    }

    std::size_t wanted_;
    std::mutex mutex_;
    std::map<std::uint64_t, RatedPuzzle> byAttempt_;
    std::set<std::string> starts_;
};

}  // namespace

std::vector<io::BlocksDocument> generatePuzzles(const io::BlocksDocument& model,
                                                const GeneratorOptions& options,
                                                Progress& progress) {
    const io::BlocksDocument blank = blankPuzzle(model, options.pieces);
    const RulesPtr<blocks::Game> rules = compile(blank.spec).orThrow();
    const search::Carver carver(*rules);
    PuzzleShelf shelf(kDifficultyNames.size() * options.levels);
    Progress work(&progress);
    const search::Alarm alarm(work, options.seconds);
    std::atomic<std::uint64_t> attempts = 0;
    runOnThreads(options.threads, [&](int) {
        while (!work.cancelled() && !shelf.isFull()) {
            const std::uint64_t attempt = attempts++;
            Random random(deriveSeed(options.seed, attempt));
            const std::optional<blocks::Start> start = carver.carve(options.pieces, random);
            if (!start) {
                continue;
            }
            io::BlocksDocument level = blank;
            level.start = *start;
            if (auto puzzle = provePuzzle(std::move(level), rules, options.pieces, work)) {
                progress.report(shelf.add(attempt, std::move(*puzzle)));
            }
        }
    });

    std::vector<RatedPuzzle> puzzles = shelf.take();
    std::ranges::stable_sort(puzzles, {}, &RatedPuzzle::difficulty);
    const std::size_t kept = std::min<std::size_t>(options.levels, puzzles.size());
    const std::size_t first =
        (puzzles.size() - kept) * static_cast<std::size_t>(options.difficulty) / 2;
    std::vector<io::BlocksDocument> levels;
    for (RatedPuzzle& puzzle : std::span(puzzles).subspan(first, kept)) {
        puzzle.level.title = fmt::format("Puzzle {}", levels.size() + 1);
        levels.push_back(std::move(puzzle.level));
    }
    return levels;
}

io::Pack packOf(std::vector<io::BlocksDocument> levels, const GeneratorOptions& options) {
    io::Pack pack{
        .title = fmt::format(
            "{} puzzles of {}",
            capitalised(kDifficultyNames.at(static_cast<std::size_t>(options.difficulty))),
            counted(options.pieces, "piece")),
        .notes = describeGoals(levels.front().spec.settings)};
    std::ranges::move(levels, std::back_inserter(pack.levels));
    return pack;
}

}  // namespace minolab::proving
