#include "search/bots/judge.hpp"

#include <bit>
#include <limits>
#include <tuple>

namespace minolab::bots {
namespace {

using blocks::PieceId;

/// How many of a piece's best drops are followed up, for the active piece and for those after it.
constexpr std::size_t kFirstBeam = 5;
constexpr int kLaterBeam = 2;
constexpr Rating kPassedOver = 2 * kLosing;
/// A person does not swap pieces for a trifle.
constexpr int kHoldMarginInTransitions = 2;
/// Nobody builds high while a piece crosses the board in less than this many reaction times.
constexpr double kCalmReactions = 8;

/// The most lines that one piece can clear, if clearing them at once pays better; else 0.
int linesWorthBuildingFor(const blocks::Rules& rules, const std::vector<Drops>& pieces) {
    int lines = 0;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        for (const Drop drop : pieces[i].list) {
            const blocks::Shape& shape = pieces[i].shape(drop);
            const bool fitsWell = shape.width == 1 && rules.spec.pieces[i].weight > 0;
            lines = std::max(lines, fitsWell ? shape.height : 0);
        }
    }
    const blocks::ScoreRules& score = rules.settings().score;
    const int listed = std::min(lines, static_cast<int>(score.lines.size()));
    const bool pays = score.formula == blocks::ScoreFormula::Tgm ||
                      (listed > 0 && score.lines[listed - 1] > listed * score.lines[0]);
    return lines > 1 && pays && rules.settings().board.clearLines ? lines : 0;
}

}  // namespace

Judge::View::View(const blocks::Rules& rules, const Field& seen) : field(seen) {
    for (const blocks::Piece& piece : rules.pieces) {
        drops.emplace_back(rules, piece.body, field.width);
    }
}

Judge::Judge(const blocks::Rules& rules, const Profile& profile)
    : rules_(&rules),
      weights_(profile.weights),
      skill_(profile.skill),
      whole_(rules, Field::of(rules)),
      bigClearLines_(linesWorthBuildingFor(rules, whole_.drops)) {
    if (skill_.buildHeight > 0 && bigClearLines_ > 0) {
        Field field = whole_.field;
        --field.width;
        field.clearsLines = false;
        besideWell_.emplace(rules, field);
    }
}

void Judge::meet(const blocks::State& state) {
    oldShape_.reset();
    if (state.piece && (!rules_->has(state.piece->id) ||
                        rules_->piece(state.piece->id).body != state.piece->body)) {
        oldShape_.emplace(*rules_, state.piece->body, whole_.field.width);
    }
}

const Drops& Judge::activeDrops(const blocks::State& state) const {
    if (oldShape_ && oldShape_->body == state.piece->body) {
        return *oldShape_;
    }
    return whole_.drops[rules_->place(state.piece->id)];
}

std::optional<blocks::Pose> Judge::bestPose(const blocks::State& state) {
    const Drops& drops = activeDrops(state);
    if (drops.list.empty()) {
        return std::nullopt;
    }
    stack_.read(state.board);
    const BestDrop best = bestDrop(whole_.field, stack_, drops, weights_);
    return drops.pose(drops.list[best.place], best.bottomRow);
}

/// The sum of the ratings along the best line found for the coming pieces.
std::int64_t Judge::bestAhead(const View& view, const Stack& stack,
                              std::span<const PieceId> coming) {
    const Drops& drops = view.drops[rules_->place(coming.front())];
    if (drops.list.empty()) {
        return 0;
    }
    if (coming.size() == 1) {
        return bestDrop(view.field, stack, drops, weights_).rating;
    }
    rate(view.field, stack, drops, weights_, ratings_);
    std::array<Choice, kLaterBeam> beam;
    const std::span values = std::span(ratings_.values).first(drops.list.size());
    for (Choice& choice : beam) {
        const auto i = std::ranges::max_element(values) - values.begin();
        choice = {drops.list[i], ratings_.bottomRows[i], values[i]};
        values[i] = kPassedOver;
    }
    std::int64_t best = std::numeric_limits<std::int64_t>::min();
    for (const Choice& choice : beam) {
        Stack after = stack;
        after.place(view.field, drops.shape(choice.drop), {choice.drop.column, choice.bottomRow});
        best = std::max(best, choice.rating + bestAhead(view, after, coming.subspan(1)));
    }
    return best;
}

