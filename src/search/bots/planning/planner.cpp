#include "search/bots/planning/planner.hpp"

#include "base/hash.hpp"
#include "blocks/mechanics.hpp"
#include "search/bots/planning/pace.hpp"

namespace minolab::bots {
namespace {

using blocks::Ending;
using blocks::PieceId;

constexpr Worth kWonWorth = -kLostWorth;
constexpr Worth kMarkedRowWorth = 2 * kLineWorth;
/// A piece sooner to win, or later to lose.
constexpr Worth kPieceWorth = 1000 * kLineWorth;
/// Payoffs are surveyed again this many pieces after the last time, or sooner at a new level.
constexpr int kPiecesBetweenSurveys = 64;
constexpr int kPiecesBetweenLevelSurveys = 4;
/// With more pieces known than this, a wider beam is worth more than guessing at the next.
constexpr int kMostPliesForForesight = 3;
constexpr int kLinesToPrepare = 8;
/// A player who errs builds less for points: by this much for each percent of errors.
constexpr double kModestyForErrors = 0.25;
constexpr int kLastWidth = 4;
constexpr int kWidestBeam = 4096;
/// Where the estimate is seen to miss something, this many times more moves are played to be sure.
constexpr int kCaution = 4;
constexpr Worth kRoundingSlack = 8;

int effortOf(const Skill& skill) {
    return skill.effort > 0 ? skill.effort : 50 * (skill.lookAhead + 1) * (skill.lookAhead + 1);
}

std::uint64_t hashOf(const Position& position, int shown) {
    std::uint64_t columns = 0;
    for (int x = 0; x < position.field.width(); ++x) {
        columns = std::rotl(columns, 29) * 0x9E3779B97F4A7C15ULL + position.field.column(x);
    }
    Hasher hasher;
    hasher.add(columns, indexOf(position.held) << 16U | (shown + 1) << 12U | position.combo << 1U |
                            (position.backToBack ? 1 : 0));
    return static_cast<std::uint64_t>(hasher.result());
}

/// Whether a lock may do more than the estimate knows of.
bool hasSurprises(const blocks::Rules& rules) {
    using blocks::Mechanic;
    return !specialMechanics(rules.settings(), {Mechanic::TimedGarbage, Mechanic::TimedRandomizer,
                                                Mechanic::ConditionalKicks, Mechanic::SpawnLift,
                                                Mechanic::RulesByLevel, Mechanic::Fading})
                .empty();
}

bool isLoss(Ending ending, Aim aim) {
    const bool ranOut = ending == Ending::OutOfPieces || ending == Ending::PieceLimit ||
                        ending == Ending::TimeLimit;
    return ending != Ending::Won && ending != Ending::LastLevel && (!ranOut || aim == Aim::Goal);
}

}  // namespace

Planner::Planner(const blocks::Rules& rules, const Skill& skill, const TermValues& weights)
    : rules_(&rules),
      skill_(skill),
      appraiser_(rules, weights),
      foresight_(rules),
      mayBeSurprised_(hasSurprises(rules)) {}

void Planner::prepare(const blocks::State& state) {
    const Merit merit(*rules_, skill_.aim, state);
    const int since = surveyed_ ? state.piecesLocked - surveyed_->piecesLocked : 0;
    if (!surveyed_ || merit != merit_ || since >= kPiecesBetweenSurveys ||
        (state.level != surveyed_->level && since >= kPiecesBetweenLevelSurveys)) {
        merit_ = merit;
        surveyed_ = {state.level, state.piecesLocked};
        appraiser_.setPayoffs(
            surveyPayoffs(*rules_, state, merit_, 1 + skill_.errorRate * kModestyForErrors));
    }
    // A stack takes a while to bring down, so it is judged by the speed that is about to come.
    beam_.nodes.resize(std::max<std::size_t>(beam_.nodes.size(), 1));
    Node& root = beam_.nodes.front();
    root.state = state;
    const std::optional<int> nextLevel = appraiser_.payoffs().linesAtNextLevel;
    if (nextLevel && state.level == surveyed_->level &&
        state.lines + kLinesToPrepare >= *nextLevel) {
        ++root.state.level;
    }
    appraiser_.setScene(state.board.stackHeight(), paceToCome(*rules_, root.state, skill_));
    root.state.level = state.level;

    root.position = Position::of(state);
    root.shown = std::min(static_cast<int>(previews(*rules_, state).size()), skill_.lookAhead);
    root.cost = 0;
    root.earned = 0;
    beam_.order = {0};
    rootMerit_ = merit_.of(state);
    rootMarkedRows_ = merit_.markedRows(state);
    rootWorth_ = appraiser_.worthOf(root.position);
    surprised_ = false;
    firstMoves_.clear();
    ranking_.clear();
}

void Planner::addCandidates(int parent, PieceId piece, blocks::Pose from, const search::Tempo& pace,
                            bool hold) {
    const Node& node = beam_.nodes[parent];
    Position position = node.position;
    position.held = hold ? node.state.piece->id : position.held;
    appraiser_.finder().find(position.field, piece, from, pace, landings_);
    appraiser_.rate(position, piece, landings_, totals_);
    for (std::size_t i = 0; i < landings_.size(); ++i) {
        candidates_.push_back({node.earned + totals_[i], parent, landings_[i], piece, hold});
    }
}

void Planner::expand(int parent, bool isRoot) {
    const Node& node = beam_.nodes[parent];
    const blocks::State& state = node.state;
    if (state.isOver() || !state.piece || !rules_->has(state.piece->id)) {
        candidates_.push_back({node.worth, parent});
        return;
    }
    const PieceId active = state.piece->id;
    const search::Tempo pace =
        isRoot ? paceNow(*rules_, state, skill_, 0) : paceToCome(*rules_, state, skill_);
    if (node.shown >= 0) {
        addCandidates(parent, active, state.piece->pose, pace, false);
    }
    const PieceId next = node.shown > 0 ? state.dealer.coming().front() : PieceId::None;
    const PieceId other = state.held != PieceId::None ? state.held : next;
    if (rules_->settings().deal.hold && skill_.lookAhead > 0 && !state.holdUsed &&
        rules_->has(other) && (other != active || node.shown < 0 || state.held == PieceId::None)) {
        addCandidates(parent, other, spawnPose(*rules_, state, other),
                      isRoot ? paceNow(*rules_, state, skill_, tapFrames(*rules_, skill_)) : pace,
                      true);
    }
}

Worth Planner::finalWorth(const Node& node, int ply) const {
    if (isLoss(node.state.ending, merit_.aim())) {
        return kLostWorth + ply * kPieceWorth + node.earned;
    }
    if (merit_.aim() != Aim::Score) {
        return kWonWorth - ply * kPieceWorth + node.earned;
    }
    // Only the points are left: the stack and the lines spent no longer matter.
    return node.earned + node.cost + std::min(rootWorth_, 0) - kLineWorth;
}

/// Returns false if the move leads where a better one has led, or the engine refuses it.
bool Planner::realise(const Candidate& candidate, int ply, Node& child) {
    const Node& parent = beam_.nodes[candidate.parent];
    if (candidate.piece == PieceId::None) {
        child = parent;
        return true;
    }
    const bool takesNext = candidate.hold && parent.state.held == PieceId::None;
    const int shown = std::max(parent.shown - (takesNext ? 2 : 1), -1);
    Position expected = parent.position;
    expected.held = candidate.hold ? parent.state.piece->id : expected.held;
    const Worth gain = appraiser_.play(expected, candidate.piece, candidate.landing);
    if (!seen_.insert(hashOf(expected, shown)).second) {
        return false;
    }
    const blocks::Placement placement{
        appraiser_.finder().arrivalOf(candidate.piece, candidate.landing), candidate.hold};
    child.state = parent.state;
    if (!place(*rules_, child.state, placement)) {
        return false;
    }
    child.position = Position::of(child.state);
    child.firstMove =
        ply == 0 ? static_cast<int>(&candidate - candidates_.data()) : parent.firstMove;
    child.shown = shown;
    child.cost = parent.cost +
                 appraiser_.costOf(candidate.piece, candidate.landing, child.state.events.lines);
    child.earned = appraiser_.payoffs().worthOf(merit_.of(child.state) - rootMerit_) - child.cost +
                   (rootMarkedRows_ - merit_.markedRows(child.state)) * kMarkedRowWorth;
    if (child.state.isOver()) {
        child.worth = finalWorth(child, ply);
        return true;
    }
    const bool asExpected = child.position == expected;
    child.worth = child.earned + (asExpected ? candidate.worth - parent.earned - gain
                                             : appraiser_.worthOf(child.position));
    surprised_ =
        surprised_ || !asExpected || std::abs(child.earned - parent.earned - gain) > kRoundingSlack;
    return true;
}

/// Plays the best candidates, and makes the best `width` of the results the beam.
void Planner::advance(int width, int ply) {
    // The worth and the place in one number: a total order, so that every library sorts alike.
    queue_.clear();
    for (const Candidate& candidate : candidates_) {
        const auto place = static_cast<std::int64_t>(queue_.size());
        queue_.push_back(-std::int64_t{candidate.worth} * (std::int64_t{1} << 32) + place);
    }
    const bool playsAll = ply == 0 && (mayBeSurprised_ || merit_.aim() == Aim::Goal);
    const std::size_t wanted = playsAll ? queue_.size() : width * (surprised_ ? kCaution : 1);
    seen_.clear();
    next_.order.clear();
    auto sorted = queue_.begin();
    for (auto at = queue_.begin(); at != queue_.end() && next_.order.size() < wanted; ++at) {
        if (at == sorted) {
            sorted += std::min<std::ptrdiff_t>(queue_.end() - at, 2 * std::ptrdiff_t(wanted));
            std::nth_element(at, sorted - 1, queue_.end());
            std::sort(at, sorted);
        }
        const std::size_t place = next_.order.size();
        next_.nodes.resize(std::max(next_.nodes.size(), place + 1));
        if (realise(candidates_[static_cast<std::uint32_t>(*at)], ply, next_.nodes[place])) {
            next_.order.push_back(static_cast<int>(place));
        }
    }
    std::swap(beam_, next_);
    std::ranges::sort(beam_.order, {},
                      [&](int place) { return std::pair(-beam_.nodes[place].worth, place); });
    promoteBeam();
    beam_.order.resize(std::min<std::size_t>(beam_.order.size(), width));
}

/// Ranks them by their estimates alone.
void Planner::listFirstMoves() {
    for (const Candidate& candidate : candidates_) {
        ranking_.push_back(static_cast<int>(firstMoves_.size()));
        firstMoves_.push_back(
            {{appraiser_.finder().arrivalOf(candidate.piece, candidate.landing), candidate.hold},
             candidate.landing.spin});
    }
    std::ranges::sort(ranking_, {},
                      [&](int move) { return std::pair(-candidates_[move].worth, move); });
}

/// A first move that a deeper search still favours goes before all that it has dropped.
void Planner::promote(std::span<const int> firstMoves) {
    std::erase_if(ranking_, [&](int move) { return std::ranges::count(firstMoves, move) > 0; });
    ranking_.insert(ranking_.begin(), firstMoves.begin(), firstMoves.end());
}

void Planner::promoteBeam() {
    std::vector<int> firstMoves;
    for (const int place : beam_.order) {
        if (std::ranges::count(firstMoves, beam_.nodes[place].firstMove) == 0) {
            firstMoves.push_back(beam_.nodes[place].firstMove);
        }
    }
    promote(firstMoves);
}

void Planner::lookBeyond(PieceId lastShown, int effort) {
    std::vector<Horizon> horizons;
    for (const int place : beam_.order) {
        const Node& node = beam_.nodes[place];
        horizons.push_back({node.firstMove, node.position, node.earned,
                            paceToCome(*rules_, node.state, skill_),
                            node.state.isOver() ? std::optional(node.worth) : std::nullopt});
    }
    promote(foresight_.rank(appraiser_, horizons, lastShown, effort));
}

std::vector<Intent> Planner::rank(const blocks::State& state) {
    if (state.isOver() || !state.piece || !rules_->has(state.piece->id)) {
        return {};
    }
    prepare(state);
    const int shown = beam_.nodes.front().shown;
    const int plies = shown + 1;
    const auto isDecided = [&] {
        return std::ranges::all_of(
            beam_.order, [&](int place) { return beam_.nodes[place].firstMove == ranking_[0]; });
    };
    int effort = effortOf(skill_);
    int branching = 1;
    int horizons = 0;
    for (int ply = 0; ply < plies && (ply == 0 || !isDecided()); ++ply) {
        candidates_.clear();
        for (const int parent : beam_.order) {
            expand(parent, ply == 0);
        }
        effort -= static_cast<int>(candidates_.size());
        if (ply == 0) {
            listFirstMoves();
            const auto held = std::ranges::count(candidates_, true, &Candidate::hold);
            branching = std::max(static_cast<int>(candidates_.size()), 1);
            const int ofOnePiece = held > 0 ? (branching + 1) / 2 : branching;
            horizons = plies <= kMostPliesForForesight
                           ? foresight_.horizonsFor(effort * 3 / 4, ofOnePiece)
                           : 0;
        }
        const int pliesLeft = plies - 1 - ply;
        const int forBeam = horizons > 0 ? effort / 4 : effort;
        advance(pliesLeft == 0 ? std::max(horizons, kLastWidth)
                               : std::clamp(forBeam / (pliesLeft * branching), 2, kWidestBeam),
                ply);
    }
    if (horizons > 0 && !isDecided()) {
        lookBeyond(shown > 0 ? state.dealer.coming()[shown - 1] : state.piece->id, effort);
    }
    std::vector<Intent> intents;
    for (const int move : ranking_) {
        intents.push_back(firstMoves_[move]);
    }
    return intents;
}

}  // namespace minolab::bots
