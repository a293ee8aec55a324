// The benchmarks of the searches that puzzle authors wait for. All use one thread.
#include <fmt/format.h>

#include "base/stopwatch.hpp"
#include "blocks/board_text.hpp"
#include "cli/benchmarks/benchmarks.hpp"
#include "io/documents/reading.hpp"
#include "proving/soundness.hpp"
#include "search/solver/solver.hpp"

namespace minolab::cli {
namespace {

constexpr int kPuzzleSeeds = 20;

io::BlocksDocument levelOnRows(std::string_view rows) {
    io::BlocksDocument level = io::load<blocks::Game>("srs-modern");
    level.start.board = readBoard(rows, *compile(level.spec).orThrow(), {"board"});
    return level;
}

}  // namespace

Measurement benchSolutionsWideBox() {
    const Stopwatch stopwatch;
    const auto game = io::newGame(levelOnRows("XXXX......\nXXXX......\nXXXX......\nXXXX......"));
    Progress progress;
    const search::Solutions found =
        findSolutions(search::ask(game.rules, game.start, game.seed, {"*p7", 4}, progress),
                      {.threads = 1}, progress);
    return {stopwatch.seconds(), static_cast<double>(found.count), "solutions",
            fmt::format("{} solutions", found.count)};
}

Measurement benchBadge() {
    io::BlocksDocument level = levelOnRows("XXXXX.....\nXXXXX.....\nXXXXX.....\nXXXXX.....");
    level.spec.settings.goal.perfectClear = true;
    level.spec.settings.limit.pieces = 5;
    const Stopwatch stopwatch;
    std::int64_t solutions = 0;
    for (std::uint64_t seed = 0; seed < kPuzzleSeeds; ++seed) {
        Progress progress;
        level.seed = Seed{seed};
        solutions += proving::assess(level, {.threads = 1}, progress).solutions;
    }
    return {stopwatch.seconds(), kPuzzleSeeds, "badges", fmt::format("{} solutions", solutions)};
}

Measurement benchSpins() {
    const Stopwatch stopwatch;
    const auto winsWithin = [](const std::string& clear, int pieces) {
        blocks::Spec spec = io::load<blocks::Game>("srs-modern").spec;
        spec.settings.goal.clears = clear;
        const auto rules = compile(spec).orThrow();
        int wins = 0;
        for (std::uint64_t seed = 0; seed < kPuzzleSeeds; ++seed) {
            Progress progress;
            const search::Solution solution = search::solveLevel(
                *rules, {}, Seed{seed}, {.seconds = 3600, .positions = 500'000}, progress);
            wins +=
                solution.verdict == search::Verdict::Solved && solution.pieces <= pieces ? 1 : 0;
        }
        return wins;
    };
    const std::string result = fmt::format("{} doubles within 14 pieces, {} triples within 21",
                                           winsWithin("TSD", 14), winsWithin("TST", 21));
    return {stopwatch.seconds(), 2 * kPuzzleSeeds, "levels", result};
}

}  // namespace minolab::cli
