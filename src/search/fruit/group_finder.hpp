// Finds the moves that take given fruit and touch none that is reserved. Few fruit are spare in
// a good plan, so this is far quicker than listing every legal move.
#pragma once

#include "search/fruit/cell_set.hpp"

namespace minolab::fruit {

template <int Words>
class GroupFinder {
public:
    using Set = CellSet<Words>;

    GroupFinder(const FruitIndex<Words>& index, int target) : index_(index), target_(target) {}

    /// The legal moves on `board` that take one of `seeds` and only `spare` fruit, each once.
    /// With a high target there may be very many, and only some are listed.
    const std::vector<Rect>& find(const Set& board, Set spare, const Set& seeds) {
        found_.clear();
        board_ = board;
        growthsLeft_ = kMostGrowths;
        seeds.forEach([&](int seed) {
            const auto& fruit = index_[seed];
            spare -= fruit.alone;
            lowestSpare_ = 1;
            while (lowestSpare_ < kMaxDigit && !spare.meets(index_.upTo(lowestSpare_))) {
                ++lowestSpare_;
            }
            grow(Rect::spanning(fruit.place, fruit.place), fruit.alone, target_ - fruit.digit,
                 spare);
        });
        return found_;
    }

private:
    static constexpr int kMostGrowths = 200;

    /// `area` holds the fruit `taken`, which are `missing` short of the target.
    void grow(Rect area, const Set& taken, int missing, const Set& spare) {
        if (missing == 0) {
            found_.push_back(area);
        }
        if (missing < lowestSpare_ || --growthsLeft_ < 0) {
            return;
        }
        // The next fruit makes up the sum, or leaves room for one more.
        const Set fitting = index_.exactly(missing) | index_.upTo(missing - lowestSpare_);
        const Set candidates = (spare & fitting) - taken;
        Set barred = board_ - candidates - taken;
        candidates.forEach([&](int cell) {
            const Point place = index_[cell].place;
            const Rect wider{std::min(area.left, place.x), std::min(area.bottom, place.y),
                             std::max(area.right, place.x), std::max(area.top, place.y)};
            const Set inside = index_.inside(wider);
            if (!inside.meets(barred)) {
                const Set held = inside & board_;
                grow(wider, held, missing - index_.tally(held - taken).sum, candidates - barred);
            }
            // Every group with this fruit has now been seen.
            barred |= index_[cell].alone;
        });
    }

    const FruitIndex<Words>& index_;
    int target_;
    Set board_;
    int lowestSpare_ = 1;
    int growthsLeft_ = 0;
    std::vector<Rect> found_;
};

}  // namespace minolab::fruit
