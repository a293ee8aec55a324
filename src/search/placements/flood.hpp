// The flood fill behind every path of the generator.
//
// A `Word` holds one column of positions, the floor in its highest bit. It is an integer for one
// board, or a vector with a board in each lane; the fill is the same. Moving sideways is indexing
// and moving up or down is a shift, so any width, shape and kick costs about the same.
#pragma once

#include <bit>
#include <utility>

#include "search/placements/plan.hpp"

// A vector path compiles this file's code inside one function built for its instruction set.
#if defined(__GNUC__)
#define MINOLAB_INLINE [[gnu::always_inline]] inline
#define MINOLAB_UNROLL _Pragma("GCC unroll 5")
#else
#define MINOLAB_INLINE inline
#define MINOLAB_UNROLL
#endif

namespace minolab::search {

template <class Word>
struct WordTraits {
    static constexpr int kRows = Word::kRows;
    MINOLAB_INLINE static bool any(const Word& word) { return word.any(); }
    MINOLAB_INLINE static Word topRow() { return Word::topRow(); }
};

template <>
struct WordTraits<std::uint64_t> {
    static constexpr int kRows = 64;
    static bool any(std::uint64_t word) { return word != 0; }
    static std::uint64_t topRow() { return 1; }
};

/// Bit x is column x.
using ColumnSet = std::uint64_t;

template <class Word>
class Flood {
public:
    /// `solid` holds the board's columns. Both arguments outlive the fill.
    MINOLAB_INLINE Flood(const PiecePlan& plan, const Word* solid) : plan_(plan), solid_(solid) {}

    /// For a stack no higher than `highestStackUnderSky`, and `sky.margin` short of a word's rows.
    MINOLAB_INLINE void fromSky(int startForm) {
        prepare(startForm);
        for (int form = firstForm_; form < endForm_; ++form) {
            const int twin = plan_.forms[form].twin;
            if (twin != form && twin >= firstForm_) {
                copyForm(twin, form);
                continue;
            }
            findFits(form);
            ColumnSet sheltered = 0;
            for (int x = columns(form) - 1; x >= 0; --x) {
                Slot& slot = slots(form)[x];
                slot.missing = slot.fits & (slot.fits + Traits::topRow());
                slot.missingBefore = slot.missing;
                sheltered = sheltered * 2 + (Traits::any(slot.missing) ? 1 : 0);
            }
            notes_[form].unreached = sheltered;
            settle(form);
            notes_[form].grown = allColumns(form);
        }
        turnUntilDone();
    }

    /// Finds where the piece fits, on any stack, and reaches nothing yet.
    MINOLAB_INLINE void survey(int startForm) {
        prepare(startForm);
        if (plan_.ceiling == blocks::Ceiling::Solid) {
            lid_ = plan_.board.height;
        }
        for (int form = firstForm_; form < endForm_; ++form) {
            findFits(form);
            for (int x = 0; x < columns(form); ++x) {
                Slot& slot = slots(form)[x];
                slot.fits = slot.fits & underLid(plan_.forms[form].shape.height - 1);
                slot.missing = slot.fits;
                slot.missingBefore = slot.fits;
            }
            notes_[form].unreached = allColumns(form);
        }
    }

    /// For any stack. The piece stays within the rows that a word holds.
    MINOLAB_INLINE void fromCorner(int startForm, Point corner) {
        survey(startForm);
        if (corner.x >= 0 && corner.x < columns(startForm)) {
            Slot& slot = slots(startForm)[corner.x];
            slot.missing = slot.fits & ~(lowest(corner.y + 1) & ~lowest(corner.y));
        }
        for (int form = firstForm_; form < endForm_; ++form) {
            settle(form);
        }
        turnUntilDone();
    }

    /// The forms that the piece may take are those from `firstForm` up to `endForm`.
    int firstForm() const { return firstForm_; }
    int endForm() const { return endForm_; }
    int columns(int form) const { return plan_.forms[form].columns; }

    /// Where it can come to rest, without the places that an earlier form covers too.
    MINOLAB_INLINE Word placements(int form, int x) const {
        const Slot& slot = slots(form)[x];
        Word found = resting(slot.fits) & ~slot.missing;
        const int twin = plan_.forms[form].twin;
        for (int earlier = std::max(twin, firstForm_); earlier < form; ++earlier) {
            if (plan_.forms[earlier].twin == twin) {
                found = found & slots(earlier)[x].missing;
            }
        }
        return found;
    }

    /// For any column that a move or a test can come to, even beyond a wall.
    MINOLAB_INLINE Word fits(int form, int x) const { return slots(form)[x].fits; }
    MINOLAB_INLINE Word reached(int form, int x) const { return slots(form)[x].reached(); }

