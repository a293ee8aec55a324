// Chooses where a piece goes: a beam search over the pieces shown. The appraiser's estimate picks
// the moves worth a closer look, and the engine's `place` plays each of those.
#pragma once

#include <unordered_set>

#include "search/bots/planning/foresight.hpp"

namespace minolab::bots {

/// A first move, and what the lock is to count as.
struct Intent {
    blocks::Placement placement;
    blocks::Spin spin = blocks::Spin::None;
};

class Planner {
public:
    /// `rules` must outlive it.
    Planner(const blocks::Rules& rules, const Skill& skill, const TermValues& weights);

    /// Call before the first piece of a game.
    void forget() { surveyed_.reset(); }
    /// Every move of the active piece, or of the one that hold brings, best first.
    std::vector<Intent> rank(const blocks::State& state);

private:
    struct Node {
        blocks::State state;
        Position position;
        int firstMove = 0;
        int shown = 0;   ///< The previews known; -1 once the active piece is unknown too.
        Worth cost = 0;  ///< Of the moves so far.
        Worth earned = 0;
        Worth worth = 0;
    };
    /// A move that has been estimated and not yet played; with no piece, a game that is over.
    struct Candidate {
        Worth worth = 0;
        int parent = 0;
        search::Landing landing;
        blocks::PieceId piece = blocks::PieceId::None;
        bool hold = false;
    };
    /// Nodes are large, so they are kept from search to search and sorted by their places.
    struct Layer {
        std::vector<Node> nodes;
        std::vector<int> order;  ///< Those in the beam, best first.
    };
    struct Survey {
        int level = 0;
        int piecesLocked = 0;
    };

    void prepare(const blocks::State& state);
    void expand(int parent, bool isRoot);
    void addCandidates(int parent, blocks::PieceId piece, blocks::Pose from,
                       const search::Tempo& pace, bool hold);
    void advance(int width, int ply);
    bool realise(const Candidate& candidate, int ply, Node& child);
    Worth finalWorth(const Node& node, int ply) const;
    void listFirstMoves();
    void promoteBeam();
    void promote(std::span<const int> firstMoves);
    void lookBeyond(blocks::PieceId lastShown, int effort);

    const blocks::Rules* rules_;
    Skill skill_;
    Appraiser appraiser_;
    Foresight foresight_;
    bool mayBeSurprised_;
    Merit merit_;
    std::optional<Survey> surveyed_;

    double rootMerit_ = 0;
    int rootMarkedRows_ = 0;
    Worth rootWorth_ = 0;
    bool surprised_ = false;  ///< Whether the engine has done what the estimate did not foresee.
    Layer beam_;
    Layer next_;
    std::vector<Intent> firstMoves_;
    std::vector<int> ranking_;
    std::vector<Candidate> candidates_;
    std::vector<std::int64_t> queue_;
    std::unordered_set<std::uint64_t> seen_;
    std::vector<search::Landing> landings_;
    std::vector<Worth> totals_;
};

}  // namespace minolab::bots
