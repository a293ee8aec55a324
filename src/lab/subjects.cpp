#include "lab/subjects.hpp"

#include <algorithm>

#include "base/overloaded.hpp"

namespace minolab::lab {
namespace {

/// A strong player may never die, so its games are cut short unless something else ends them.
int usualPiecesOf(const playtest::Trial& trial) {
    const blocks::LimitRules& limit = trial.rules->settings().limit;
    if (limit.pieces > 0 || limit.seconds > 0 || trial.cap.seconds != playtest::Cap{}.seconds) {
        return playtest::Cap{}.pieces;
    }
    return setupOf(trial, "").hasGoal ? 2000 : 200;
}

}  // namespace

playtest::Subject subjectOf(const io::AnyDocument& document, const Conditions& conditions) {
    const auto dealOf = [&](const auto& held) {
        return conditions.anyDeal ? std::nullopt : held.seed;
    };
    const auto ofBlocks = [&](const io::BlocksDocument& held) {
        const Recording<blocks::Game> game = io::newGame(held);
        playtest::Trial trial{game.rules,
                              game.start,
                              conditions.blocksPlayer,
                              conditions.cap,
                              conditions.droughtPiece,
                              dealOf(held)};
        if (conditions.seeksGoals && setupOf(trial, "").hasGoal && !trial.player.placesAtOnce) {
            trial.player.skill.aim = bots::Aim::Goal;
        }
        return playtest::Subject(std::move(trial));
    };
    const auto ofFruit = [&](const io::FruitDocument& held) {
        const Recording<fruit::Game> game = io::newGame(held);
        return playtest::Subject(playtest::FruitTrial{
            game.rules, game.start, conditions.fruitPlayer, conditions.cap, dealOf(held)});
    };
    return std::visit(Overloaded{ofBlocks, ofFruit}, document);
}

std::vector<playtest::NamedSubject> levelsOf(const io::Pack& pack, const Conditions& conditions) {
    std::vector<playtest::NamedSubject> levels;
    for (const io::AnyDocument& level : pack.levels) {
        levels.push_back({io::titleOf(level), subjectOf(level, conditions)});
    }
    return levels;
}

Budget usualBudget(playtest::StudyKind kind, const playtest::Subject& subject) {
    using playtest::StudyKind;
    const bool hasManyArms =
        kind == StudyKind::HeatMap || kind == StudyKind::Ranking || kind == StudyKind::Curve;
    const playtest::Trial* trial = subject.blocksTrial();
    if (trial != nullptr && trial->player.skill.effort > 0) {
        return {hasManyArms ? 4 : 8, usualPiecesOf(*trial)};
    }
    const int games = hasManyArms ? 50 : playtest::Seeds{}.count;
    const bool plans = trial != nullptr && trial->player.plans();
    return {plans ? std::max(games / 10, 20) : games, playtest::Cap{}.pieces};
}

}  // namespace minolab::lab
