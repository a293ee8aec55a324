#include "search/playtest/batch.hpp"

#include <cmath>
#include <map>
#include <mutex>

#include "base/stopwatch.hpp"
#include "search/bots/player.hpp"
#include "search/playtest/observer.hpp"
#include "search/playtest/subject.hpp"

namespace minolab::playtest {
namespace {

constexpr Frame kFramesBetweenLooksAtCancel = 64;
constexpr double kSecondsBetweenNews = 0.1;

// What differs between the games.

BlocksObserver observerOf(const Trial& trial, const blocks::State& first) {
    return {trial, first};
}

FruitObserver observerOf(const FruitTrial& trial, const fruit::State& first) {
    return {*trial.rules, first};
}

bots::Player playerOf(const Trial& trial) {
    return {*trial.rules, trial.player};
}

fruit::Player playerOf(const FruitTrial& trial) {
    return {*trial.rules, trial.player};
}

bool goesOn(const Trial& trial, const blocks::State& state) {
    return !state.isOver() && state.piecesLocked < trial.cap.pieces;
}

bool goesOn(const FruitTrial& trial, const fruit::State& state) {
    return !state.isOver() && state.clears < trial.cap.pieces;
}

/// Nothing if it was cancelled.
template <Playable G, class AnyTrial, class Player, class OnInput>
std::optional<GameRow> playGame(const AnyTrial& trial, Player& player, std::uint64_t seed,
                                const Progress* progress, OnInput onInput) {
    const typename G::Rules& rules = *trial.rules;
    const auto lastFrame = static_cast<Frame>(
        std::min<double>(std::ceil(trial.cap.seconds * G::frameRate(rules)), kMaxFrames));
    typename G::State state = G::begin(rules, trial.start, trial.dealSeed(seed));
    player.sitDown(state, Seed{seed});
    auto observer = observerOf(trial, state);
    while (goesOn(trial, state) && state.frame < lastFrame) {
        if (state.frame % kFramesBetweenLooksAtCancel == 0 && progress != nullptr &&
            progress->cancelled()) {
            return std::nullopt;
        }
        const typename G::Input input = player.act(state);
        onInput(input);
        G::tick(rules, state, input);
        observer.follow(state);
    }
    return observer.row(seed, state);
}

/// Gathers rows as they finish, in any order.
class Scoreboard {
public:
    Scoreboard(int games, const Crew& crew, const RowListener& listener)
        : games_(games), crew_(crew), listener_(listener) {
        // A listener reads the rows while more are added, so they must never move.
        rows_.reserve(games);
    }

    void add(int game, const GameRow& row) {
        std::unique_lock lock(mutex_);
        early_.emplace(game, row);
        while (!early_.empty() && early_.begin()->first == std::ssize(rows_)) {
            rows_.push_back(early_.extract(early_.begin()).mapped());
        }
        if (crew_.progress != nullptr) {
            const double share = static_cast<double>(rows_.size()) / games_;
            crew_.progress->report(crew_.from + (crew_.to - crew_.from) * share);
        }
        if (listener_ && !telling_ && !rows_.empty() && clock_.seconds() >= nextNews_) {
            tell(lock);
        }
    }

    Rows take() { return std::move(rows_); }

private:
    /// The others play on meanwhile, and a slow listener is told less often.
    void tell(std::unique_lock<std::mutex>& lock) {
        const std::span<const GameRow> soFar = rows_;
        const Stopwatch listening;
        telling_ = true;
        lock.unlock();
        listener_(soFar);
        lock.lock();
        telling_ = false;
        nextNews_ = clock_.seconds() + std::max(kSecondsBetweenNews, 10 * listening.seconds());
    }

    int games_;
    Rows rows_;
    std::map<int, GameRow> early_;  ///< Finished before an earlier seed's.
    const Crew& crew_;
    const RowListener& listener_;
    std::mutex mutex_;
    Stopwatch clock_;
    double nextNews_ = 0;
    bool telling_ = false;
};

template <Playable G, class AnyTrial>
Rows playBatch(const AnyTrial& trial, Seeds seeds, const Crew& crew, const RowListener& listener) {
    Scoreboard scoreboard(seeds.count, crew, listener);
    std::atomic<int> nextGame = 0;
    runOnThreads(std::clamp(seeds.count, 1, resolveThreads(crew.threads)), [&](int) {
        auto player = playerOf(trial);
        for (int game = nextGame++; game < seeds.count && !crew.isCancelled(); game = nextGame++) {
            const std::optional<GameRow> row = playGame<G>(trial, player, seeds.first + game,
                                                           crew.progress, [](typename G::Input) {});
            if (row) {
                scoreboard.add(game, *row);
            }
        }
    });
    return scoreboard.take();
}

template <Playable G, class AnyTrial>
Recording<G> recordGame(const AnyTrial& trial, std::uint64_t seed, const Progress* progress) {
    Recording<G> recording{
        .rules = trial.rules, .start = trial.start, .seed = trial.dealSeed(seed)};
    auto player = playerOf(trial);
    playGame<G>(trial, player, seed, progress,
                [&](typename G::Input input) { recording.inputs.append(input); });
    return recording;
}

template <class AnyTrial, Playable G>
GameRow observe(const Recording<G>& recording) {
    const AnyTrial trial{.rules = recording.rules};
    auto observer = observerOf(trial, beginningOf(recording).state);
    const Playhead<G> end = playThrough(
        recording, [&](const Playhead<G>& playhead) { observer.follow(playhead.state); });
    return observer.row(static_cast<std::uint64_t>(recording.seed), end.state);
}

}  // namespace

Rows play(const Trial& trial, Seeds seeds, const Crew& crew, const RowListener& listener) {
    return playBatch<blocks::Game>(trial, seeds, crew, listener);
}

Rows play(const FruitTrial& trial, Seeds seeds, const Crew& crew, const RowListener& listener) {
    return playBatch<fruit::Game>(trial, seeds, crew, listener);
}

Recording<blocks::Game> record(const Trial& trial, std::uint64_t seed, const Progress* progress) {
    return recordGame<blocks::Game>(trial, seed, progress);
}

Recording<fruit::Game> record(const FruitTrial& trial, std::uint64_t seed,
                              const Progress* progress) {
    return recordGame<fruit::Game>(trial, seed, progress);
}

GameRow rowOf(const AnyRecording& recording) {
    if (const auto* blocksGame = std::get_if<Recording<blocks::Game>>(&recording)) {
        return observe<Trial>(*blocksGame);
    }
    return observe<FruitTrial>(std::get<Recording<fruit::Game>>(recording));
}

}  // namespace minolab::playtest
