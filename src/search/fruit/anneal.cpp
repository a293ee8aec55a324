// Simulated annealing over whole games. Beside its points, each fruit has an urge to be cleared,
// which grows while it is left over. That makes the search give up easy fruit to reach hard ones,
// and is worth about as much as ten times the nodes.
#include "search/fruit/anneal.hpp"

#include <cmath>

#include "fruit/moves.hpp"
#include "search/fruit/plan.hpp"

namespace minolab::fruit {
namespace {

/// A term's value at the start of the search and at its end, in fruit of average pay.
struct Fade {
    double first = 0;
    double last = 0;

    double at(double used) const { return std::lerp(first, last, used); }
};

// Tuned on dealt boards of the fruit-box preset.
constexpr Fade kTemperature{0.6, 0.35};
/// Uneven bonuses make steps that the search must be warmer to climb.
constexpr Fade kTemperatureOfBonus{0.25, 0.05};
constexpr Fade kUrgeOfNeglect{8, 2};
constexpr Fade kUrgeOfLargeDigits{2, 0.7};
constexpr double kNeglectRate = 0.1;
constexpr double kNodesARoundPerFruit = 0.5;
constexpr int kReordersAStep = 12;
constexpr int kPercentPostponed = 70;
/// Under 1, this favours late turns: fewer moves depend on them, so more changes succeed.
constexpr double kTurnSkew = 0.4;

template <int Words>
class Annealer {
public:
    Annealer(const Problem& problem, const Line& first, Allowance& allowance, Seed seed)
        : problem_(problem),
          allowance_(allowance),
          random_(seed),
          index_(problem.start.grid),
          plan_(problem, index_, first, random_),
          neglect_(index_.count()),
          best_(first) {
        const auto [least, most] = std::ranges::minmax(problem.rules.settings().score.bonus);
        bonusSpread_ = (most - least) / pointsPerFruit(problem, first);
    }

    Line run() {
        const auto roundNodes = static_cast<int>(kNodesARoundPerFruit * index_.count()) + 1;
        while (!finished()) {
            beginRound();
            const std::int64_t end = allowance_.nodes() + roundNodes;
            while (!finished() && allowance_.nodes() < end) {
                reorder();
                tryMovesOfOneTurn();
            }
        }
        return best_;
    }

private:
    bool finished() const { return enough_ || allowance_.exhausted(); }

    void beginRound() {
        const double used = allowance_.used();
        temperature_ = kTemperature.at(used) + kTemperatureOfBonus.at(used) * bonusSpread_;
        const double ofNeglect = kUrgeOfNeglect.at(used);
        const double ofSize = kUrgeOfLargeDigits.at(used);
        // A little under the mean, since small digits clear more often than large ones.
        const Tally all = index_.tally(index_.all());
        const double usualDigit = 0.8 * all.sum / all.count;
        for (int cell = 0; cell < index_.count(); ++cell) {
            const double leftOver = plan_.leftOver().has(cell) ? 1 : 0;
            neglect_[cell] += kNeglectRate * (leftOver - neglect_[cell]);
            const double size = index_[cell].digit / usualDigit - 1;
            plan_.setUrge(cell, ofNeglect * neglect_[cell] + ofSize * size);
        }
    }

    /// The same moves in another order pass through other boards, which offer other moves.
    void reorder() {
        for (int count = 0; count < kReordersAStep; ++count) {
            const int turn = random_.below(plan_.length());
            if (random_.percent(kPercentPostponed)) {
                plan_.postpone(turn);
            } else {
                plan_.advance(turn);
            }
        }
    }

    /// A change leaves the earlier turns alone, so one list of legal moves serves for many tries.
    void tryMovesOfOneTurn() {
        const auto skewed = static_cast<int>(std::pow(random_.unit(), kTurnSkew) * plan_.length());
        const int turn = std::min(skewed, plan_.length() - 1);
        const CellSet<Words> board = plan_.boardBefore(turn);
        findLegalMoves(index_.toGrid(board), problem_.rules.target(), untried_);
        while (!untried_.empty() && !enough_ && allowance_.spend()) {
            std::swap(untried_[random_.below(static_cast<int>(untried_.size()))], untried_.back());
            const double tolerance = -temperature_ * std::log(1 - random_.unit());
            if (plan_.tryMove(turn, board, untried_.back(), tolerance) &&
                plan_.merit() > best_.merit) {
                best_ = plan_.toLine();
                enough_ = isEnough(problem_, best_.merit);
            }
            untried_.pop_back();
        }
    }

    const Problem& problem_;
    Allowance& allowance_;
    Random random_;
    FruitIndex<Words> index_;
    Plan<Words> plan_;
    std::vector<double> neglect_;  ///< For each fruit, the share of recent rounds it was left over.
    double bonusSpread_ = 0;
    double temperature_ = 0;
    std::vector<Rect> untried_;
    Line best_;
    bool enough_ = false;
};

}  // namespace

Line anneal(const Problem& problem, const Line& first, Allowance& allowance, Seed seed) {
    const int fruit = problem.start.grid.tally().count;
    if (fruit <= CellSet<3>::kCapacity) {
        return Annealer<3>(problem, first, allowance, seed).run();
    }
    if (fruit <= CellSet<8>::kCapacity) {
        return Annealer<8>(problem, first, allowance, seed).run();
    }
    return Annealer<kMaxCells / 64>(problem, first, allowance, seed).run();
}

}  // namespace minolab::fruit
