#include "search/fruit/beam.hpp"

#include <tuple>

#include "base/hash.hpp"
#include "fruit/moves.hpp"
#include "fruit/tick.hpp"

namespace minolab::fruit {
namespace {

/// A position takes about 1 kB, and a pass holds two layers of them.
constexpr int kWidestBeam = 16'384;
constexpr int kWidening = 6;

/// What a position is worth beyond its score, in fruit of average pay. No one style suits all
/// rules, so each has a narrow pass, and the best goes on.
struct BeamStyle {
    double fruitKept = 0;
    double legalMove = 0;
};
constexpr std::array<BeamStyle, 5> kBeamStyles = {
    {{0, 0.1}, {0, 0.5}, {1, 0.1}, {2, 0.1}, {3, 0.3}}};
/// Chance added to a position's worth, so that passes and threads differ.
constexpr double kBeamNoise = 0.1;

struct BeamPosition {
    Grid grid;
    Random refills;
    Merit merit;
    int link = -1;  ///< Its last move, in the pass's trail.

    void play(const Rules& rules, Rect move) {
        merit = merit.after(rules, grid.tally(move).count);
        clearArea(rules, grid, refills, move);
    }
    /// Of all that decides the rest of the game.
    Hash hash() const {
        Hasher hasher;
        hasher.add(Random(refills).next());
        for (int y = 0; y < grid.size().height; ++y) {
            std::uint64_t digits = 0;
            for (int x = 0; x < grid.size().width; ++x) {
                digits = (digits << 4U) | grid.at({x, y});
                if (x % 16 == 15) {
                    hasher.add(std::exchange(digits, 0));
                }
            }
            hasher.add(digits);
        }
        return hasher.result();
    }
};

class BeamPass {
public:
    BeamPass(const Problem& problem, BeamStyle style, double pointsPerFruit, int width,
             Random& random)
        : problem_(problem),
          style_(style),
          pointsPerFruit_(pointsPerFruit),
          width_(static_cast<std::size_t>(width)),
          random_(random) {}

    Line run(Allowance& allowance) {
        layer_ = {{problem_.start.grid, problem_.start.random, {problem_.start.score, 0}}};
        bestMerit_ = layer_.front().merit;
        for (int depth = 0; depth < problem_.mostMoves && !layer_.empty(); ++depth) {
            if (!expandLayer(allowance)) {
                droppedAny_ = true;
                break;
            }
            advanceLayer();
        }
        Line line{{}, bestMerit_, !droppedAny_};
        for (std::optional<Link> link = bestLink_; link;) {
            line.moves.push_back(link->move);
            link = link->before < 0 ? std::nullopt : std::optional(trail_[link->before]);
        }
        std::ranges::reverse(line.moves);
        // A pass that was cut short is still a good opening.
        return allowance.exhausted() && droppedAny_ ? greedyLine(problem_, line.moves) : line;
    }

private:
    struct Link {
        int before = -1;
        Rect move;
    };
    struct Candidate {
        Hash hash{};
        Merit merit;
        double worth = 0;
        int parent = 0;
        Rect move;
    };

    /// False if the search ends here.
    bool expandLayer(Allowance& allowance) {
        candidates_.clear();
        for (int parent = 0; parent < std::ssize(layer_); ++parent) {
            for (const Rect move : legalMoves(layer_[parent].grid, problem_.rules.target())) {
                if (!allowance.spend()) {
                    return false;
                }
                const Merit merit = addCandidate(parent, move);
                if (merit > bestMerit_) {
                    bestMerit_ = merit;
                    bestLink_ = {layer_[parent].link, move};
                    if (isEnough(problem_, merit)) {
                        return false;
                    }
                }
            }
            if (candidates_.size() > 4 * width_) {
                narrow();
            }
        }
        narrow();
        return true;
    }

    Merit addCandidate(int parent, Rect move) {
        BeamPosition next = layer_[parent];
        next.play(problem_.rules, move);
        findLegalMoves(next.grid, problem_.rules.target(), replies_);
        const double worth = static_cast<double>(next.merit.score) / pointsPerFruit_ -
                             style_.fruitKept * next.merit.fruitCleared +
                             style_.legalMove * static_cast<double>(replies_.size()) +
                             kBeamNoise * random_.unit();
        if (!replies_.empty()) {
            candidates_.push_back({next.hash(), next.merit, worth, parent, move});
        }
        return next.merit;
    }

    /// Keeps the best way to each position, and then the best positions.
    void narrow() {
        std::ranges::sort(candidates_, std::greater{}, [](const Candidate& candidate) {
            return std::tie(candidate.hash, candidate.merit, candidate.worth);
        });
        const auto sameHash = [](const Candidate& a, const Candidate& b) {
            return a.hash == b.hash;
        };
        const auto repeats = std::unique(candidates_.begin(), candidates_.end(), sameHash);
        candidates_.erase(repeats, candidates_.end());
        if (candidates_.size() > width_) {
            std::ranges::stable_sort(candidates_, std::greater{}, &Candidate::worth);
            candidates_.resize(width_);
            droppedAny_ = true;
        }
    }

    void advanceLayer() {
        nextLayer_.clear();
        for (const Candidate& candidate : candidates_) {
            BeamPosition& next = nextLayer_.emplace_back(layer_[candidate.parent]);
            next.play(problem_.rules, candidate.move);
            trail_.push_back({next.link, candidate.move});
            next.link = static_cast<int>(trail_.size()) - 1;
        }
        std::swap(layer_, nextLayer_);
    }

    const Problem& problem_;
    BeamStyle style_;
    double pointsPerFruit_;
    std::size_t width_;
    Random& random_;
    std::vector<BeamPosition> layer_;
    std::vector<BeamPosition> nextLayer_;
    std::vector<Candidate> candidates_;
    std::vector<Rect> replies_;
    std::vector<Link> trail_;
    std::optional<Link> bestLink_;
    Merit bestMerit_;
    bool droppedAny_ = false;
};

}  // namespace

Line searchBeam(const Problem& problem, const Line& first, Allowance& allowance, Seed seed) {
    Random random(seed);
    Line best = first;
    const auto finished = [&] {
        return best.provenBest || allowance.exhausted() || isEnough(problem, best.merit);
    };
    double cost = 0;  // Of the last pass, as a share of the allowance.
    const auto pass = [&](BeamStyle style, int width) {
        const double before = allowance.used();
        const Line line =
            BeamPass(problem, style, pointsPerFruit(problem, first), width, random).run(allowance);
        cost = allowance.used() - before;
        if (line.merit > best.merit || line.provenBest) {
            best = line;
        }
        return line.merit;
    };

    BeamStyle bestStyle;
    Merit bestOfStyles;
    for (const BeamStyle style : kBeamStyles) {
        const bool futile = style.fruitKept > 0 && problem.rules.settings().gaps.refill();
        if (futile || finished()) {
            continue;
        }
        if (const Merit merit = pass(style, 1); merit > bestOfStyles) {
            bestOfStyles = merit;
            bestStyle = style;
        }
    }
    for (int width = 1; !finished();) {
        // A pass that is cut short is worth little, so aim for one that fits what is left.
        const double affordable = 0.9 * (1 - allowance.used()) / std::max(cost, 1e-9);
        const double factor = std::min<double>(affordable, kWidening);
        width = std::clamp(static_cast<int>(width * factor), 1, kWidestBeam);
        pass(bestStyle, width);
    }
    return best;
}

}  // namespace minolab::fruit
