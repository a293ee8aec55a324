// Watches one game, frame by frame, and makes its row. Bots' games and people's share it.
#pragma once

#include <algorithm>

#include "fruit/game.hpp"
#include "search/playtest/trial.hpp"

namespace minolab::playtest {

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

class BlocksObserver {
public:
    /// The trial's rules must outlive it.
    BlocksObserver(const Trial& trial, const blocks::State& first);

    void follow(const blocks::State& state) {
        scorekeeper_.follow(state);
        if (state.events.has(blocks::Event::Clear) && !attackRules_->enabled) {
            countUnsentAttack(state);
        }
        if (state.events.has(blocks::Event::Spawn)) {
            droughts_.follow(state);
        }
        if (trend_.isDue(state.frame)) {
            trend_.add(state.board.stackHeight());
        }
    }
    GameRow row(std::uint64_t seed, const blocks::State& last) const;

private:
    void countUnsentAttack(const blocks::State& state);

    double frameRate_;
    const blocks::AttackRules* attackRules_;
    int unsentAttack_ = 0;
    blocks::Scorekeeper scorekeeper_;
    DroughtCounter droughts_;
    Trend trend_;
};

class FruitObserver {
public:
    /// `rules` must outlive it.
    FruitObserver(const fruit::Rules& rules, const fruit::State& first);

    void follow(const fruit::State& state);
    GameRow row(std::uint64_t seed, const fruit::State& last) const;

private:
    const fruit::Rules* rules_;
    FruitTally tally_;
    Trend trend_;
};

}  // namespace minolab::playtest
