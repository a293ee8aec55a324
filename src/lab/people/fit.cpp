#include "lab/people/fit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <limits>
#include <map>

#include "lab/people/habits.hpp"

namespace minolab::lab {
namespace {

using playtest::Metric;
using playtest::Subject;

constexpr int kFewestTurns = 20;
constexpr int kMostTurnsAGame = 200;
/// What one try of a bot plays.
constexpr int kTurnsATry = 2400;
constexpr int kMostGamesATry = 60;
constexpr int kTries = 10;
constexpr int kPredictingGames = 100;
/// People who spin less often than this did it by chance.
constexpr double kSpinsOfIntent = 0.015;
/// With more of their lines in big clears than this, they may be playing for score.
constexpr double kBigClearsOfIntent = 0.2;

/// A trait, and the habit that grows with its `power`.
struct TraitModel {
    std::string_view trait;
    Habit habit;
    double power = 1;
};

constexpr std::array<TraitModel, 5> kTraitModels = {{
    {"player.reaction_ms", Habit::FirstPress},
    {"player.taps_per_second", Habit::PressGap, -1},
    {"player.error_rate", Habit::Blunders, 0.7},
    {"player.drag_ms", Habit::QuickestDrags},
    {"player.fruit_per_second", Habit::DragGap, -0.6},
}};

/// Keeps a ratio of two rare things from being wild.
constexpr double kSmallHabit = 0.003;

double logRatio(double a, double b) {
    return std::log((a + kSmallHabit) / (b + kSmallHabit));
}

double distanceBetween(const Habits& a, const Habits& b) {
    double distance = 0;
    for (const Habit habit : {Habit::FirstPress, Habit::PressGap, Habit::Blunders, Habit::DragGap,
                              Habit::QuickestDrags, Habit::GroupSize}) {
        distance += std::abs(logRatio(a[habit], b[habit]));
    }
    for (const Habit share : {Habit::Holds, Habit::BigClears, Habit::Spins}) {
        distance += 3 * std::abs(a[share] - b[share]);
    }
    return distance;
}

int turnsOf(const playtest::GameRow& row) {
    return row.pieces + static_cast<int>(valueOf(row, Metric::Clears));
}

std::vector<const PlayedGame*> mostPlayed(const People& people) {
    std::map<std::pair<std::string, int>, std::vector<const PlayedGame*>> bySlot;
    std::map<std::pair<std::string, int>, std::int64_t> turns;
    for (const PlayedGame& game : people.games) {
        if (turnsOf(game.row) > 0) {
            bySlot[{game.variant, game.level}].push_back(&game);
            turns[{game.variant, game.level}] += turnsOf(game.row);
        }
    }
    const auto most =
        std::ranges::max_element(turns, {}, [](const auto& slot) { return slot.second; });
    if (most == turns.end() || most->second < kFewestTurns || bySlot[most->first].size() < 2) {
        throw InputError({},
                         fmt::format("there is too little play to fit a player to; it needs two "
                                     "games of one level, with {} moves between them",
                                     kFewestTurns));
    }
    return bySlot[most->first];
}

std::vector<bots::Aim> likelyAims(const playtest::Setup& setup, const Habits& wanted) {
    using bots::Aim;
    if (setup.hasGoal) {
        return {Aim::Goal};
    }
    if (wanted[Habit::Spins] > kSpinsOfIntent) {
        return {Aim::Score};
    }
    return wanted[Habit::BigClears] > kBigClearsOfIntent ? std::vector{Aim::Survive, Aim::Score}
                                                         : std::vector{Aim::Survive};
}

/// The shipped models of people differ in what no fitted trait reaches, such as look-ahead.
std::vector<Subject> startingPlayers(const playtest::AnyRecording& game, const Habits& wanted) {
    std::vector<Subject> players;
    for (const bots::Aim aim : likelyAims(subjectOf(game).setup(""), wanted)) {
        for (const char* name : {"novice", "casual", "expert"}) {
            Conditions conditions{bots::findProfile(name), fruit::findProfile(name)};
            conditions.blocksPlayer.skill.aim = aim;
            players.push_back(subjectOf(game, conditions));
        }
    }
    return players;
}

class Fitter {
public:
    Fitter(const Habits& wanted, int turnsAGame) : wanted_(wanted), turnsAGame_(turnsAGame) {}

