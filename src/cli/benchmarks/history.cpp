// The cost of going back in a long recording.
#include <fmt/format.h>

#include "base/stopwatch.hpp"
#include "cli/benchmarks/benchmarks.hpp"
#include "io/documents/reading.hpp"
#include "timeline/timeline.hpp"

namespace minolab::cli {
namespace {

constexpr Frame kFramesAnHour = 216'000;

/// Random presses, about eight a second, in a game that cannot be lost.
Timeline<blocks::Game> recordHours(int hours) {
    io::BlocksDocument preset = io::load<blocks::Game>("srs-modern");
    preset.spec.settings.gameOver.enabled = false;
    Timeline<blocks::Game> timeline(io::newGame(preset, Seed{1}));
    Random random(Seed{2});
    blocks::Buttons held;
    for (Frame frame = 0; frame < hours * kFramesAnHour; ++frame) {
        if (random.percent(25)) {
            const blocks::Button button =
                blocks::kButtons[random.below(blocks::kButtons.size())].button;
            held.set(button, !held.has(button));
        }
        timeline.play(held);
    }
    return timeline;
}

Measurement measureSeeks(int hours) {
    constexpr int kSeeks = 2000;
    constexpr int kTries = 3;
    Timeline<blocks::Game> timeline = recordHours(hours);
    Random random(Seed{3});
    double total = 0;
    double slowest = 0;
    for (int i = 0; i < kSeeks; ++i) {
        const Frame frame = random.below(timeline.lastFrame());
        // The best of a few tries, so that the slowest is a frame's doing and not the system's.
        double best = 1;
        for (int attempt = 0; attempt < kTries; ++attempt) {
            timeline.seek(0);
            const Stopwatch watch;
            timeline.seek(frame);
            best = std::min(best, watch.seconds());
        }
        total += best;
        slowest = std::max(slowest, best);
    }
    return {total, kSeeks, "seeks",
            fmt::format("slowest {:.3f} ms, history {:.1f} MB", slowest * 1e3,
                        static_cast<double>(timeline.bytesUsed()) / 1e6)};
}

}  // namespace

Measurement benchSeekInOneHour() {
    return measureSeeks(1);
}

Measurement benchSeekInTenHours() {
    return measureSeeks(10);
}

Measurement benchEditAtFrameZero() {
    Timeline<blocks::Game> timeline = recordHours(1);
    timeline.seek(0);
    const Stopwatch watch;
    timeline.apply(blocks::PaintCell{{0, 0}, blocks::Cell::grey()});
    const double seconds = watch.seconds();
    return {seconds, static_cast<double>(timeline.lastFrame()), "frames",
            fmt::format("{} pieces", timeline.at(timeline.lastFrame()).state.piecesLocked)};
}

}  // namespace minolab::cli
