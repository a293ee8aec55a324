// The flood fill behind every path of the generator.
//
// A `Word` holds one column of positions, the floor in its highest bit. It is an integer for one
// board, or a vector with a board in each lane; the fill is the same. Moving sideways is indexing
// and moving up or down is a shift, so any width, shape and kick costs about the same.
#pragma once

#include <bit>

#include "search/placements/plan.hpp"

// A vector path compiles this file's code inside one function built for its instruction set.
#if defined(__GNUC__)
#define MINOLAB_INLINE [[gnu::always_inline]] inline
#else
#define MINOLAB_INLINE inline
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
        chooseForms(startForm);
        for (int form = firstForm_; form < endForm_; ++form) {
            const int twin = plan_.forms[form].twin;
            if (twin != form && twin >= firstForm_) {
                copyForm(twin, form);
                continue;
            }
            findFits(form);
            for (int x = 0; x < columns(form); ++x) {
                reach_[form][x] = fits_[form][x] & ~(fits_[form][x] + Traits::topRow());
            }
            settle(form);
        }
        unturned_.fill(~ColumnSet{0});
        turnUntilDone();
    }

    /// For any stack. The piece stays within the rows that a word holds.
    MINOLAB_INLINE void fromCorner(int startForm, Point corner) {
        chooseForms(startForm);
        if (plan_.ceiling == blocks::Ceiling::Solid) {
            lid_ = plan_.board.height;
        }
        for (int form = firstForm_; form < endForm_; ++form) {
            findFits(form);
            for (int x = 0; x < columns(form); ++x) {
                fits_[form][x] = fits_[form][x] & underLid(plan_.forms[form].shape.height - 1);
                reach_[form][x] = Word{};
            }
        }
        if (corner.x >= 0 && corner.x < columns(startForm)) {
            reach_[startForm][corner.x] =
                fits_[startForm][corner.x] & lowest(corner.y + 1) & ~lowest(corner.y);
        }
        for (int form = firstForm_; form < endForm_; ++form) {
            settle(form);
        }
        unturned_[startForm] = ~ColumnSet{0};
        turnUntilDone();
    }

    /// The forms that the piece may take are those from `firstForm` up to `endForm`.
    int firstForm() const { return firstForm_; }
    int endForm() const { return endForm_; }
    int columns(int form) const { return plan_.forms[form].columns; }

    /// Where it can come to rest, without the places that an earlier form covers too.
    MINOLAB_INLINE Word placements(int form, int x) const {
        Word found = reach_[form][x] & resting(fits_[form][x]);
        const int twin = plan_.forms[form].twin;
        for (int earlier = std::max(twin, firstForm_); earlier < form; ++earlier) {
            if (plan_.forms[earlier].twin == twin) {
                found = found & ~reach_[earlier][x];
            }
        }
        return found;
    }