    void tryFrom(Subject player, const playtest::Crew& crew) {
        for (int i = 0; i < kTries && !crew.isCancelled(); ++i) {
            const Habits seen = habitsOfBot(player, crew.step(i, kTries));
            if (const double distance = distanceBetween(seen, wanted_); distance < bestDistance_) {
                bestDistance_ = distance;
                best_ = player;
            }
            player = pulledTowardsWanted(player, seen);
        }
    }
    const std::optional<Subject>& best() const { return best_; }

private:
    /// The same seeds each time, so that only the traits differ between tries.
    Habits habitsOfBot(const Subject& player, const playtest::Crew& crew) const {
        const Subject capped = player.withCap({.pieces = turnsAGame_});
        std::vector<playtest::AnyRecording> games(
            std::min(kTurnsATry / turnsAGame_, kMostGamesATry));
        std::atomic<std::size_t> next = 0;
        runOnThreads(resolveThreads(crew.threads), [&](int) {
            for (std::size_t game = next++; game < games.size(); game = next++) {
                games[game] = capped.record(game + 1, crew.progress);
            }
        });
        if (crew.progress != nullptr) {
            crew.progress->report(crew.to);
        }
        return habitsOf(games, turnsAGame_);
    }

    Subject pulledTowardsWanted(Subject player, const Habits& seen) const {
        for (const TraitModel& model : kTraitModels) {
            if (player.findRule(model.trait) != nullptr) {
                const playtest::Dial dial(player, model.trait);
                const double pull = logRatio(wanted_[model.habit], seen[model.habit]) / model.power;
                player = dial.subjectAt(
                    dial.snapped(dial.position() * std::exp(std::clamp(pull, -1.0, 1.0))));
            }
        }
        return player;
    }

    Habits wanted_;
    int turnsAGame_;
    std::optional<Subject> best_;
    double bestDistance_ = std::numeric_limits<double>::infinity();
};

std::vector<Prediction> predict(const Subject& fitted, const Subject& usual, playtest::Rows heldOut,
                                const playtest::Crew& crew) {
    const playtest::Setup setup = fitted.setup("");
    std::vector<Metric> metrics = {Metric::Pace, Metric::Keys, Metric::StackHeight,
                                   Metric::SecondsAClear};
    playtest::Cap cap;
    if (std::ranges::all_of(heldOut, &playtest::GameRow::isCapped)) {
        // Games that were given up say nothing of how long a game lasts.
        cap.pieces = turnsOf(std::ranges::max(heldOut, {}, turnsOf));
    } else {
        std::erase_if(heldOut, [](const playtest::GameRow& row) { return row.isCapped(); });
        metrics.insert(metrics.begin(), {setup.hasGoal ? Metric::WinRate : Metric::Duration,
                                         setup.hasGoal ? Metric::TimeToWin : Metric::Score});
    }
    const playtest::Seeds fresh{
        kMostGamesATry + 1,
        std::min(kPredictingGames, usualBudget(playtest::StudyKind::Measure, fitted).games)};
    const playtest::Rows ofFitted = fitted.withCap(cap).play(fresh, crew.step(0, 2));
    const playtest::Rows ofUsual = usual.withCap(cap).play(fresh, crew.step(1, 2));
    std::vector<Prediction> predictions;
    for (const Metric metric : metrics) {
        const auto meanIn = [&](const playtest::Rows& rows) {
            return distributionOf(rows, metric).mean.value;
        };
        if (meanIn(heldOut) > 0) {
            predictions.push_back({metric, meanIn(heldOut), meanIn(ofFitted), meanIn(ofUsual)});
        }
    }
    return predictions;
}

}  // namespace

Fit fitPlayer(const People& people, const playtest::Crew& crew) {
    std::vector<playtest::AnyRecording> fitted;
    playtest::Rows heldOut;
    int longest = 0;
    for (const PlayedGame* game : mostPlayed(people)) {
        if (fitted.size() > heldOut.size()) {
            heldOut.push_back(game->row);
        } else {
            fitted.push_back(game->recording);
            longest = std::max(longest, turnsOf(game->row));
        }
    }
    const int turnsAGame = std::min(longest, kMostTurnsAGame);
    const Habits wanted = habitsOf(fitted, turnsAGame);
    const std::vector<Subject> starts = startingPlayers(fitted.front(), wanted);
    const int steps = static_cast<int>(starts.size()) + 1;
    Fitter fitter(wanted, turnsAGame);
    for (int i = 0; i + 1 < steps; ++i) {
        fitter.tryFrom(starts[i], crew.step(i, steps));
    }
    const Subject usual = subjectOf(fitted.front());
    const Subject player = fitter.best().value_or(usual);
    return {player, static_cast<int>(fitted.size()), static_cast<int>(heldOut.size()),
            predict(player, usual, heldOut, crew.step(steps - 1, steps))};
}

}  // namespace minolab::lab
