// The benchmarks of the play-test lab.
#include <fmt/format.h>

#include "base/stopwatch.hpp"
#include "cli/benchmarks/benchmarks.hpp"
#include "io/documents/reading.hpp"
#include "search/playtest/batch.hpp"
#include "search/playtest/statistics.hpp"

namespace minolab::cli {
namespace {

constexpr std::string_view kCountsLocks =
    "variable('locks') function on_lock() locks = locks + 1 end";

Measurement measurePlaytest(std::string_view preset, std::string_view player, int threads,
                            std::string_view script = "") {
    constexpr int kGames = 400;
    const Stopwatch stopwatch;
    io::BlocksDocument document = io::load<blocks::Game>(preset);
    document.spec.settings.script.lua = script;
    const Recording<blocks::Game> game = io::newGame(document, Seed{});
    const playtest::Trial trial{game.rules, game.start, bots::findProfile(player)};
    const playtest::Summary summary = summarise(play(trial, {1, kGames}, {threads}));
    const bool byPieces = trial.player.placesAtOnce;
    return {stopwatch.seconds(),
            byPieces ? static_cast<double>(summary.pieces) : summary.gameSeconds,
            byPieces ? "pieces" : "game seconds",
            fmt::format("{} pieces in {} games", summary.pieces, summary.games)};
}

}  // namespace

Measurement benchBcts() {
    return measurePlaytest("research-10x10", "bcts", 1);
}

Measurement benchCasual() {
    return measurePlaytest("srs-modern", "casual", 1);
}

Measurement benchCasualOnTwoThreads() {
    return measurePlaytest("srs-modern", "casual", 2);
}

Measurement benchBctsWithHook() {
    return measurePlaytest("research-10x10", "bcts", 1, kCountsLocks);
}

Measurement benchCasualWithHook() {
    return measurePlaytest("srs-modern", "casual", 1, kCountsLocks);
}

}  // namespace minolab::cli
