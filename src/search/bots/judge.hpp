// Decides where a piece should go, with no thought of how it gets there.
#pragma once

#include "blocks/state.hpp"
#include "search/bots/profile.hpp"

namespace minolab::bots {

struct Choice {
    Drop drop;
    int bottomRow = 0;
    std::int64_t rating = 0;
};

/// It sees what a person would: the board, the piece, the hold and the previews that are shown.
class Judge {
public:
    /// `rules` must outlive it.
    Judge(const blocks::Rules& rules, const Profile& profile);

    /// Call before the first piece of a game: after a live edit, its shape may not be the rules'.
    void meet(const blocks::State& state);

    /// For the active piece, by its own rating alone. Nothing if it is wider than the board.
    std::optional<blocks::Pose> bestPose(const blocks::State& state);
    /// Every drop of the active piece, best first, with look-ahead. Valid until the next call.
    std::span<const Choice> rank(const blocks::State& state);
    /// Whether the piece that hold would bring fits the board clearly better.
    bool prefersHold(const blocks::State& state);

private:
    /// The board as it is rated, and each piece's drops on it.
    struct View {
        View(const blocks::Rules& rules, const Field& seen);
        Field field;
        std::vector<Drops> drops;
    };

    const Drops& activeDrops(const blocks::State& state) const;
    std::int64_t bestAhead(const View& view, const Stack& stack,
                           std::span<const blocks::PieceId> coming);
    void listChoices(const View& view, const Stack& stack, const Drops& drops,
                     std::span<const blocks::PieceId> coming);
    bool isBuilding(const blocks::State& state) const;
    std::optional<Choice> bigClear(const Drops& drops) const;

    const blocks::Rules* rules_;
    Weights weights_;
    Skill skill_;
    View whole_;
    std::optional<View> besideWell_;  ///< Without the right column, for a player who builds.
    int bigClearLines_ = 0;
    std::optional<Drops> oldShape_;

    Stack stack_;
    Ratings ratings_;
    std::vector<Choice> choices_;
};

}  // namespace minolab::bots
