// Wins under any goal. The engine judges every placement; only the choice of pieces is taken out of
// it, so that one search serves all of a pattern's queues.
#pragma once

#include <functional>
#include <unordered_map>
#include <unordered_set>

#include "search/solutions/question.hpp"
#include "search/solver/bounds.hpp"
#include "search/solver/budget.hpp"
#include "search/solver/puzzle.hpp"

namespace minolab::search {

class GoalSearch {
public:
    /// Both outlive it. What it returns once the budget is used up is only a part.
    GoalSearch(const Question& question, Budget& budget);

    const Puzzle& puzzle() const { return puzzle_; }

    /// Shows `visit` each set of exactly this many pieces that wins in some order, once.
    void forEachWin(int pieces, const std::function<void(const Arrangement&)>& visit);
    /// The orders in which these pieces win, with the last of them.
    Orders ordersOf(const Arrangement& pieces);
    /// The orders of all wins with up to this many pieces that `queues` might play.
    Orders winningOrders(const Queues& queues, int pieces);

private:
    /// A game, and what its state does not tell.
    struct Line {
        blocks::State state;
        Handful handful = Handful::Empty;
        std::array<std::uint8_t, blocks::kPieceIdCount> used{};  ///< By piece.
        RowNumbers rows;
        Arrangement placed;
        std::uint64_t placedHash = 0;
    };

    /// What one walk through the games may play.
    struct Walk {
        const Queues& queues;
        int pieces = 0;
        const Arrangement* only = nullptr;  ///< If so, a win must use all of it.
        std::unordered_map<std::uint64_t, int> stageOf;
        Orders orders;
    };

    template <class Visit>
    void forEachStep(const Line& line, const Walk& walk, Visit visit);
    bool deal(blocks::State& state, blocks::PieceId piece) const;
    bool isWorthSpinning(const blocks::State& dealt, const Line& next, const Walk& walk,
                         const PlacementSieve& sieve) const;
    bool advance(const Line& line, const blocks::State& dealt, Play& play, const Walk& walk,
                 Line& next);
    bool maySpin(const Line& line, const Walk& walk) const;
    static bool fallsStraight(const blocks::State& state, const Play& play);
    std::uint64_t keyOf(const blocks::State& state, Handful handful) const;
    Orders ordersOf(Walk walk);
    int stageOf(const Line& line, Walk& walk);
    bool listWins(const Line& line, const Walk& walk,
                  const std::function<void(const Arrangement&)>& visit);

    const Question& question_;
    Budget& budget_;
    Puzzle puzzle_;
    Line start_;
    std::unordered_set<std::uint64_t> deadEnds_;  ///< Games with no win.
    std::unordered_set<std::uint64_t> listed_;    ///< Games, with their pieces, that have one.
};

}  // namespace minolab::search
