// The benchmarks of the generator and of the searches built on it. All use one thread.
#include <fmt/format.h>

#include "base/stopwatch.hpp"
#include "base/text.hpp"
#include "blocks/board_text.hpp"
#include "cli/benchmarks/benchmarks.hpp"
#include "io/documents/reading.hpp"
#include "search/chance/chance.hpp"
#include "search/perft/perft.hpp"
#include "search/solver/solver.hpp"

namespace minolab::cli {
namespace {

blocks::Spec modernSpec() {
    return io::load<blocks::Game>("srs-modern").spec;
}

Measurement measurePerft(const blocks::Spec& spec) {
    const Stopwatch stopwatch;
    const auto rules = compile(spec).orThrow();
    Progress progress;
    const std::uint64_t nodes =
        search::perft(*rules, {}, parsePattern("IOLJSZT", *rules, "queue").queueAt(0), progress);
    return {stopwatch.seconds(), static_cast<double>(nodes), "nodes",
            fmt::format("{} nodes", nodes)};
}

Measurement measureChance(const std::vector<std::string>& rows) {
    const Stopwatch stopwatch;
    const auto rules = compile(modernSpec()).orThrow();
    Progress progress;
    const search::Chance chance =
        search::perfectClearChance(*rules, readBoard(join(rows, "\n"), *rules, {"board"}),
                                   parsePattern("*p7", *rules, "pattern"),
                                   {.lines = static_cast<int>(rows.size()), .threads = 1}, progress)
            .value();
    return {stopwatch.seconds(), static_cast<double>(chance.queues), "queues",
            fmt::format("{} of {}", chance.solved(), chance.queues)};
}

}  // namespace

Measurement benchPerft() {
    return measurePerft(modernSpec());
}

Measurement benchPerftWithEditedKick() {
    blocks::Spec spec = modernSpec();
    const auto table = std::ranges::find(spec.kickTables, "JLSTZ", &blocks::KickTable::name);
    table->turns.of(blocks::Orientation::Spawn, blocks::Turn::Clockwise).at(2).offset = {-1, -1};
    return measurePerft(spec);
}

Measurement benchChanceWideBox() {
    return measureChance(std::vector<std::string>(4, "XXXX......"));
}

Measurement benchChanceSixLines() {
    return measureChance(
        {"XX........", "XX........", "XXX......X", "XXXXXXX..X", "XXXXXX...X", "XXXXXXX.XX"});
}

Measurement benchChanceEightLines() {
    std::vector<std::string> rows(6, "XXXXXX....");
    rows.insert(rows.end(), 2, "XXXXXXXX..");
    return measureChance(rows);
}

Measurement benchSolver() {
    constexpr int kSeeds = 20;
    const Stopwatch stopwatch;
    blocks::Spec spec = modernSpec();
    spec.settings.goal.perfectClear = true;
    spec.settings.limit.pieces = 10;
    const auto rules = compile(spec).orThrow();
    Progress progress;
    int solved = 0;
    std::int64_t positions = 0;
    for (std::uint64_t seed = 0; seed < kSeeds; ++seed) {
        const search::Solution solution = search::solveLevel(
            *rules, {}, Seed{seed}, {.seconds = 3600, .positions = 2'000'000, .shortening = 0},
            progress);
        solved += solution.verdict == search::Verdict::Solved ? 1 : 0;
        positions += solution.positions;
    }
    return {stopwatch.seconds(), static_cast<double>(positions), "positions",
            fmt::format("{} of {} solved", solved, kSeeds)};
}

}  // namespace minolab::cli
