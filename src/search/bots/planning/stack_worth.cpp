#include "search/bots/planning/stack_worth.hpp"

#include "search/bots/planning/lanes.hpp"

namespace minolab::bots {
namespace stack_lanes {
namespace {

constexpr int kMostSlots = 2;
constexpr int kWallHeight = 100;
/// With fewer free rows than these above it, or above the way to a wall, a stack is crowded.
constexpr int kRoomWanted = 11;
constexpr int kRoomWantedAtSides = 7;
constexpr int kNearlyOutOfReach = 3;
/// Columns of wall on each side, so that a look to the side need not check where it is.
constexpr int kWalls = 2;

template <class Value>
using ByLane = std::array<Value, kCount>;

class StackMeasure {
public:
    /// For the stacks of the batch from `first` on.
    MINOLAB_INLINE StackMeasure(const Outlook& outlook, const StackBatch& batch, int first)
        : outlook_(outlook), held_(batch.held), width_(outlook.width) {
        for (int wall = 1; wall <= kWalls; ++wall) {
            column(-wall) = column(width_ - 1 + wall) = ~Bits{};
        }
        for (int x = 0; x < width_; ++x) {
            std::memcpy(&column(x), &batch.columns[x][first], sizeof(Bits));
            heights_[x] = heightOf(column(x));
        }
        std::memcpy(&combos_, &batch.combos[first], sizeof combos_);
        std::memcpy(&total_, &batch.backToBack[first], sizeof total_);
        total_ = total_ * outlook.weights[Term::BackToBack] + outlook.heldWorth[indexOf(held_)];
    }

    MINOLAB_INLINE ByLane<Worth> measure() {
        addSlots();
        findWell();
        addInside();
        addSurface();
        addHeight();
        if (outlook_.wellWidth == 1) {
            addBigClear();
        } else if (outlook_.wellWidth > 1) {
            addCombo();
        }
        return as<ByLane<Worth>>(total_);
    }

private:
    MINOLAB_INLINE void add(Term term, const Numbers& amount) {
        total_ += amount * outlook_.weights[term];
    }
    MINOLAB_INLINE void addIf(Term term, const Numbers& mask) {
        total_ += mask & outlook_.weights[term];
    }
    MINOLAB_INLINE void addSquared(Term term, const Numbers& amount) { add(term, amount * amount); }

    MINOLAB_INLINE Bits& column(int x) { return columns_[x + kWalls]; }
    MINOLAB_INLINE Bits holesIn(int x) { return (0U - column(x)) & ~column(x); }
    MINOLAB_INLINE Bits skyOver(int x) { return ~(column(x) | (0U - column(x))); }

    /// A spin that is ready is played, and the stack that it leaves is what is measured.
    MINOLAB_INLINE void addSlots() {
        Numbers open = each(-1);
        for (int pass = 0; pass < kMostSlots && any(open); ++pass) {
            Numbers played{};
            for (const Outlook::Slot& slot : outlook_.slots) {
                Numbers x = each(-1);
                Numbers y{};
                findSlot(slot, x, y);
                const Numbers found = open & ~less(x, Numbers{});
                if (any(found)) {
                    played |= addSlot(slot, found, x, y);
                    open &= ~found;
                }
            }
            open = played;
        }
    }

    MINOLAB_INLINE void findSlot(const Outlook::Slot& slot, Numbers& slotX, Numbers& slotY) {
        const Numbers tooHigh = each(std::min(outlook_.ceiling, kRows) - slot.size.height);
        for (int x = width_ - slot.size.width; x >= 0; --x) {
            const Numbers y = heights_[x + slot.shape.anchor.x] - slot.shape.anchor.y;
            const Bits rise = as<Bits>(y & (kRows - 1));
            Bits amiss{};
            for (const SlotShape::Stripe& stripe : slot.shape.stripes) {
                const auto filled = static_cast<WindowColumn>(stripe.filled >> kRows);
                const auto empty = static_cast<WindowColumn>(stripe.empty << 1U >> kRows);
                const Bits& cells = column(x + stripe.x);
                amiss |=
                    ((Bits{} + filled) >> rise << 1U & ~cells) | ((Bits{} + empty) >> rise & cells);
            }
            const Numbers matches = isEmpty(amiss) & ~less(y, Numbers{}) & less(y, tooHigh);
            slotX = choose(matches, each(x), slotX);
            slotY = choose(matches, y, slotY);
        }
    }

