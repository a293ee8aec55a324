// What a position is worth, and what a lock in it would earn: the planner's quick estimate.
#pragma once

#include "search/bots/planning/payoffs.hpp"
#include "search/bots/planning/stack_worth.hpp"

namespace minolab::bots {

/// As much of a game as the estimate needs.
struct Position {
    search::Field field;
    blocks::PieceId held = blocks::PieceId::None;
    int combo = 0;
    bool backToBack = false;

    static Position of(const blocks::State& state) {
        return {search::Field(state.board), state.held, state.combo, state.lastClearDifficult};
    }
    bool operator==(const Position&) const = default;
};

class Appraiser {
public:
    /// `rules` must outlive it.
    Appraiser(const blocks::Rules& rules, const TermValues& weights);

    const search::LandingFinder& finder() const { return finder_; }
    const Payoffs& payoffs() const { return payoffs_; }
    void setPayoffs(Payoffs payoffs);
    /// Before a search from a stack of this height, with this pace for the pieces to come.
    void setScene(int stackHeight, const search::Tempo& pace);
    const Outlook& outlook() const { return outlook_; }
    /// Whether the term's weight has any effect under these payoffs.
    bool heeds(Term term) const;

    Worth worthOf(const Position& position) const;
    /// What the move is charged besides its pay, for the lines that it spends and where it goes.
    Worth costOf(blocks::PieceId piece, search::Landing landing, int lines) const;
    /// Makes the lock, and returns its expected pay less its cost.
    Worth play(Position& position, blocks::PieceId piece, search::Landing landing) const;
    /// For each landing, what `play` returns plus the worth of the position that it leaves.
    void rate(const Position& position, blocks::PieceId piece,
              std::span<const search::Landing> landings, std::vector<Worth>& totals) const;

private:
    void valueSlots();
    WindowColumn windowOf(search::Column column) const;
    void write(const Position& position, StackBatch& batch, int place) const;

    const blocks::Rules* rules_;
    search::LandingFinder finder_;
    std::vector<SlotShape> slotShapes_;
    TermValues weights_;
    Payoffs payoffs_;
    Outlook outlook_;
    Point spawn_;          ///< The corner of the tallest form, as it appears.
    int windowFloor_ = 0;  ///< The rows under a high stack's window are not measured.
};

}  // namespace minolab::bots