private:
    using Traits = WordTraits<Word>;
    using Columns = std::array<Word, blocks::kMaxBoardWidth>;

    MINOLAB_INLINE static Word resting(const Word& fits) { return fits & ~(fits >> 1); }
    /// `reach` and all that it can fall to: the carry runs through each stretch of `fits`.
    MINOLAB_INLINE static Word fallen(const Word& reach, const Word& fits) {
        return reach | (fits & ~(fits + reach));
    }
    MINOLAB_INLINE static Word raised(const Word& word, int rows) {
        return rows >= 0 ? word >> rows : word << -rows;
    }
    MINOLAB_INLINE static Word lowest(int rows) {
        return rows >= Traits::kRows ? ~Word{} : ~(~Word{} >> std::max(rows, 0));
    }
    /// The positions at which a cell `rise` rows up is under the ceiling.
    MINOLAB_INLINE Word underLid(int rise) const { return lowest(lid_ - rise); }

    MINOLAB_INLINE void chooseForms(int startForm) {
        firstForm_ = plan_.turns.empty() ? startForm : 0;
        endForm_ = plan_.turns.empty() ? startForm + 1 : kForms;
    }

    MINOLAB_INLINE void findFits(int form) {
        const std::vector<Point>& cells = plan_.forms[form].cells;
        for (int x = 0, end = columns(form); x < end; ++x) {
            Word blocked{};
            for (const Point cell : cells) {
                blocked = blocked | solid_[x + cell.x] << cell.y;
            }
            fits_[form][x] = ~blocked;
        }
    }

    MINOLAB_INLINE void copyForm(int from, int to) {
        for (int x = 0, end = columns(from); x < end; ++x) {
            fits_[to][x] = fits_[from][x];
            reach_[to][x] = reach_[from][x];
        }
        unreached_[to] = unreached_[from];
        restLeft_[to] = restLeft_[from];
    }

    /// Slides and drops until nothing changes, and notes what is still out of reach.
    MINOLAB_INLINE void settle(int form) {
        const Columns& fits = fits_[form];
        Columns& reach = reach_[form];
        const int end = columns(form);
        for (Word rightward = ~Word{}; Traits::any(rightward);) {
            Word beside{};
            for (int x = 0; x < end; ++x) {
                beside = fallen(reach[x] | (beside & fits[x]), fits[x]);
                reach[x] = beside;
            }
            rightward = Word{};
            Word missing{};
            Word restLeft{};
            ColumnSet unreached = 0;
            for (int x = end - 1; x >= 0; --x) {
                beside = fallen(reach[x] | (beside & fits[x]), fits[x]);
                reach[x] = beside;
                rightward = rightward | (beside & missing);
                missing = fits[x] & ~beside;
                restLeft = restLeft | (missing & ~(fits[x] >> 1));
                unreached = unreached * 2 + (Traits::any(missing) ? 1 : 0);
            }
            unreached_[form] = unreached;
            restLeft_[form] = Traits::any(restLeft);
        }
    }

    MINOLAB_INLINE void turnUntilDone() {
        while (restLeft_ != std::array<bool, kForms>{}) {
            std::array<bool, kForms> gained{};
            for (const TurnPlan& turn : plan_.turns) {
                gained[turn.to] = applyTurn(turn) || gained[turn.to];
            }
            if (gained == std::array<bool, kForms>{}) {
                return;
            }
            for (int form = 0; form < kForms; ++form) {
                unturned_[form] = gained[form] ? unreached_[form] : 0;
                if (gained[form]) {
                    settle(form);
                }
            }
        }
    }

    /// The columns from which the turn may land on a position that is not yet reached.
    MINOLAB_INLINE ColumnSet usefulSources(const TurnPlan& turn) const {
        const ColumnSet wanted = unreached_[turn.to];
        ColumnSet sources = 0;
        for (const Point test : turn.tests) {
            sources |= std::rotr(wanted, test.x);
        }
        return sources & unturned_[turn.from] & ((ColumnSet{1} << columns(turn.from)) - 1);
    }

    /// Returns whether it reached anything new.
    MINOLAB_INLINE bool applyTurn(const TurnPlan& turn) {
        const Columns& fits = fits_[turn.to];
        Columns& reach = reach_[turn.to];
        const int end = columns(turn.to);
        Word gained{};
        for (ColumnSet sources = usefulSources(turn); sources != 0; sources &= sources - 1) {
            const int from = std::countr_zero(sources);
            Word trying = reach_[turn.from][from];
            if (turn.centreColumnRule) {
                trying = trying & ~stoppedByCentreColumn(turn, from);
            }
            for (const Point test : turn.tests) {
                const int x = from + test.x;
                if (x >= 0 && x < end) {
                    const Word landed = raised(trying, test.y) & fits[x];
                    trying = trying & ~raised(fits[x], -test.y);
                    gained = gained | (landed & ~reach[x]);
                    reach[x] = reach[x] | landed;
                }
            }
        }
        return Traits::any(gained);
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
    std::array<ColumnSet, kForms> unreached_{};  ///< Columns where it fits and has not been.
    std::array<ColumnSet, kForms> unturned_{};   ///< Columns that may have grown since a turn.
    std::array<bool, kForms> restLeft_{};        ///< Whether a resting place is still unreached.
    std::array<Columns, kForms> fits_;
    std::array<Columns, kForms> reach_;
};

}  // namespace minolab::search
