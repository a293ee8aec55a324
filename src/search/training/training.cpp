#include "search/training/training.hpp"

#include <fmt/format.h>

#include <cmath>

#include "base/text.hpp"
#include "blocks/goals.hpp"
#include "blocks/tick.hpp"
#include "search/bots/planning/appraiser.hpp"
#include "search/bots/planning/weights.hpp"

namespace minolab::training {
namespace {

using bots::kTerms;
using playtest::Crew;
using playtest::Trial;

/// Weights, or a change to them, before rounding.
using Guess = std::array<double, kTerms.size()>;

/// One freak game may count for no more than this many usual differences.
constexpr double kMostDeviations = 2.5;
/// The last round moves this share as far as the first.
constexpr double kLastPace = 0.25;
constexpr double kFirstPace = 1.5;
/// The exam is as long as this many rounds.
constexpr int kExamRounds = 2;
constexpr std::uint64_t kNudgeStream = 0x6E75646765;

bots::Aim aimIn(const Trial& trial) {
    const bots::Aim aim = trial.player.skill.aim;
    return aim == bots::Aim::Goal && !hasGoals(trial.rules->settings()) ? bots::Aim::Score : aim;
}

/// How far to nudge each term. Those that these rules leave with no effect stay as they are.
Guess stepsFor(const Trial& trial, const bots::TermValues& weights) {
    const blocks::State state = begin(*trial.rules, trial.start, Seed{});
    bots::Appraiser appraiser(*trial.rules, weights);
    appraiser.setPayoffs(
        surveyPayoffs(*trial.rules, state, bots::Merit(*trial.rules, aimIn(trial), state)));
    Guess steps{};
    for (std::size_t i = 0; i < steps.size(); ++i) {
        steps[i] = appraiser.heeds(static_cast<bots::Term>(i)) ? kTerms[i].step : 0;
    }
    return steps;
}

std::vector<int> weightsAt(const Guess& centre, const Guess& nudge = {}, int sign = 0) {
    std::vector<int> weights;
    for (std::size_t i = 0; i < centre.size(); ++i) {
        const auto weight = static_cast<int>(std::lround(centre[i] + sign * nudge[i]));
        weights.push_back(std::clamp(weight, -bots::kMaxTermWeight, bots::kMaxTermWeight));
    }
    return weights;
}

/// Two players on the same seed.
struct Duel {
    std::array<std::vector<int>, 2> weights;
    std::uint64_t seed = 0;
    std::array<double, 2> successes{};

    double lead() const { return successes[0] - successes[1]; }
};

/// Returns false if it was cancelled.
bool playDuels(const Trial& trial, std::span<Duel> duels, const Crew& crew) {
    const int games = 2 * static_cast<int>(duels.size());
    std::atomic<int> nextGame = 0;
    runOnThreads(std::min(games, resolveThreads(crew.threads)), [&](int) {
        Trial own = trial;
        Progress ofGame(crew.progress);
        for (int game = nextGame++; game < games && !crew.isCancelled(); game = nextGame++) {
            Duel& duel = duels[game / 2];
            own.player.trainedWeights = duel.weights[game % 2];
            for (const playtest::GameRow& row : play(own, {duel.seed, 1}, {1, &ofGame})) {
                duel.successes[game % 2] = successOf(trial, row);
            }
            if (crew.progress != nullptr) {
                crew.progress->report(crew.step(game, games).to);
            }
        }
    });
    return !crew.isCancelled();
}

double rootMeanSquareLead(std::span<const Duel> duels, double about = 0) {
    double sum = 0;
    for (const Duel& duel : duels) {
        sum += (duel.lead() - about) * (duel.lead() - about);
    }
    return std::sqrt(sum / static_cast<double>(duels.size()));
}

double meanSuccess(std::span<const Duel> duels, std::size_t side) {
    double sum = 0;
    for (const Duel& duel : duels) {
        sum += duel.successes[side];
    }
    return sum / static_cast<double>(duels.size());
}

class Trainer {
public:
    Trainer(Trial trial, const Course& course)
        : trial_(std::move(trial)),
          course_(course),
          random_(deriveSeed(Seed{course.firstSeed}, kNudgeStream)),
          nextSeed_(course.firstSeed) {
        const bots::TermValues weights = weightsFor(*trial_.rules, trial_.player);
        std::ranges::copy(weights.values, centre_.begin());
        first_ = centre_;
        steps_ = stepsFor(trial_, weights);
        trial_.player.skill.effort = course.effort;
    }

    std::vector<int> weights() const { return weightsAt(centre_); }

