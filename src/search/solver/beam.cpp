#include "search/solver/beam.hpp"

#include <unordered_set>

#include "blocks/game.hpp"
#include "search/solver/bounds.hpp"
#include "search/solver/spin_slots.hpp"

namespace minolab::search {
namespace {

/// A play, and through `before` all that led to it. Lines share their beginnings.
struct BeamLink {
    Play play;
    std::size_t before = 0;
    Presses inputs;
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
          limit_(
              std::min(shape.pieces,
                       pieceLimit(attempt.puzzle.rules(), attempt.start).value_or(shape.pieces))),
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
            if (!candidates.empty() && hasStalled(candidates.front())) {
                return std::nullopt;
            }
            games_ = performBest(candidates);
            if (links_.size() > kMostLinks) {
                return std::nullopt;
            }
            if (!games_.empty() && blocks::Game::isWon(games_.back().state)) {
                return winEndingWith(games_.back().link);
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
                promiseOf(puzzle, after, shape_.style) +
                (attempt_.slots != nullptr ? attempt_.slots->promiseOf(after) : 0) -
                (isHopeless(after) ? kHopeless : 0);
            candidates.push_back({promise, puzzle.key(after), &game, play});
        }
    }

    bool isBuilding(const blocks::State& state) const {
        const blocks::Rules& rules = attempt_.puzzle.rules();
        return lacksSpin(rules, state) ||
               (!rules.goalPlan.shape.empty() && !state.goals.shapeBuilt);
    }

    /// A beam that has long come no nearer to a slot or a shape has spoiled it; a wider one does
    /// better.
    bool hasStalled(const BeamCandidate& best) {
        const bool gains = best.promise > bestPromise_ || !isBuilding(best.parent->state);
        piecesWithoutGain_ = gains ? 0 : piecesWithoutGain_ + 1;
        bestPromise_ = std::max(bestPromise_, best.promise);
        return piecesWithoutGain_ > kPatience + attempt_.start.board.stackHeight() * 3;
    }

    bool isHopeless(const blocks::State& state) const {
        if (state.isOver()) {
            return !blocks::Game::isWon(state);
        }
        return !mayWinWithin(attempt_.puzzle, state, limit_ - state.piecesLocked);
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
            if (candidate.promise < -kHopeless / 2 && attempt_.puzzle.isExact()) {
                break;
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
            links_.push_back({candidate.play, candidate.parent->link, std::move(game.inputs)});
            if (game.state.isOver()) {
                break;
            }
        }
        return kept;
    }

    Win winEndingWith(std::size_t link) const {
        Win win{.pace = pace_};
        for (; link != 0; link = links_[link].before) {
            win.plays.push_back(links_[link].play);
            win.inputs.insert(win.inputs.end(), links_[link].inputs.rbegin(),
                              links_[link].inputs.rend());
        }
        std::ranges::reverse(win.plays);
        std::ranges::reverse(win.inputs);
        return win;
    }

    static constexpr int kPatience = 12;
    static constexpr double kHopeless = 1e6;
    static constexpr std::size_t kFailuresAGame = 100;
    /// About 200 MB.
    static constexpr std::size_t kMostLinks = 1'000'000;

    const Attempt& attempt_;
    BeamShape shape_;
    Pace pace_;
    int limit_;
    double bestPromise_ = -kHopeless;
    int piecesWithoutGain_ = 0;
    std::vector<BeamGame> games_;
    std::vector<BeamLink> links_{1};  ///< The first stands for the start.
};

}  // namespace

std::optional<Win> searchBeam(const Attempt& attempt, BeamShape shape, const Pace& pace) {
    return Beam(attempt, shape, pace).run();
}

}  // namespace minolab::search
