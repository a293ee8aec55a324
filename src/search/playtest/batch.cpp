#include "search/playtest/batch.hpp"

#include <cmath>
#include <mutex>

#include "base/stopwatch.hpp"
#include "search/bots/player.hpp"

namespace minolab::playtest {
namespace {

constexpr Frame kFramesBetweenLooksAtCancel = 4096;
constexpr double kSecondsBetweenNews = 0.1;

/// Follows the pieces as the dealer gives them out, so that using hold changes nothing.
class DroughtCounter {
public:
    DroughtCounter(blocks::PieceId awaited, const blocks::State& first) : awaited_(awaited) {
        if (first.piece) {
            count(first.piece->id);
        }
        remember(first);
    }

    int longest() const { return longest_; }

    void follow(const blocks::State& state) {
        const int dealt = std::clamp(piecesOut(state) - piecesOut_, 0, blocks::kMaxPreviews);
        for (int i = 0; i < dealt; ++i) {
            count(coming_[i]);
        }
        remember(state);
    }

private:
    static int piecesOut(const blocks::State& state) {
        return state.piecesLocked + (state.piece ? 1 : 0) +
               (state.held != blocks::PieceId::None ? 1 : 0);
    }
    void remember(const blocks::State& state) {
        piecesOut_ = piecesOut(state);
        std::ranges::copy(state.dealer.coming(), coming_.begin());
    }
    void count(blocks::PieceId piece) {
        current_ = (current_ + 1) * (piece != awaited_ ? 1 : 0);
        longest_ = std::max(longest_, current_);
    }

    blocks::PieceId awaited_;
    std::array<blocks::PieceId, blocks::kMaxPreviews> coming_{};
    int piecesOut_ = 0;
    int current_ = 0;
    int longest_ = 0;
};

/// Nothing if it was cancelled.
template <class OnInput>
std::optional<GameRow> playGame(const Trial& trial, bots::Player& player, std::uint64_t seed,
                                const Progress* progress, OnInput onInput) {
    const blocks::Rules& rules = *trial.rules;
    const double frameRate = rules.settings().timing.frameRate;
    const auto lastFrame =
        static_cast<Frame>(std::min<double>(std::ceil(trial.cap.seconds * frameRate), kMaxFrames));
    blocks::State state = begin(rules, trial.start, trial.dealSeed(seed));
    player.sitDown(state, Seed{seed});
    DroughtCounter droughts(droughtPieceOf(trial), state);
    while (!state.isOver() && state.frame < lastFrame && state.piecesLocked < trial.cap.pieces) {
        if (state.frame % kFramesBetweenLooksAtCancel == 0 && progress != nullptr &&
            progress->cancelled()) {
            return std::nullopt;
        }
        const blocks::Input input = player.act(state);
        onInput(input);
        tick(rules, state, input);
        if (state.events.has(blocks::Event::Spawn)) {
            droughts.follow(state);
        }
    }
    return GameRow{.seed = seed,
                   .seconds = std::round(state.frame / frameRate * 1000) / 1000,
                   .score = state.score,
                   .frames = state.frame,
                   .pieces = state.piecesLocked,
                   .lines = state.lines,
                   .level = state.level,
                   .drought = droughts.longest(),
                   .ending = state.ending};
}

/// Gathers rows as they finish, in any order.
class Scoreboard {
public:
    Scoreboard(int games, const Crew& crew, const RowListener& listener)
        : rows_(games), finished_(games), crew_(crew), listener_(listener) {}

    void add(int game, const GameRow& row) {
        rows_[game] = row;
        std::unique_lock lock(mutex_);
        finished_[game] = true;
        while (unbroken_ < rows_.size() && finished_[unbroken_]) {
            ++unbroken_;
        }
        if (crew_.progress != nullptr) {
            const double share = static_cast<double>(unbroken_) / static_cast<double>(rows_.size());
            crew_.progress->report(crew_.from + (crew_.to - crew_.from) * share);
        }
        if (listener_ && !telling_ && unbroken_ > 0 && clock_.seconds() >= nextNews_) {
            tell(lock);
        }
    }

    Rows take() {
        rows_.resize(unbroken_);
        return std::move(rows_);
    }

private:
    /// The others play on meanwhile, and a slow listener is told less often.
    void tell(std::unique_lock<std::mutex>& lock) {
        const std::span soFar = std::span(rows_).first(unbroken_);
        const Stopwatch listening;
        telling_ = true;
        lock.unlock();
        listener_(soFar);
        lock.lock();
        telling_ = false;
        nextNews_ = clock_.seconds() + std::max(kSecondsBetweenNews, 10 * listening.seconds());
    }

    Rows rows_;
    std::vector<bool> finished_;
    std::size_t unbroken_ = 0;
    const Crew& crew_;
    const RowListener& listener_;
    std::mutex mutex_;
    Stopwatch clock_;
    double nextNews_ = 0;
    bool telling_ = false;
};

}  // namespace

Rows play(const Trial& trial, Seeds seeds, const Crew& crew, const RowListener& listener) {
    Scoreboard scoreboard(seeds.count, crew, listener);
    std::atomic<int> nextGame = 0;
    runOnThreads(std::clamp(seeds.count, 1, resolveThreads(crew.threads)), [&](int) {
        bots::Player player(*trial.rules, trial.player);
        for (int game = nextGame++; game < seeds.count && !crew.isCancelled(); game = nextGame++) {
            const std::optional<GameRow> row =
                playGame(trial, player, seeds.first + game, crew.progress, [](blocks::Input) {});
            if (row) {
                scoreboard.add(game, *row);
            }
        }
    });
    return scoreboard.take();
}

Recording<blocks::Game> record(const Trial& trial, std::uint64_t seed, const Progress* progress) {
    Recording<blocks::Game> recording{
        .rules = trial.rules, .start = trial.start, .seed = trial.dealSeed(seed)};
    bots::Player player(*trial.rules, trial.player);
    playGame(trial, player, seed, progress,
             [&](blocks::Input input) { recording.inputs.append(input); });
    return recording;
}

}  // namespace minolab::playtest