    /// Returns where the spin was ready.
    MINOLAB_INLINE Numbers addSlot(const Outlook::Slot& slot, const Numbers& found,
                                   const Numbers& slotX, const Numbers& slotY) {
        const Bits rise = as<Bits>(slotY);
        const Bits rows = (Bits{} + ~(~0U >> slot.size.height)) >> rise;
        std::array<Bits, blocks::kMaxBoardWidth> spun;
        Bits full = rows;
        BitCounter gaps;
        for (int x = 0; x < width_; ++x) {
            Bits piece{};
            for (int i = 0; i < slot.size.width; ++i) {
                piece |= as<Bits>(equal(slotX, each(x - i))) & slot.cells[i];
            }
            spun[x] = column(x) | piece >> rise;
            full &= spun[x];
            gaps.add(rows & ~spun[x]);
        }
        const Numbers lines = atMost(bitsIn(full), slot.lines);
        const Numbers ready = found & equal(lines, each(slot.lines));
        const TermValues& weights = outlook_.weights;
        const int always =
            weights[Term::Slot] + (held_ == slot.shape.piece ? weights[Term::SlotAndSpinner] : 0);
        const Numbers share =
            always + lines * weights[Term::SlotRows] +
            choose(ready, each(weights[Term::SlotReady]), gaps.total() * weights[Term::SlotGaps]);
        total_ += found & (share * slot.worth) >> 10;
        if (any(ready)) {
            playSpin(ready, spun, full, slot.size.height);
        }
        return ready;
    }

    MINOLAB_INLINE void playSpin(const Numbers& ready,
                                 std::array<Bits, blocks::kMaxBoardWidth>& spun, const Bits& full,
                                 int mostRows) {
        Bits toGo = full;
        for (int row = 0; row < mostRows; ++row) {
            const Bits above = ~toGo & (toGo - 1U) & ~as<Bits>(isEmpty(toGo));
            const Bits below = ~(toGo ^ (toGo - 1U)) | as<Bits>(isEmpty(toGo));
            for (int x = 0; x < width_; ++x) {
                spun[x] = (spun[x] & below) | (spun[x] & above) << 1U;
            }
            toGo &= toGo - 1U;
        }
        for (int x = 0; x < width_; ++x) {
            column(x) = choose(ready, spun[x], column(x));
            heights_[x] = heightOf(column(x));
        }
    }

    /// A well for big clears is the lowest column; one for combos is at the near wall.
    MINOLAB_INLINE void findWell() {
        well_ = each(std::min(outlook_.nearWall, width_ - outlook_.wellWidth));
        wellHeight_ = heights_[outlook_.nearWall];
        for (int x = 0; outlook_.wellWidth == 1 && x < width_; ++x) {
            well_ = choose(less(heights_[x], wellHeight_), each(x), well_);
            wellHeight_ = min(heights_[x], wellHeight_);
        }
        for (int x = 0; x < width_; ++x) {
            inWell_[x] = ~less(each(x), well_) & less(each(x), well_ + outlook_.wellWidth);
        }
    }

    MINOLAB_INLINE void addInside() {
        BitCounter transitions;
        BitCounter holes;
        BitCounter overhangs;
        BitCounter roofs;
        Numbers cover{};
        Bits rowsWithHoles{};
        Bits previous = ~Bits{};
        for (int x = 0; x < width_; ++x) {
            const Bits compared = choose(inWell_[x], previous, column(x));
            transitions.add(previous ^ compared);
            previous = compared;
            fullOutsideWell_ &= column(x) | as<Bits>(inWell_[x]);
            const Bits own = holesIn(x);
            holes.add(own);
            overhangs.add(own &
                          ((skyOver(x - 1) & skyOver(x - 2)) | (skyOver(x + 1) & skyOver(x + 2))));
            roofs.add(column(x) & own >> 1U);
            cover += atMost(heights_[x] - heightOf(own), 6) & ~isEmpty(own);
            rowsWithHoles |= own;
        }
        faults_ = bitsIn(rowsWithHoles);
        add(Term::RowTransitions, transitions.total() + bitsIn(~previous) - 2 * kRows);
        add(Term::Holes, holes.total());
        add(Term::Overhangs, overhangs.total());
        add(Term::Roofs, roofs.total());
        add(Term::CellsOverHoles, cover);
        add(Term::RowsWithHoles, faults_);
    }

    MINOLAB_INLINE static Numbers kindOfStep(const Numbers& step, const Numbers& size) {
        return choose(less(size, each(4)), step + 3, each(Outlook::kStepKinds - 1));
    }

