#include "search/bots/planning/slots.hpp"

namespace minolab::bots {
namespace {

using search::bitOfRow;
using search::Column;

constexpr int kSlotBottom = 1;

/// A form set into solid ground up to its top row, to be tried with and without a roof.
class SlotTrial {
public:
    SlotTrial(const search::LandingFinder& finder, blocks::PieceId piece, int form)
        : finder_(finder),
          piece_(piece),
          form_(form),
          shape_(finder.plan(piece).forms[form].shape),
          ground_(finder.plan(piece).board),
          corner_{(ground_.width() - shape_.width) / 2, kSlotBottom} {
        for (int x = 0; x < ground_.width(); ++x) {
            ground_.setColumn(x, search::lowestRows(kSlotBottom + shape_.height));
        }
        for (const Point cell : finder.plan(piece).forms[form].cells) {
            flip(corner_ + cell);
        }
    }

    /// Over the column `x` of the piece.
    void addRoof(int x) { flip(corner_ + Point{x, shape_.height}); }

    bool spinsIn() {
        finder_.find(ground_, piece_, finder_.plan(piece_).spawn, {}, landings_);
        return std::ranges::any_of(landings_, [&](search::Landing landing) {
            return landing.spin == blocks::Spin::Full && landing.form == form_ &&
                   Point{landing.x, landing.y} == corner_;
        });
    }

    /// Takes away each cell around the piece that the spin can do without.
    std::optional<SlotShape> essentials() {
        SlotShape slot{piece_, form_};
        for (int x = -1; x <= shape_.width; ++x) {
            slot.stripes.push_back({x, emptyIn(x)});
        }
        for (int y = 0; y <= kSlotBottom + shape_.height; ++y) {
            for (SlotShape::Stripe& stripe : slot.stripes) {
                stripe.filled |= isNeeded({corner_.x + stripe.x, y}) ? bitOfRow(y) : 0;
            }
        }
        std::erase_if(slot.stripes, [](const SlotShape::Stripe& stripe) {
            return (stripe.empty | stripe.filled) == 0;
        });
        // Filled cells are the rarer, so testing for them first rules most places out at once.
        std::ranges::stable_sort(slot.stripes, std::greater(), [](const SlotShape::Stripe& stripe) {
            return std::popcount(stripe.filled);
        });
        for (const SlotShape::Stripe& stripe : slot.stripes) {
            const int surface = search::heightOf(stripe.filled);
            if (stripe.filled != 0 && stripe.empty == ~search::lowestRows(surface)) {
                slot.anchor = {stripe.x, surface - kSlotBottom};
                return slot;
            }
        }
        return std::nullopt;
    }

private:
    void flip(Point cell) { ground_.setColumn(cell.x, ground_.column(cell.x) ^ bitOfRow(cell.y)); }

    /// The piece's cells, and the sky above them if it is open.
    Column emptyIn(int x) const {
        if (x < 0 || x >= shape_.width) {
            return 0;
        }
        const Column solid = ground_.column(corner_.x + x);
        const int surface = search::heightOf(solid);
        const bool roofed = surface >= kSlotBottom + shape_.height;
        return roofed ? ~solid & search::lowestRows(surface) : ~solid;
    }

    bool isNeeded(Point cell) {
        if (!ground_.size().contains(cell) || (ground_.column(cell.x) & bitOfRow(cell.y)) == 0) {
            return false;
        }
        flip(cell);
        const bool needed = !spinsIn();
        if (needed) {
            flip(cell);
        }
        return needed;
    }

    const search::LandingFinder& finder_;
    blocks::PieceId piece_;
    int form_;
    const blocks::Shape& shape_;
    search::Field ground_;
    Point corner_;
    std::vector<search::Landing> landings_;
};

void addSlotShapes(const search::LandingFinder& finder, blocks::PieceId piece, int form,
                   std::vector<SlotShape>& slots) {
    const int width = finder.plan(piece).forms[form].shape.width;
    std::vector<SlotTrial> trials{SlotTrial(finder, piece, form)};
    if (!trials.front().spinsIn()) {
        trials.push_back(trials.front());
        trials.front().addRoof(0);
        trials.back().addRoof(width - 1);
    }
    for (SlotTrial& trial : trials) {
        if (std::optional<SlotShape> slot = trial.spinsIn() ? trial.essentials() : std::nullopt) {
            slots.push_back(std::move(*slot));
        }
    }
}

}  // namespace

std::vector<SlotShape> findSlotShapes(const blocks::Rules& rules,
                                      const search::LandingFinder& finder) {
    std::vector<SlotShape> slots;
    for (const blocks::PieceId piece : rules.evenDeck) {
        const search::PiecePlan& plan = finder.plan(piece);
        const bool spins = blocks::PieceMoves(rules, blocks::Board(), piece).canSpin();
        for (int form = 0; spins && form < plan.formsInPlay(); ++form) {
            if (plan.forms[form].columns > 0) {
                addSlotShapes(finder, piece, form, slots);
            }
        }
    }
    return slots;
}

}  // namespace minolab::bots
