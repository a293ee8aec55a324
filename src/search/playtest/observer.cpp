#include "search/playtest/observer.hpp"

#include <cmath>

#include "blocks/attack.hpp"

namespace minolab::playtest {
namespace {

double secondsAt(Frame frame, double frameRate) {
    return std::round(frame / frameRate * 1000) / 1000;
}

blocks::Ending sharedEndingOf(const fruit::State& state) {
    if (state.won) {
        return blocks::Ending::Won;
    }
    switch (state.ending) {
        case fruit::Ending::None: return blocks::Ending::None;
        case fruit::Ending::TimeUp: return blocks::Ending::TimeLimit;
        case fruit::Ending::Stuck:
        case fruit::Ending::Emptied: return blocks::Ending::OutOfPieces;
        default: return blocks::Ending::PieceLimit;
    }
}

}  // namespace

void Trend::add(int reading) {
    if (count == kMostReadings) {
        count /= 2;
        stride *= 2;
        for (std::size_t i = 0; i < readings.size(); ++i) {
            readings[i] = 2 * i < readings.size() ? readings[2 * i] : 0;
        }
    }
    readings[count++] = static_cast<std::uint16_t>(reading);
}

BlocksObserver::BlocksObserver(const Trial& trial, const blocks::State& first)
    : frameRate_(trial.rules->settings().timing.frameRate),
      attackRules_(&trial.rules->settings().attack),
      droughts_(droughtPieceOf(trial), first) {
    trend_.add(first.board.stackHeight());
}

/// Attack measures a player's skill, so it is counted though the rules send none.
void BlocksObserver::countUnsentAttack(const blocks::State& state) {
    blocks::AttackingClear clear{.combo = state.combo,
                                 .backToBack = state.events.has(blocks::Event::BackToBack),
                                 .perfect = state.events.has(blocks::Event::PerfectClear)};
    for (const blocks::GameEvent& event : state.events) {
        if (event.kind == blocks::Event::Clear) {
            clear.lines = event.count;
            clear.spin = event.spin;
            unsentAttack_ += attackOf(*attackRules_, clear).lines();
            clear = {};  // The later clears of a cascade have no bonuses.
        }
    }
}

GameRow BlocksObserver::row(std::uint64_t seed, const blocks::State& last) const {
    blocks::Tally tally = scorekeeper_.tally();
    tally.attack += unsentAttack_;
    return {.seed = seed,
            .seconds = secondsAt(last.frame, frameRate_),
            .score = last.score,
            .frames = last.frame,
            .pieces = last.piecesLocked,
            .lines = last.lines,
            .level = last.level,
            .drought = droughts_.longest(),
            .ending = last.ending,
            .tally = tally,
            .trend = trend_};
}

FruitObserver::FruitObserver(const fruit::Rules& rules, const fruit::State& first)
    : rules_(&rules) {
    trend_.add(first.grid.tally().count);
}

void FruitObserver::follow(const fruit::State& state) {
    if ((state.events & maskOf(fruit::Event::Clear)) != 0) {
        tally_.bonusPoints += rules_->bonus(state.lastDrag.fruit.count);
    }
    tally_.misses += (state.events & maskOf(fruit::Event::Miss)) != 0 ? 1 : 0;
    if (trend_.isDue(state.frame)) {
        trend_.add(state.grid.tally().count);
    }
}

GameRow FruitObserver::row(std::uint64_t seed, const fruit::State& last) const {
    FruitTally tally = tally_;
    tally.clears = last.clears;
    tally.fruitCleared = last.fruitCleared;
    tally.fruitLeft = last.grid.tally().count;
    return {.seed = seed,
            .seconds = secondsAt(last.frame, fruit::kFrameRate),
            .score = last.score,
            .frames = last.frame,
            .ending = sharedEndingOf(last),
            .tally = tally,
            .trend = trend_};
}

}  // namespace minolab::playtest
