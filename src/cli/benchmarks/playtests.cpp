// The benchmarks of the play-test lab.
#include <fmt/format.h>

#include "base/stopwatch.hpp"
#include "cli/benchmarks/benchmarks.hpp"
#include "io/documents/reading.hpp"
#include "search/playtest/batch.hpp"
#include "search/playtest/statistics.hpp"

namespace minolab::cli {
namespace {

Measurement measurePlaytest(std::string_view preset, std::string_view player, int threads) {
    constexpr int kGames = 400;
    const Stopwatch stopwatch;
    const Recording<blocks::Game> game = io::newGame(io::load<blocks::Game>(preset), Seed{});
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

}  // namespace minolab::cli