    /// The well counts as a wall.
    MINOLAB_INLINE void addSurface() {
        Numbers steps{};
        Numbers steep{};
        Numbers flats{};
        Numbers pits{};
        Numbers pitDepth{};
        Numbers riseBehind = each(kWallHeight);
        Numbers kindBehind = each(Outlook::kStepKinds - 1);
        std::array<ByLane<int>, blocks::kMaxBoardWidth> shapes;
        for (int x = 0; x < width_; ++x) {
            const int next = std::min(x + 1, width_ - 1);
            const Numbers walled = next == x ? each(-1) : inWell_[x] | inWell_[next];
            const Numbers step = choose(walled, each(kWallHeight), heights_[next] - heights_[x]);
            const Numbers size = max(step, -step);
            const Numbers lowerSide = min(riseBehind, step);
            const Numbers depth = lowerSide & less(lowerSide, each(kWallHeight));
            steps += size & ~walled;
            steep += positive(size - 2) & ~walled;
            flats -= equal(size, Numbers{});
            pits -= less(each(1), depth);
            pitDepth += positive(depth - 2);
            faults_ -= less(each(2), depth);
            const Numbers kind = kindOfStep(step, size);
            shapes[x] = as<ByLane<int>>(kindBehind * Outlook::kStepKinds + kind);
            kindBehind = kind;
            riseBehind = choose(walled, step, -step);
        }
        add(Term::Steps, steps);
        add(Term::SteepSteps, steep);
        add(Term::Flats, flats);
        add(Term::Pits, pits);
        add(Term::PitDepth, pitDepth);
        addMisfits(shapes);
    }

    MINOLAB_INLINE void addMisfits(const std::array<ByLane<int>, blocks::kMaxBoardWidth>& shapes) {
        ByLane<std::uint32_t> flush{};
        for (int x = 1; x < width_; ++x) {
#pragma GCC unroll 8
            for (int lane = 0; lane < kCount; ++lane) {
                flush[lane] |= outlook_.flushPieces[shapes[x][lane]];
            }
        }
        add(Term::Misfits, bitsIn(~as<Bits>(flush) & outlook_.fussyPieces));
    }

    /// Returns the fewest free rows on the way from the spawn to one wall.
    MINOLAB_INLINE Numbers addWayToWall(int direction) {
        Numbers room = each(kWallHeight);
        Numbers barrier{};
        Numbers nearBarrier{};
        Numbers outOfReach{};
        Numbers nearlyOutOfReach{};
        Numbers inner = heights_[outlook_.spawnColumn];
        const bool rests = outlook_.restsOnStack;
        for (int x = outlook_.spawnColumn; x >= 0 && x < width_; x += direction) {
            const Numbers& height = heights_[x];
            const Numbers passage = max(each(outlook_.passage[x]), rests ? inner : Numbers{});
            outOfReach += positive(barrier - height) & ~inWell_[x];
            nearlyOutOfReach += positive(nearBarrier - height) & ~inWell_[x];
            barrier = max(barrier, height & less(passage, height));
            nearBarrier = max(nearBarrier, height & less(passage, height + kNearlyOutOfReach));
            room = min(room, (rests ? outlook_.ceiling : outlook_.passage[x]) - height);
            inner = choose(inWell_[x], inner, height);
        }
        add(Term::CellsOutOfReach, outOfReach);
        add(Term::CellsNearlyOutOfReach, nearlyOutOfReach);
        return room;
    }

    MINOLAB_INLINE void addHeight() {
        Numbers sum{};
        Numbers highest{};
        Numbers lowest = each(kWallHeight);
        for (int x = 0; x < width_; ++x) {
            sum += heights_[x];
            highest = max(highest, heights_[x]);
            lowest = min(lowest, heights_[x] + (inWell_[x] & kWallHeight));
        }
        total_ += (sum * (outlook_.weights[Term::MeanHeight] * 16 / width_)) >> 4;
        add(Term::Spread, highest - lowest);
        addSquared(Term::Crowding, positive(highest + (kRoomWanted - outlook_.ceiling)));
        const int farWall = width_ - 1 - outlook_.nearWall;
        const int inward = farWall == 0 ? 1 : -1;
        const Numbers beside = max(heights_[farWall + inward], heights_[farWall + 2 * inward]);
        add(Term::LowWalls, max(atMost(beside - heights_[farWall], 4), each(-1)));

        const Numbers wellIsLeft = less(well_, each(outlook_.spawnColumn));
        const Numbers left = addWayToWall(-1);
        const Numbers right = addWayToWall(1);
        const Numbers wellSide = choose(wellIsLeft, left, right);
        wellOutOfReach_ = less(wellSide, Numbers{});
        addSquared(Term::CrowdingWellSide, positive(kRoomWantedAtSides - wellSide));
        addSquared(Term::CrowdingFarSide,
                   positive(kRoomWantedAtSides - choose(wellIsLeft, right, left)));
        add(Term::CrowdedFaults, atMost(faults_, 4) * positive(kRoomWanted - wellSide));
        addIf(Term::WellOutOfReach, wellOutOfReach_);
    }

