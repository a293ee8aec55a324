// Plays a game on fruit that have no digits yet: each move takes a rectangle of them, and only
// then are they given digits that add up to the target. The moves are the proof.
#include "fruit/generator.hpp"

#include <fmt/format.h>

#include <numeric>

#include "fruit/tick.hpp"

namespace minolab::fruit {
namespace {

constexpr Digit kBlank = 1;
constexpr int kMostGames = 200;
constexpr int kMostTriesAMove = 300;

/// Draws an index with a chance in proportion to its weight. Some weight is above 0.
int drawWeighted(const std::vector<double>& weights, Random& random) {
    double rest = random.unit() * std::accumulate(weights.begin(), weights.end(), 0.0);
    int drawn = 0;
    for (int index = 0; index < static_cast<int>(weights.size()) && rest >= 0; ++index) {
        if (weights[index] > 0) {
            drawn = index;
            rest -= weights[index];
        }
    }
    return drawn;
}

/// Deals digits as the rules would, on the condition that they add up to the target.
class GroupDealer {
public:
    GroupDealer(const Rules& rules, int cells)
        : target_(rules.target()),
          chance_(target_ + 1, std::vector<double>(target_ + 1)),
          divisible_(cells + 1) {
        for (const Digit digit : rules.deck) {
            digitChance_[digit] += 1.0 / static_cast<double>(rules.deck.size());
        }
        chance_[0][0] = 1;
        for (int count = 1; count <= target_; ++count) {
            for (int sum = 1; sum <= target_; ++sum) {
                const std::vector<double> ways = waysToStart(count, sum);
                chance_[count][sum] = std::accumulate(ways.begin(), ways.end(), 0.0);
            }
        }
        divisible_[0] = true;
        for (int left = 1; left <= cells; ++left) {
            divisible_[left] = std::ranges::max(countWeights(left)) > 0;
        }
    }

    /// Whether so many fruit can be shared out into groups that each reach the target.
    bool canDivide(int cells) const { return divisible_[cells]; }
    /// The size of a group that leaves a number that can still be divided.
    int drawCount(int cellsLeft, Random& random) const {
        return drawWeighted(countWeights(cellsLeft), random);
    }
    bool allowsCount(int count, int cellsLeft) const {
        return count <= target_ && chance_[count][target_] > 0 && divisible_[cellsLeft - count];
    }
    /// The first of `count` digits that add up to `sum`.
    Digit drawDigit(int count, int sum, Random& random) const {
        return static_cast<Digit>(drawWeighted(waysToStart(count, sum), random));
    }

private:
    std::vector<double> waysToStart(int count, int sum) const {
        std::vector<double> ways(kMaxDigit + 1);
        for (int digit = 1; digit <= std::min(sum, kMaxDigit); ++digit) {
            ways[digit] = digitChance_[digit] * chance_[count - 1][sum - digit];
        }
        return ways;
    }

    std::vector<double> countWeights(int cellsLeft) const {
        std::vector<double> weights(target_ + 1);
        for (int count = 1; count <= std::min(target_, cellsLeft); ++count) {
            weights[count] = divisible_[cellsLeft - count] ? chance_[count][target_] : 0;
        }
        return weights;
    }

    int target_;
    std::array<double, kMaxDigit + 1> digitChance_{};
    std::vector<std::vector<double>> chance_;  ///< That [count] digits add up to [sum].
    std::vector<bool> divisible_;
};

class BlankGame {
public:
    BlankGame(const Rules& rules, const GroupDealer& dealer, const Grid& shape, Random& random)
        : rules_(rules), dealer_(dealer), random_(random), blanks_(shape.size()) {
        result_.board = Grid(shape.size());
        forEachCell(shape.bounds(), [&](Point cell) {
            if (shape.at(cell) != kGap) {
                blanks_.set(cell, kBlank);
                fruit_.push_back({cell, cell});
            }
        });
    }

    /// Nothing if the last fruit lie so that no rectangle takes a workable number of them.
    std::optional<ClearableBoard> play() {
        while (!fruit_.empty()) {
            const std::optional<Rect> move = findMove();
            if (!move) {
                return std::nullopt;
            }
            take(*move);
        }
        return result_;
    }

private:
    struct Fruit {
        Point home;
        Point now;
    };

    std::optional<Rect> findMove() {
        const int left = static_cast<int>(fruit_.size());
        const int wanted = dealer_.drawCount(left, random_);
        for (int attempt = 0; attempt < kMostTriesAMove; ++attempt) {
            // Later tries settle for any size that works.
            const bool fussy = attempt < kMostTriesAMove / 10;
            const Rect area = grow(fussy ? wanted : dealer_.drawCount(left, random_));
            const int count = blanks_.tally(area).count;
            if (fussy ? count == wanted : dealer_.allowsCount(count, left)) {
                return blanks_.tighten(area);
            }
        }
        return std::nullopt;
    }

    /// Pushes the sides of a rectangle out from one fruit until it holds at least `count`.
    Rect grow(int count) {
        const Point seed = fruit_[random_.below(static_cast<int>(fruit_.size()))].now;
        Rect area = Rect::spanning(seed, seed);
        while (blanks_.tally(area).count < count) {
            switch (random_.below(4)) {
                case 0: --area.left; break;
                case 1: --area.bottom; break;
                case 2: ++area.right; break;
                default: ++area.top; break;
            }
            area = *blanks_.clip(area);
        }
        return area;
    }

    void take(Rect area) {
        int count = blanks_.tally(area).count;
        int sum = rules_.target();
        for (const Fruit& fruit : fruit_) {
            if (area.contains(fruit.now)) {
                const Digit digit = dealer_.drawDigit(count--, sum, random_);
                result_.board.set(fruit.home, digit);
                sum -= digit;
            }
        }
        std::erase_if(fruit_, [area](const Fruit& fruit) { return area.contains(fruit.now); });
        blanks_.fill(area, kGap);
        result_.proof.push_back(area);
        if (rules_.settings().gaps.fall()) {
            for (Fruit& fruit : fruit_) {
                fruit.now.y = blanks_.tally({fruit.now.x, 0, fruit.now.x, fruit.now.y}).count - 1;
            }
            settle(blanks_);
        }
    }

    const Rules& rules_;
    const GroupDealer& dealer_;
    Random& random_;
    Grid blanks_;
    std::vector<Fruit> fruit_;
    ClearableBoard result_;
};

}  // namespace

ClearableBoard generateClearable(const Rules& rules, const Grid& shape, Seed seed) {
    if (rules.settings().gaps.refill()) {
        throw InputError({}, "a board that refills is never empty; let gaps stay or fruit fall");
    }
    const int cells = shape.tally().count;
    const GroupDealer dealer(rules, cells);
    if (cells == 0 || !dealer.canDivide(cells)) {
        throw InputError({}, fmt::format("{} fruit of these digits cannot be shared into groups "
                                         "that add up to {}; change the size, digits or target",
                                         cells, rules.target()));
    }
    Random random(seed);
    for (int game = 0; game < kMostGames; ++game) {
        if (const auto found = BlankGame(rules, dealer, shape, random).play()) {
            return *found;
        }
    }
    throw InputError({}, fmt::format("no clearable board was found in {} tries; a wider range of "
                                     "digits or a lower target makes one likelier",
                                     kMostGames));
}

ClearableBoard generateClearable(const Rules& rules, Seed seed) {
    Grid full(rules.spec.boardSize());
    full.fill(full.bounds(), kBlank);
    return generateClearable(rules, full, seed);
}

}  // namespace minolab::fruit
