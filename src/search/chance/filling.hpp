// Pieces going into a pit: where they rest, what they leave, and whether they can get there.
#pragma once

#include "search/chance/pit.hpp"

namespace minolab::search {

/// `Cells` is a `CellSet` with room for the pit, in which (x, y) is cell y × width + x.
template <class Cells>
class Filling {
public:
    /// What is still to fill. Its top row always has a gap, so `gaps` alone tells two apart.
    struct Hollow {
        Cells gaps;
        int rows = 0;
        int cells = 0;
    };

    /// One of the distinct ways that a piece can lie in the pit.
    struct Stamp {
        int form = 0;
        int height = 0;
        Cells cells;    ///< With its corner on cell 0.
        Cells corners;  ///< Where its corner keeps it between the pit's sides.
        std::vector<int> offsets;
    };

    /// `pit` has a gap, and outlives this.
    explicit Filling(const Pit& pit)
        : pit_(pit), width_(pit.size.width), wholeRow_((std::uint64_t{1} << width_) - 1) {
        for (int x = 0; x <= width_; ++x) {
            leftOf_.push_back(inEveryRow((std::uint64_t{1} << x) - 1));
        }
        for (int y = 0; y <= pit.size.height; ++y) {
            below_.push_back(Cells::first(y * width_));
        }
        for (int y = 0; y < pit.size.height; ++y) {
            rowOf_.insert(rowOf_.end(), width_, y);
        }
        for (int cells = 0; cells <= pit.gaps; ++cells) {
            divides_.push_back(cells % pit.pieceCells.divisor == 0 ? 1 : 0);
        }
        for (const blocks::PieceId id : pit.pieces) {
            stamps_[indexOf(id)] = makeStamps(id);
        }
    }

    int largestPiece() const { return pit_.pieceCells.most; }
    const std::vector<Stamp>& stamps(blocks::PieceId id) const { return stamps_[indexOf(id)]; }

    Hollow start() const {
        Hollow hollow{.rows = pit_.size.height, .cells = pit_.gaps};
        for (int y = 0; y < hollow.rows; ++y) {
            hollow.gaps = hollow.gaps | Cells(~pit_.board.row(y) >> pit_.left & wholeRow_)
                                            << (y * width_);
        }
        return hollow;
    }

    Cells restingCorners(const Hollow& hollow, const Stamp& stamp) const {
        Cells fits = stamp.corners;
        for (const int offset : stamp.offsets) {
            fits = fits & hollow.gaps >> offset;
        }
        return fits & ~(fits << width_);
    }

    /// After the piece has locked with its corner on `corner`, and full rows have gone.
    Hollow filled(Hollow hollow, const Stamp& stamp, int corner) const {
        hollow.gaps = hollow.gaps & ~(stamp.cells << corner);
        hollow.cells -= static_cast<int>(stamp.offsets.size());
        const int bottom = rowOf_[corner];
        for (int y = bottom + stamp.height - 1; y >= bottom; --y) {
            if (rowAt(hollow.gaps, y) == 0) {
                hollow.gaps = (hollow.gaps & below_[y]) | (hollow.gaps >> width_ & ~below_[y]);
                --hollow.rows;
            }
        }
        return hollow;
    }

    /// The gaps that have a filled cell somewhere above them.
    Cells covered(const Hollow& hollow) const {
        return smearedDown(below_[hollow.rows] & ~hollow.gaps, hollow.rows) & hollow.gaps;
    }

    /// Lower for gaps that are compact and open to the sky, which more pieces can fill.
    int awkwardness(const Hollow& hollow) const {
        const Cells& gaps = hollow.gaps;
        const int joins =
            (gaps & gaps >> 1 & leftOf_[width_ - 1]).count() + (gaps & gaps >> width_).count();
        return covered(hollow).count() + hollow.rows - 2 * joins;
    }

    /// False if a seam that no piece can cross parts the gaps in a way that pieces cannot fill.
    bool partsDivideEvenly(const Hollow& hollow) const {
        if (!pit_.pieceCells.joined) {
            return true;
        }
        const Cells bridges = smearedDown(hollow.gaps & hollow.gaps >> 1, hollow.rows);
        for (std::uint64_t seams = ~bridges.lowestWord() & wholeRow_ >> 1U; seams != 0;
             seams &= seams - 1) {
            if (divides_[(hollow.gaps & leftOf_[std::countr_zero(seams) + 1]).count()] == 0) {
                return false;
            }
        }
        return true;
    }

    /// Whether the piece can get from its spawn pose to that resting place.
    bool reaches(const Hollow& hollow, blocks::PieceId id, const Stamp& stamp, int corner) const {
        if (!(stamp.cells << corner & covered(hollow)).any() && pit_.isOpenTo(id)) {
            return true;
        }
        std::vector<blocks::Pose> poses;
        pit_.finder.find(wholeField(hollow), id, poses);
        const Point wanted{pit_.left + corner % width_, rowOf_[corner]};
        return std::ranges::any_of(poses, [&](blocks::Pose pose) {
            const Form& form = pit_.finder.plan(id).forms[indexOf(pose.orientation)];
            return form.twin == stamp.form && form.cornerOf(pose.origin) == wanted;
        });
    }

private:
    Field wholeField(const Hollow& hollow) const {
        const blocks::Board& board = pit_.board;
        std::array<blocks::RowBits, blocks::kMaxBoardHeight> rows;
        std::size_t count = 0;
        for (int y = 0; y < hollow.rows; ++y) {
            rows[count++] =
                board.fullRow() & ~static_cast<blocks::RowBits>(rowAt(hollow.gaps, y) << pit_.left);
        }
        for (int y = pit_.size.height; y < stackHeight_; ++y) {
            rows[count++] = board.row(y);
        }
        return Field(board.size(), std::span(rows).first(count));
    }

    std::uint64_t rowAt(const Cells& cells, int y) const {
        return (cells >> (y * width_)).lowestWord() & wholeRow_;
    }

    Cells smearedDown(Cells cells, int rows) const {
        for (int step = 1; step < rows; step *= 2) {
            cells = cells | cells >> (step * width_);
        }
        return cells;
    }

    Cells inEveryRow(std::uint64_t row) const {
        Cells cells;
        for (int y = 0; y < pit_.size.height; ++y) {
            cells = cells | Cells(row) << (y * width_);
        }
        return cells;
    }

    std::vector<Stamp> makeStamps(blocks::PieceId id) const {
        const PiecePlan& plan = pit_.finder.plan(id);
        std::vector<Stamp> stamps;
        for (int index = 0; index < plan.formsInPlay(); ++index) {
            const Form& form = plan.forms[index];
            if (form.twin != index || form.shape.width > width_ ||
                form.shape.height > pit_.size.height) {
                continue;
            }
            Stamp stamp{index, form.shape.height, {}, leftOf_[width_ - form.shape.width + 1]};
            for (const Point cell : form.cells) {
                stamp.offsets.push_back(cell.y * width_ + cell.x);
                stamp.cells = stamp.cells | Cells(1) << stamp.offsets.back();
            }
            stamps.push_back(std::move(stamp));
        }
        return stamps;
    }

    const Pit& pit_;
    int width_;
    std::uint64_t wholeRow_;
    int stackHeight_ = pit_.board.stackHeight();
    std::vector<Cells> leftOf_;          ///< By column.
    std::vector<Cells> below_;           ///< By row.
    std::vector<int> rowOf_;             ///< By cell.
    std::vector<std::uint8_t> divides_;  ///< By number of cells.
    std::array<std::vector<Stamp>, blocks::kPieceIdCount> stamps_;
};

}  // namespace minolab::search
