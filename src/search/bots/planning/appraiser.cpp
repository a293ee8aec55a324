#include "search/bots/planning/appraiser.hpp"

#include "search/bots/stack.hpp"
#include "search/placements/piece_cells.hpp"

namespace minolab::bots {
namespace {

using search::Landing;

/// A well is not worth its risk for less.
constexpr Worth kLeastWellGain = kLineWorth / 20;
/// Each shape of slot slows every appraisal.
constexpr std::size_t kMostSlotShapes = 6;
/// The weight of misfits is for this many pieces, and is shared out among more.
constexpr int kUsualFussyPieces = 6;
/// The window follows a stack up from this height.
constexpr int kHighestStackOnFloor = 22;

Worth shareOf(Worth worth, int thousandths) {
    return static_cast<Worth>(std::int64_t{worth} * thousandths / kLineWorth);
}

/// The lowest row of the form in each of its columns.
std::array<int, blocks::kMaxShapeSide> undersideOf(const search::Form& form) {
    std::array<int, blocks::kMaxShapeSide> underside{};
    for (const Point cell : form.cells) {
        underside[cell.x] = cell.y;  // The cells come top row first.
    }
    return underside;
}

int kindOfStep(int step) {
    return std::abs(step) <= 3 ? step + 3 : Outlook::kStepKinds - 1;
}

/// Of a wider form, the first three columns stand for the whole.
void markFlushPlaces(const search::Form& form, std::uint32_t piece, Outlook& outlook) {
    const auto underside = undersideOf(form);
    const int first = kindOfStep(underside[1] - underside[0]);
    for (int second = 0; second < Outlook::kStepKinds && first < Outlook::kStepKinds - 1;
         ++second) {
        if (form.shape.width == 2 || second == kindOfStep(underside[2] - underside[1])) {
            outlook.flushPieces[first * Outlook::kStepKinds + second] |= piece;
        }
    }
}

void findFussyPieces(const blocks::Rules& rules, const search::LandingFinder& finder,
                     Outlook& outlook) {
    for (const blocks::PieceId id : rules.evenDeck) {
        const search::PiecePlan& plan = finder.plan(id);
        const std::span forms = std::span(plan.forms).first(plan.formsInPlay());
        if (std::ranges::any_of(forms, [](const auto& form) { return form.shape.width == 1; })) {
            continue;
        }
        const std::uint32_t piece = 1U << rules.place(id) % 32;
        outlook.fussyPieces |= piece;
        for (const search::Form& form : forms) {
            markFlushPlaces(form, piece, outlook);
        }
    }
}

/// Where the tallest form of any piece starts: it is the one that has to get to a well.
Point tallestSpawnCorner(const blocks::Rules& rules, const search::LandingFinder& finder) {
    Point corner;
    int tallest = 0;
    for (const blocks::PieceId id : rules.evenDeck) {
        const search::PiecePlan& plan = finder.plan(id);
        for (const search::Form& form : std::span(plan.forms).first(plan.formsInPlay())) {
            if (form.shape.height > tallest) {
                tallest = form.shape.height;
                corner = form.cornerOf(plan.spawn.origin);
            }
        }
    }
    return {std::clamp(corner.x, 0, rules.settings().board.width - 1), corner.y};
}

Outlook::Slot valueSlot(const SlotShape& shape, const search::Form& form, const PiecePayoffs& piece,
                        Worth plainRate) {
    Outlook::Slot slot{.shape = shape, .size = {form.shape.width, form.shape.height}};
    for (int x = 0; x < form.shape.width; ++x) {
        slot.cells[x] = static_cast<WindowColumn>(form.columnCells[x] >> 32U);
    }
    for (int lines = 0; lines <= form.shape.height; ++lines) {
        const Worth worth = piece.of(blocks::Spin::Full, lines).repeated -
                            piece.of(blocks::Spin::None, 0).alone - plainRate * lines;
        if (worth > slot.worth) {
            slot.lines = lines;
            slot.worth = worth;
        }
    }
    return slot;
}

}  // namespace

Appraiser::Appraiser(const blocks::Rules& rules, const TermValues& weights)
    : rules_(&rules),
      finder_(rules),
      slotShapes_(findSlotShapes(rules, finder_)),
      weights_(weights) {
    spawn_ = tallestSpawnCorner(rules, finder_);
    const int last = rules.settings().board.width - 1;
    outlook_.width = last + 1;
    outlook_.spawnColumn = spawn_.x;
    outlook_.nearWall = spawn_.x < last - spawn_.x ? 0 : last;
    findFussyPieces(rules, finder_, outlook_);
}

void Appraiser::setPayoffs(Payoffs payoffs) {
    payoffs_ = std::move(payoffs);
    TermValues& weights = outlook_.weights;
    weights = weights_;
    weights[Term::Misfits] = weights_[Term::Misfits] * kUsualFussyPieces /
                             std::max(std::popcount(outlook_.fussyPieces), kUsualFussyPieces);
    weights[Term::LinesSpent] = shareOf(payoffs_.plainRate, weights_[Term::LinesSpent]);
    weights[Term::BackToBack] = shareOf(payoffs_.backToBack, weights_[Term::BackToBack]);
    for (const Term term :
         {Term::WellRows, Term::WellReady, Term::WellSpareRows, Term::WellCovered, Term::WellAtWall,
          Term::WellBesideWall, Term::WellMisplaced, Term::WellPieceHeld}) {
        weights[term] = shareOf(payoffs_.wellGain, weights_[term]);
    }

    const int comboWidth =
        std::min(search::measurePieces(*rules_).most - 1, rules_->settings().board.width - 2);
    const int bigClearWidth = payoffs_.wellGain >= kLeastWellGain ? 1 : 0;
    outlook_.wellWidth = payoffs_.combosLead ? std::max(comboWidth, 2) : bigClearWidth;
    outlook_.wellDepth = payoffs_.bestLines;
    for (std::size_t links = 1; links < outlook_.comboPromise.size(); ++links) {
        const Worth bonus = payoffs_.combo[std::min<std::size_t>(links, kLongestCombo) - 1];
        outlook_.comboPromise[links] =
            outlook_.comboPromise[links - 1] + shareOf(bonus, weights_[Term::ComboRows]);
    }

    for (const blocks::Piece& piece : rules_->pieces) {
        const PiecePayoffs& pay = payoffs_.pieces[rules_->place(piece.id)];
        outlook_.heldWorth[indexOf(piece.id)] =
            shareOf(pay.spinSurplus, weights_[Term::SpinnerHeld]) +
            (pay.fillsWell ? weights[Term::WellPieceHeld] : 0);
    }
    valueSlots();
}

void Appraiser::valueSlots() {
    std::vector<Outlook::Slot>& slots = outlook_.slots;
    slots.clear();
    for (const SlotShape& shape : slotShapes_) {
        slots.push_back(valueSlot(shape, finder_.plan(shape.piece).forms[shape.form],
                                  payoffs_.pieces[rules_->place(shape.piece)], payoffs_.plainRate));
    }
    std::erase_if(slots, [](const Outlook::Slot& slot) { return slot.worth <= 0; });
    std::ranges::stable_sort(slots, std::greater(), &Outlook::Slot::worth);
    slots.resize(std::min(slots.size(), kMostSlotShapes));
}

void Appraiser::setScene(int stackHeight, const search::Tempo& pace) {
    windowFloor_ = std::max(stackHeight - kHighestStackOnFloor, 0);
    outlook_.ceiling = Field::of(*rules_).safeRows - windowFloor_;
    const int top = std::min(spawn_.y - windowFloor_, outlook_.ceiling);
    const int width = outlook_.width;
    outlook_.restsOnStack = pace.restsOnStack;
    for (int x = 0; x < width; ++x) {
        // A piece must stay above a column until the stroke that takes it to the next.
        const bool atWall = x == 0 || x == width - 1;
        const int strokes = std::abs(x - outlook_.spawnColumn) - (atWall ? 1 : 0);
        outlook_.passage[x] = std::max(top - pace.fallenBy(strokes), 0);
    }
}

bool Appraiser::heeds(Term term) const {
    const bool holds = rules_->settings().deal.hold;
    switch (term) {
        case Term::LinesSpent: return payoffs_.plainRate > 0;
        case Term::BackToBack: return payoffs_.backToBack > 0;
        case Term::WellPieceHeld: return outlook_.wellWidth == 1 && holds;
        case Term::SpinnerHeld:
        case Term::SlotAndSpinner: return !outlook_.slots.empty() && holds;
        default: break;
    }
    if (term >= Term::ComboRows) {
        return outlook_.wellWidth > 1;
    }
    if (term >= Term::Slot) {
        return !outlook_.slots.empty();
    }
    return term < Term::WellRows || outlook_.wellWidth == 1;
}

WindowColumn Appraiser::windowOf(search::Column column) const {
    return static_cast<WindowColumn>(column << windowFloor_ >> 32U);
}

void Appraiser::write(const Position& position, StackBatch& batch, int place) const {
    for (int x = 0; x < outlook_.width; ++x) {
        batch.columns[x][place] = windowOf(position.field.column(x));
    }
    batch.combos[place] = position.combo;
    batch.backToBack[place] = position.backToBack ? 1 : 0;
}

Worth Appraiser::worthOf(const Position& position) const {
    StackBatch batch{.held = position.held};
    write(position, batch, 0);
    return measureStacks(outlook_, batch).front();
}

Worth Appraiser::costOf(blocks::PieceId piece, Landing landing, int lines) const {
    const TermValues& weights = outlook_.weights;
    const int middle = 2 * landing.y + finder_.plan(piece).forms[landing.form].shape.height;
    const bool tucked = landing.sheltered || landing.spin != blocks::Spin::None;
    return -(weights[Term::LinesSpent] * lines + weights[Term::LandingHeight] * middle / 2 +
             (tucked ? weights[Term::Tuck] : 0));
}

Worth Appraiser::play(Position& position, blocks::PieceId piece, Landing landing) const {
    const search::Form& form = finder_.plan(piece).forms[landing.form];
    position.field.place(form.shape, form.originOf({landing.x, landing.y}));
    const int lines = rules_->settings().board.clearLines ? position.field.clearFullRows() : 0;
    const Payoff& payoff = payoffs_.pieces[rules_->place(piece)].of(landing.spin, lines);
    Worth pay = position.backToBack && payoff.difficult ? payoff.repeated : payoff.alone;
    if (lines > 0) {
        pay += payoffs_.combo[std::min(position.combo, kLongestCombo - 1)];
        if (position.field.stackHeight() == 0) {
            pay += payoffs_.perfectClear[std::min(lines, kMaxLinesAtOnce)];
        }
        position.backToBack = payoff.difficult;
    }
    position.combo = lines > 0 ? position.combo + 1 : 0;
    return pay - costOf(piece, landing, lines);
}

void Appraiser::rate(const Position& position, blocks::PieceId piece,
                     std::span<const Landing> landings, std::vector<Worth>& totals) const {
    const search::Field& field = position.field;
    const search::PiecePlan& plan = finder_.plan(piece);
    const PiecePayoffs& pay = payoffs_.pieces[rules_->place(piece)];
    // The rows that are full to the left of each column, and from it to the right.
    std::array<search::Column, blocks::kMaxBoardWidth + 1> fullLeft;
    std::array<search::Column, blocks::kMaxBoardWidth + 1> fullRight;
    fullLeft[0] = fullRight[field.width()] = ~search::Column{0};
    for (int x = 0, back = field.width() - 1; back >= 0; ++x, --back) {
        fullLeft[x + 1] = fullLeft[x] & field.column(x);
        fullRight[back] = fullRight[back + 1] & field.column(back);
    }
    totals.resize(landings.size());
    StackBatch batch;
    batch.held = position.held;
    for (std::size_t first = 0; first < landings.size(); first += StackBatch::kSize) {
        for (int x = 0; x < field.width(); ++x) {
            batch.columns[x].fill(windowOf(field.column(x)));
        }
        batch.combos = {};
        batch.backToBack.fill(position.backToBack ? 1 : 0);
        const auto count =
            static_cast<int>(std::min<std::size_t>(landings.size() - first, StackBatch::kSize));
        for (int i = 0; i < count; ++i) {
            const Landing landing = landings[first + i];
            const search::Form& form = plan.forms[landing.form];
            search::Column full = fullLeft[landing.x] & fullRight[landing.x + form.shape.width];
            for (int x = 0; x < form.shape.width; ++x) {
                const search::Column cells =
                    field.column(landing.x + x) | form.columnCells[x] >> landing.y;
                batch.columns[landing.x + x][i] = windowOf(cells);
                full &= cells;
            }
            // Most locks clear nothing, and need no position of their own.
            if (full == 0) {
                totals[first + i] = pay.of(landing.spin, 0).alone - costOf(piece, landing, 0);
            } else {
                Position after = position;
                totals[first + i] = play(after, piece, landing);
                write(after, batch, i);
            }
        }
        const StackBatch::ByStack<Worth> worths = measureStacks(outlook_, batch);
        for (int i = 0; i < count; ++i) {
            totals[first + i] += worths[i];
        }
    }
}

}  // namespace minolab::bots