    /// Turns from the positions `trying` in column `x`: `arrive(test, column, positions)`.
    template <class Arrive>
    MINOLAB_INLINE void turnFrom(const TurnPlan& turn, int x, Word trying, Arrive arrive) const {
        if (turn.centreColumnRule) {
            trying = trying & ~stoppedByCentreColumn(turn, x);
        }
        for (std::size_t i = 0; i < turn.tests.size() && Traits::any(trying); ++i) {
            const Point test = turn.tests[i];
            const Word room = fits(turn.to, x + test.x);
            if (const Word arrived = raised(trying, test.y) & room; Traits::any(arrived)) {
                arrive(i, x + test.x, arrived);
                trying = trying & ~raised(room, -test.y);
            }
        }
    }

private:
    using Traits = WordTraits<Word>;

    /// One form in one column.
    struct Slot {
        Word fits;
        Word missing;        ///< Where it fits and has not been.
        Word missingBefore;  ///< As `settle` last left it.

        MINOLAB_INLINE Word reached() const { return fits & ~missing; }
        MINOLAB_INLINE void close() {
            fits = Word{};
            missing = Word{};
        }
    };

    /// What steers the work away from the columns where nothing can change.
    struct Notes {
        ColumnSet unreached = 0;  ///< Those with a position missing.
        ColumnSet grown = 0;      ///< Those with positions from which it has not yet turned.
        bool restLeft = false;    ///< Whether a resting place is missing.
    };

    /// Slots where nothing fits lie beyond each wall, so that no move need check its column.
    static constexpr int kMostBeyondWall = blocks::kMaxKickDistance + 3 * blocks::kMaxShapeSide;

    /// Loops of these lengths are unrolled, with their offsets in registers.
    static constexpr std::size_t kUsualCells = 4;
    static constexpr std::size_t kUsualTests = 5;

    template <std::size_t Count>
    MINOLAB_INLINE static std::array<Point, Count> firstOf(const std::vector<Point>& points) {
        std::array<Point, Count> first;
        MINOLAB_UNROLL
        for (std::size_t i = 0; i < Count; ++i) {
            first[i] = points[i];
        }
        return first;
    }

    MINOLAB_INLINE Slot* slots(int form) { return slots_[form].data() + kMostBeyondWall; }
    MINOLAB_INLINE const Slot* slots(int form) const {
        return slots_[form].data() + kMostBeyondWall;
    }
    ColumnSet allColumns(int form) const { return (ColumnSet{1} << columns(form)) - 1; }

    MINOLAB_INLINE static Word resting(const Word& fits) { return fits & ~(fits >> 1); }
    MINOLAB_INLINE static Word raised(const Word& word, int rows) {
        return rows >= 0 ? word >> rows : word << -rows;
    }
    MINOLAB_INLINE static Word lowest(int rows) {
        return rows >= Traits::kRows ? ~Word{} : ~(~Word{} >> std::max(rows, 0));
    }
    /// The positions at which a cell `rise` rows up is under the ceiling.
    MINOLAB_INLINE Word underLid(int rise) const { return lowest(lid_ - rise); }

    MINOLAB_INLINE void prepare(int startForm) {
        firstForm_ = plan_.turns.empty() ? startForm : 0;
        endForm_ = plan_.turns.empty() ? startForm + 1 : kForms;
        for (int form = firstForm_; form < endForm_; ++form) {
            for (int beyond = 1, last = columns(form) - 1; beyond <= plan_.beyondWall; ++beyond) {
                slots(form)[-beyond].close();
                slots(form)[last + beyond].close();
            }
        }
        for (int rise = 0; rise < plan_.tallest; ++rise) {
            for (int x = 0, end = plan_.board.width; x < end; ++x) {
                free_[rise][x] = ~(solid_[x] << rise);
            }
        }
    }

    MINOLAB_INLINE void findFits(int form) {
        const std::vector<Point>& cells = plan_.forms[form].cells;
        if (cells.size() == kUsualCells) {
            findFits(form, firstOf<kUsualCells>(cells));
        } else {
            findFits(form, cells);
        }
    }

    template <class Points>
    MINOLAB_INLINE void findFits(int form, const Points& cells) {
        for (int x = 0, end = columns(form); x < end; ++x) {
            Word fits = ~Word{};
            MINOLAB_UNROLL
            for (const Point cell : cells) {
                fits = fits & free_[cell.y][x + cell.x];
            }
            slots(form)[x].fits = fits;
        }
    }

    MINOLAB_INLINE void copyForm(int from, int to) {
        for (int x = 0, end = columns(from); x < end; ++x) {
            slots(to)[x].fits = slots(from)[x].fits;
            slots(to)[x].missing = slots(from)[x].missing;
            slots(to)[x].missingBefore = slots(from)[x].missing;
        }
        notes_[to] = notes_[from];
    }

    /// Steps in from `beside` and falls: the carry runs down through each stretch that fits.
    MINOLAB_INLINE static void enter(Slot& slot, const Slot& beside) {
        const Word missing = slot.missing & ~beside.reached();
        slot.missing = missing & (slot.fits + (slot.fits & ~missing));
    }