    /// The mean success of its games; nothing if it was cancelled.
    std::optional<double> playRound(int round, const Crew& crew) {
        std::vector<Guess> nudges(duelsARound());
        std::vector<Duel> duels;
        for (Guess& nudge : nudges) {
            std::ranges::transform(steps_, nudge.begin(),
                                   [&](double step) { return random_.percent(50) ? step : -step; });
            duels.push_back(
                {{weightsAt(centre_, nudge, 1), weightsAt(centre_, nudge, -1)}, nextSeed_++});
        }
        if (!playDuels(trial_, duels, crew)) {
            return std::nullopt;
        }
        const double usualLead = rootMeanSquareLead(duels);
        const double along = static_cast<double>(round) / std::max(course_.rounds - 1, 1);
        const double pace = course_.boldness * kFirstPace * (1 - (1 - kLastPace) * along) /
                            static_cast<double>(duels.size());
        for (std::size_t duel = 0; usualLead > 0 && duel < duels.size(); ++duel) {
            const double lead =
                std::clamp(duels[duel].lead() / usualLead, -kMostDeviations, kMostDeviations);
            for (std::size_t i = 0; i < centre_.size(); ++i) {
                centre_[i] += pace * lead * nudges[duel][i];
            }
        }
        return (meanSuccess(duels, 0) + meanSuccess(duels, 1)) / 2;
    }

    std::optional<Graduate::Exam> examine(const Crew& crew) {
        std::vector<Duel> duels(kExamRounds * duelsARound(), {{weights(), weightsAt(first_)}});
        for (Duel& duel : duels) {
            duel.seed = nextSeed_++;
        }
        if (!playDuels(trial_, duels, crew)) {
            return std::nullopt;
        }
        Graduate::Exam exam{.before = meanSuccess(duels, 1),
                            .after = meanSuccess(duels, 0),
                            .games = static_cast<int>(duels.size())};
        exam.margin =
            1.96 * rootMeanSquareLead(duels, exam.after - exam.before) / std::sqrt(exam.games - 1);
        return exam;
    }

private:
    std::size_t duelsARound() const { return std::max(course_.gamesARound / 2, 1); }

    Trial trial_;
    Course course_;
    Random random_;
    std::uint64_t nextSeed_;
    Guess first_{};
    Guess centre_{};
    Guess steps_{};
};

}  // namespace

double successOf(const Trial& trial, const playtest::GameRow& game) {
    const bool won = game.ending == blocks::Ending::Won;
    switch (aimIn(trial)) {
        case bots::Aim::Score: return static_cast<double>(game.score);
        case bots::Aim::Survive: return won || game.isCapped() ? trial.cap.pieces : game.pieces;
        case bots::Aim::Goal: break;
    }
    // A win counts from 100 down to 50 as it takes longer, half of the way at one minute.
    return won ? 50 + 50 / (1 + game.seconds / 60) : 0;
}

std::string_view successLabel(const Trial& trial) {
    return std::array{"Mean pieces survived", "Mean score",
                      "Mean mark, of 100 for an instant win"}[static_cast<int>(aimIn(trial))];
}

std::string describe(const Graduate& graduate, const Trial& trial) {
    if (!graduate.exam) {
        return fmt::format("Stopped after {}, untested.", counted(graduate.rounds, "round"));
    }
    const Graduate::Exam& exam = *graduate.exam;
    const double gain = exam.after - exam.before;
    const char* verdict = gain > 0 ? "clearly better" : "clearly worse";
    return fmt::format("{} on {} fresh games: {:.0f} before, {:.0f} after ({:+.0f} ± {:.0f}): {}.",
                       successLabel(trial), exam.games, exam.before, exam.after, gain, exam.margin,
                       std::abs(gain) > exam.margin ? verdict : "not clearly different");
}

Graduate train(Trial trial, const Course& course, const Crew& crew, const RoundListener& listener) {
    if (!trial.player.command.empty()) {
        throw InputError({},
                         "an outside bot has no weights of ours to train; choose another player");
    }
    Graduate graduate{trial.player};
    if (!graduate.player.plans()) {
        graduate.player.skill.effort = course.effort;  // Straight drops would ignore its weights.
    }
    Trainer trainer(std::move(trial), course);
    const int parts = course.rounds + kExamRounds;
    for (; graduate.rounds < course.rounds; ++graduate.rounds) {
        const auto mean = trainer.playRound(graduate.rounds, crew.step(graduate.rounds, parts));
        if (!mean) {
            break;
        }
        if (listener) {
            listener(graduate.rounds + 1, *mean);
        }
    }
    graduate.player.trainedWeights = trainer.weights();
    graduate.exam = trainer.examine(
        {crew.threads, crew.progress, crew.step(course.rounds, parts).from, crew.to});
    return graduate;
}

}  // namespace minolab::training
