// Plays games. A game depends on its trial and its seed alone, never on the threads.
#pragma once

#include <functional>

#include "base/progress.hpp"
#include "base/threads.hpp"
#include "blocks/game.hpp"
#include "search/playtest/trial.hpp"
#include "timeline/recording.hpp"

namespace minolab::playtest {

inline constexpr int kMaxGames = 10'000'000;

/// One game for each seed from `first` on.
struct Seeds {
    std::uint64_t first = 1;
    int count = 1000;

    bool operator==(const Seeds&) const = default;
};

/// Who does the work, and who hears of it.
struct Crew {
    int threads = kAllCores;
    Progress* progress = nullptr;
    double from = 0;  ///< The stretch of the progress that this work fills.
    double to = 1;

    bool isCancelled() const { return progress != nullptr && progress->cancelled(); }
    /// For one of `count` equal steps of the work.
    Crew step(int index, int count) const {
        const double each = (to - from) / count;
        return {threads, progress, from + each * index, from + each * (index + 1)};
    }
};

/// Hears the games so far a few times a second, from one working thread at a time.
using RowListener = std::function<void(std::span<const GameRow>)>;

/// In order of seed. The games so far, and those of a cancelled batch, are always the first seeds
/// with none left out: taking whichever finish first would favour short games.
Rows play(const Trial& trial, Seeds seeds, const Crew& crew = {}, const RowListener& listener = {});

/// The same game as in a batch, with every input kept. Cancelled, it stops where it is.
Recording<blocks::Game> record(const Trial& trial, std::uint64_t seed,
                               const Progress* progress = nullptr);

}  // namespace minolab::playtest
