// Looks past the pieces that are shown, by averaging over those that the randomizer may deal.
#pragma once

#include "search/bots/planning/appraiser.hpp"

namespace minolab::bots {

/// Far below any position that is still in play.
inline constexpr Worth kLostWorth = -100'000 * kLineWorth;

/// Where a line of play stands when the pieces shown are used up.
struct Horizon {
    int firstMove = 0;
    Position position;
    Worth earned = 0;  ///< On the way.
    search::Tempo pace;
    std::optional<Worth> finalWorth;  ///< If the game is over.
};

class Foresight {
public:
    /// `rules` must outlive it.
    explicit Foresight(const blocks::Rules& rules);

    /// How many horizons it can look past for this effort, a piece having about `branching` places.
    int horizonsFor(int effort, int branching) const;
    /// The first moves of the horizons, best first. `lastShown` is the last piece known.
    std::vector<int> rank(const Appraiser& appraiser, std::span<const Horizon> horizons,
                          blocks::PieceId lastShown, int effort);

private:
    /// One horizon and one piece to come after it.
    struct Future {
        const Horizon* horizon = nullptr;
        Worth worth = 0;
    };
    /// The next piece is shown before the horizon is chosen, so each may have its own best one.
    struct Prospect {
        int firstMove = 0;
        std::vector<std::vector<Future>> byPiece;
        std::int64_t expected = 0;
    };

    void countOdds();
    void weigh(const Appraiser& appraiser, Prospect& prospect, std::size_t lastShown, int depth);
    Worth bestWith(const Appraiser& appraiser, const Position& position, const search::Tempo& pace,
                   std::size_t piece, int depth);

    const blocks::Rules* rules_;
    /// In thousandths, by the piece before and the piece after.
    std::vector<std::vector<int>> odds_;
    int positionsWeighed_ = 0;
    Worth lost_ = 0;
    std::vector<search::Landing> landings_;
    std::vector<Worth> totals_;
};

}  // namespace minolab::bots
