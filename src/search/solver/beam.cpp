#include "search/solver/beam.hpp"

#include <unordered_set>

#include "blocks/game.hpp"
#include "search/solver/bounds.hpp"

namespace minolab::search {
namespace {

/// A play, and through `before` all that led to it. Lines share their beginnings.
struct BeamLink {
    Play play;
    std::size_t before = 0;
};

struct BeamGame {
    blocks::State state;
    std::size_t link = 0;
};

struct BeamCandidate {
    double promise = 0;
    Hash key{};
    const BeamGame* parent = nullptr;
    Play play;
};

class Beam {
public:
    Beam(const Attempt& attempt, BeamShape shape, const Pace& pace)
        : attempt_(attempt),
          shape_(shape),
          pace_(pace),
          limit_(pieceLimit(attempt.puzzle.rules(), attempt.start)),
          games_{{attempt.start}} {}

    std::optional<Win> run() {
        for (int piece = 0; piece < shape_.pieces && !games_.empty(); ++piece) {
            std::vector<BeamCandidate> candidates;
            for (const BeamGame& game : games_) {
                if (attempt_.budget.isUsedUp()) {
                    return std::nullopt;
                }
                propose(game, candidates);
            }
            std::ranges::stable_sort(candidates, std::greater<>(), &BeamCandidate::promise);
            games_ = performBest(candidates);
            if (!games_.empty() && blocks::Game::isWon(games_.back().state)) {
                return Win{playsUpTo(games_.back().link), pace_};
            }
        }
        return std::nullopt;
    }

private:
    void propose(const BeamGame& game, std::vector<BeamCandidate>& candidates) const {
        const Puzzle& puzzle = attempt_.puzzle;
        std::vector<Play> plays = puzzle.plays(game.state);
        attempt_.budget.spend(plays.size() + 1);
        for (Play& play : plays) {
            blocks::State after = game.state;
            puzzle.apply(after, play);
            // A play that loses with time ignored may still outlast the time to survive.
            const double promise =
                promiseOf(puzzle, after, shape_.style) - (isHopeless(after) ? kHopeless : 0);
            candidates.push_back({promise, puzzle.key(after), &game, play});
        }
    }

    bool isHopeless(const blocks::State& state) const {
        if (state.isOver()) {
            return !blocks::Game::isWon(state);
        }
        return limit_ && !mayWinWithin(attempt_.puzzle, state, *limit_ - state.piecesLocked);
    }

    /// The games that the best candidates lead to. A won game ends the list.
    std::vector<BeamGame> performBest(const std::vector<BeamCandidate>& candidates) {
        std::vector<BeamGame> kept;
        std::unordered_set<Hash> seen;
        std::size_t failuresLeft = kFailuresAGame + 2 * shape_.width;
        for (const BeamCandidate& candidate : candidates) {
            if (kept.size() == shape_.width || failuresLeft == 0 || attempt_.budget.isUsedUp()) {
                break;
            }
            if (seen.contains(candidate.key)) {
                continue;
            }
            attempt_.budget.spend(kCostOfPerforming);
            Performance game{candidate.parent->state};
            if (!attempt_.performer.perform(game, candidate.play, pace_) ||
                (game.state.isOver() && !blocks::Game::isWon(game.state))) {
                --failuresLeft;
                continue;
            }
            seen.insert(candidate.key);
            kept.push_back({game.state, links_.size()});
            links_.push_back({candidate.play, candidate.parent->link});
            if (game.state.isOver()) {
                break;
            }
        }
        return kept;
    }

    std::vector<Play> playsUpTo(std::size_t link) const {
        std::vector<Play> plays;
        for (; link != 0; link = links_[link].before) {
            plays.push_back(links_[link].play);
        }
        std::ranges::reverse(plays);
        return plays;
    }

    static constexpr double kHopeless = 1e6;
    static constexpr std::size_t kFailuresAGame = 100;

    const Attempt& attempt_;
    BeamShape shape_;
    Pace pace_;
    std::optional<int> limit_;
    std::vector<BeamGame> games_;
    std::vector<BeamLink> links_{1};  ///< The first stands for the start.
};

}  // namespace

std::optional<Win> searchBeam(const Attempt& attempt, BeamShape shape, const Pace& pace) {
    return Beam(attempt, shape, pace).run();
}

}  // namespace minolab::search