    /// Slides and drops until nothing changes, and takes new notes.
    MINOLAB_INLINE void settle(int form) {
        Slot* const row = slots(form);
        Notes notes{.unreached = notes_[form].unreached};
        for (bool again = notes.unreached != 0; again;) {
            for (ColumnSet left = notes.unreached; left != 0; left &= left - 1) {
                const int x = std::countr_zero(left);
                enter(row[x], row[x - 1]);
            }
            Word rightward{};
            Word restLeft{};
            for (ColumnSet left = std::exchange(notes.unreached, 0); left != 0;) {
                const int x = static_cast<int>(std::bit_width(left)) - 1;
                const ColumnSet column = ColumnSet{1} << x;
                left ^= column;
                Slot& slot = row[x];
                enter(slot, row[x + 1]);
                rightward = rightward | (slot.reached() & row[x + 1].missing);
                restLeft = restLeft | (slot.missing & ~(slot.fits >> 1));
                notes.unreached |= ColumnSet{Traits::any(slot.missing)} << x;
                notes.grown |= ColumnSet{Traits::any(slot.missingBefore & ~slot.missing)} << x;
                slot.missingBefore = slot.missing;
            }
            notes.restLeft = Traits::any(restLeft);
            again = Traits::any(rightward);
        }
        notes_[form] = notes;
    }

    MINOLAB_INLINE void turnUntilDone() {
        while (std::ranges::any_of(notes_, &Notes::restLeft)) {
            std::array<bool, kForms> entered{};
            for (const TurnPlan& turn : plan_.turns) {
                if (const ColumnSet sources = usefulSources(turn); sources != 0) {
                    applyTurn(turn, sources);
                    entered[turn.to] = true;
                }
            }
            ColumnSet grown = 0;
            for (int form = 0; form < kForms; ++form) {
                notes_[form].grown = 0;
                if (entered[form]) {
                    settle(form);
                }
                grown |= notes_[form].grown;
            }
            if (grown == 0) {
                return;
            }
        }
    }

    /// The columns from which the turn may land on a position that is not yet reached.
    MINOLAB_INLINE ColumnSet usefulSources(const TurnPlan& turn) const {
        const ColumnSet wanted = notes_[turn.to].unreached;
        if (wanted == 0 || notes_[turn.from].grown == 0) {
            return 0;
        }
        ColumnSet sources = 0;
        for (const Point test : turn.tests) {
            sources |= std::rotr(wanted, test.x);
        }
        return sources & notes_[turn.from].grown;
    }

    MINOLAB_INLINE void applyTurn(const TurnPlan& turn, ColumnSet sources) {
        const std::vector<Point>& tests = turn.tests;
        if (tests.size() == kUsualTests) {
            applyTurn(turn, sources, firstOf<kUsualTests>(tests));
        } else {
            applyTurn(turn, sources, tests);
        }
    }

    template <class Points>
    MINOLAB_INLINE void applyTurn(const TurnPlan& turn, ColumnSet sources, const Points& tests) {
        const Slot* const from = slots(turn.from);
        Slot* const to = slots(turn.to);
        for (; sources != 0; sources &= sources - 1) {
            const int x = std::countr_zero(sources);
            Word trying = from[x].reached();
            if (turn.centreColumnRule) {
                trying = trying & ~stoppedByCentreColumn(turn, x);
            }
            MINOLAB_UNROLL
            for (const Point test : tests) {
                Slot& slot = to[x + test.x];
                slot.missing = slot.missing & ~raised(trying, test.y);
                trying = trying & ~raised(slot.fits, -test.y);
            }
        }
    }

    /// The positions in column `from` whose first test is blocked first in the middle column.
    MINOLAB_INLINE Word stoppedByCentreColumn(const TurnPlan& turn, int from) const {
        Word stopped{};
        Word clearSoFar = ~Word{};
        for (const Point cell : plan_.forms[turn.to].cells) {
            const Point at = turn.tests.front() + cell;
            const int x = from + at.x;
            Word clear{};
            if (x >= 0 && x < plan_.board.width) {
                clear = ~raised(solid_[x], -at.y) & ~lowest(-at.y) & underLid(at.y);
            }
            if (at.x == 1) {
                stopped = stopped | (clearSoFar & ~clear);
            }
            clearSoFar = clearSoFar & clear;
        }
        return stopped;
    }

    static constexpr int kNoLid = 1000;

    const PiecePlan& plan_;
    const Word* solid_;
    int lid_ = kNoLid;
    int firstForm_ = 0;
    int endForm_ = 0;
    std::array<Notes, kForms> notes_{};
    /// By rise and column: the positions at which a cell that many rows up is free.
    std::array<std::array<Word, blocks::kMaxBoardWidth>, blocks::kMaxShapeSide> free_;
    std::array<std::array<Slot, blocks::kMaxBoardWidth + 2 * kMostBeyondWall>, kForms> slots_;
};

}  // namespace minolab::search