/// Appends to `choices_`, best first.
void Judge::listChoices(const View& view, const Stack& stack, const Drops& drops,
                        std::span<const PieceId> coming) {
    if (drops.list.empty()) {
        return;
    }
    rate(view.field, stack, drops, weights_, ratings_);
    const std::size_t earlier = choices_.size();
    for (std::size_t i = 0; i < drops.list.size(); ++i) {
        choices_.push_back({drops.list[i], ratings_.bottomRows[i], ratings_.values[i]});
    }
    // A total order, so that every standard library sorts alike.
    const auto isBetter = [](const Choice& a, const Choice& b) {
        return std::tie(b.rating, a.drop.orientation, a.drop.column) <
               std::tie(a.rating, b.drop.orientation, b.drop.column);
    };
    const std::span listed = std::span(choices_).subspan(earlier);
    std::ranges::sort(listed, isBetter);
    if (coming.empty()) {
        return;
    }
    const std::span beam = listed.first(std::min(kFirstBeam, listed.size()));
    for (Choice& choice : beam) {
        Stack after = stack;
        after.place(view.field, drops.shape(choice.drop), {choice.drop.column, choice.bottomRow});
        // Losing now is worse than any trouble later.
        choice.rating *=
            choice.rating <= kLosing ? std::max(skill_.lookAhead, kMaxLookAhead) + 1 : 1;
        choice.rating += bestAhead(view, after, coming);
    }
    std::ranges::sort(beam, isBetter);
}

bool Judge::isBuilding(const blocks::State& state) const {
    const Field& field = whole_.field;
    if (!besideWell_ || &activeDrops(state) != &whole_.drops[rules_->place(state.piece->id)] ||
        stack_.height * 100 >= skill_.buildHeight * field.safeRows) {
        return false;
    }
    const double secondsToFall = field.safeRows / rules_->rateAt(state.level).rowsAFrame() /
                                 rules_->settings().timing.frameRate;
    bool clean = true;
    for (int y = 0; y < stack_.height; ++y) {
        const bool blocksWell = stack_.rows[y] > besideWell_->field.fullRow();
        clean = clean && !blocksWell && (stack_.rows[y + 1] & ~stack_.rows[y]) == 0;
    }
    return clean && secondsToFall * 1000 > kCalmReactions * skill_.reactionMs;
}

/// The drop into the open right column, if it clears all the lines that it can.
std::optional<Choice> Judge::bigClear(const Drops& drops) const {
    const auto intoWell = std::ranges::find(drops.list, whole_.field.width - 1, &Drop::column);
    if (intoWell == drops.list.end()) {
        return std::nullopt;
    }
    Stack after = stack_;
    const blocks::RowSet cleared =
        after.place(whole_.field, drops.shape(*intoWell), {intoWell->column, 0});
    return std::popcount(cleared) >= bigClearLines_ ? std::optional(Choice{*intoWell})
                                                    : std::nullopt;
}

std::span<const Choice> Judge::rank(const blocks::State& state) {
    const std::span shown = previews(*rules_, state);
    const std::span coming = shown.first(std::min<std::size_t>(shown.size(), skill_.lookAhead));
    const Drops& drops = activeDrops(state);
    stack_.read(state.board);
    choices_.clear();
    if (rules_->has(state.piece->id) && isBuilding(state)) {
        if (const std::optional<Choice> clear = bigClear(drops)) {
            choices_.push_back(*clear);
        }
        listChoices(*besideWell_, stack_, besideWell_->drops[rules_->place(state.piece->id)],
                    coming);
    }
    if (choices_.empty()) {
        listChoices(whole_, stack_, drops, coming);
    }
    return choices_;
}

bool Judge::prefersHold(const blocks::State& state) {
    const std::span shown = previews(*rules_, state);
    const PieceId other = state.held == PieceId::None && !shown.empty() ? shown[0] : state.held;
    if (!rules_->settings().deal.hold || state.holdUsed || skill_.lookAhead == 0 ||
        !rules_->has(other) || !rules_->has(state.piece->id)) {
        return false;
    }
    stack_.read(state.board);
    const bool building = isBuilding(state);
    if (building && bigClear(activeDrops(state))) {
        return false;
    }
    if (building && bigClear(whole_.drops[rules_->place(other)])) {
        return true;
    }
    const View& view = building ? *besideWell_ : whole_;
    const int margin = -kHoldMarginInTransitions * weights_.rowTransitions;
    return bestAhead(view, stack_, {&other, 1}) >
           bestAhead(view, stack_, {&state.piece->id, 1}) + margin;
}

}  // namespace minolab::bots