    MINOLAB_INLINE void addBigClear() {
        const int depth = outlook_.wellDepth;
        const int wall = outlook_.nearWall;
        // Up to the first row above the well's floor that has a gap outside it.
        Bits gaps = ~(fullOutsideWell_ << as<Bits>(atMost(wellHeight_, kRows - 1)));
        for (unsigned by = 1; by < kRows; by *= 2) {
            gaps |= gaps >> by;
        }
        const Numbers rows = bitsIn(~gaps);
        add(Term::WellRows, atMost(rows, depth));
        addIf(Term::WellReady, ~less(rows, each(depth)) & ~wellOutOfReach_);
        add(Term::WellSpareRows, atMost(positive(rows - depth), depth));
        add(Term::WellCovered, atMost(bitsIn(holesIn(wall)), 3));
        addIf(Term::WellAtWall, equal(well_, each(wall)));
        addIf(Term::WellBesideWall, equal(well_, each(1)) | equal(well_, each(width_ - 2)));
        add(Term::WellMisplaced, atMost(heights_[wall] - wellHeight_, 4));
    }

    MINOLAB_INLINE void addCombo() {
        BitCounter inside;
        for (int x = 0; x < width_; ++x) {
            inside.add(column(x) & as<Bits>(inWell_[x]));
        }
        const Numbers excess = inside.total() - outlook_.wellWidth;
        add(Term::ComboWellCells, max(excess, -excess));
        const auto made = as<ByLane<int>>(atMost(combos_, kLongestCombo));
        // Rows that crowd the top promise nothing, or the well would never be used.
        const int deepest = std::clamp(outlook_.ceiling - kRoomWantedAtSides, 2, kLongestCombo);
        const auto toCome = as<ByLane<int>>(atMost(bitsIn(fullOutsideWell_), deepest));
        ByLane<Worth> promise;
        for (int lane = 0; lane < kCount; ++lane) {
            promise[lane] = outlook_.comboPromise[made[lane] + toCome[lane]] -
                            outlook_.comboPromise[made[lane]];
        }
        total_ += as<Numbers>(promise);
    }

    std::array<Bits, blocks::kMaxBoardWidth + 2 * kWalls> columns_;
    std::array<Numbers, blocks::kMaxBoardWidth> heights_;
    std::array<Numbers, blocks::kMaxBoardWidth> inWell_;
    Bits fullOutsideWell_ = ~Bits{};
    Numbers combos_{};
    Numbers well_{};  ///< Its leftmost column.
    Numbers wellHeight_{};
    Numbers wellOutOfReach_{};
    Numbers faults_{};
    Numbers total_{};
    const Outlook& outlook_;
    blocks::PieceId held_;
    int width_;
};

MINOLAB_INLINE StackBatch::ByStack<Worth> measureAll(const Outlook& outlook,
                                                     const StackBatch& batch) {
    StackBatch::ByStack<Worth> worths;
    for (int first = 0; first < StackBatch::kSize; first += kCount) {
        std::ranges::copy(StackMeasure(outlook, batch, first).measure(), worths.begin() + first);
    }
    return worths;
}

#if defined(__GNUC__) && defined(__x86_64__)
#define MINOLAB_STACK_WORTH_AVX2
[[gnu::target("avx2"), gnu::flatten]] StackBatch::ByStack<Worth> measureWithAvx2(
    const Outlook& outlook, const StackBatch& batch) {
    return measureAll(outlook, batch);
}
#endif

}  // namespace
}  // namespace stack_lanes

StackBatch::ByStack<Worth> measureStacksPortably(const Outlook& outlook, const StackBatch& batch) {
    return stack_lanes::measureAll(outlook, batch);
}

StackBatch::ByStack<Worth> measureStacks(const Outlook& outlook, const StackBatch& batch) {
#ifdef MINOLAB_STACK_WORTH_AVX2
    if (__builtin_cpu_supports("avx2")) {
        return stack_lanes::measureWithAvx2(outlook, batch);
    }
#endif
    return measureStacksPortably(outlook, batch);
}

}  // namespace minolab::bots
