#include "search/bots/planning/weights.hpp"

#include "blocks/tick.hpp"
#include "search/bots/planning/payoffs.hpp"
#include "search/bots/player_file.hpp"

namespace minolab::bots {
namespace {

/// With this many pieces known besides the active one, the held piece among them, plans hold.
constexpr int kFarSight = 3;

/// Pieces of more cells than this seldom lie flush, and call for a humbler game.
constexpr int kHandyCells = 4;

bool paysForBuilding(const Payoffs& payoffs) {
    return payoffs.wellGain > 0 ||
           std::ranges::any_of(payoffs.pieces,
                               [](const PiecePayoffs& piece) { return piece.spinSurplus > 0; });
}

const Profile& shippedPlayerFor(const blocks::Rules& rules, const Skill& skill) {
    static const Profile forFarSight = readPlayerFile(
#include "players/far-sighted.json.inc"
        , "far-sighted.json");
    static const Profile forNearSight = readPlayerFile(
#include "players/near-sighted.json.inc"
        , "near-sighted.json");
    static const Profile forLargePieces = readPlayerFile(
#include "players/large-pieces.json.inc"
        , "large-pieces.json");
    static const Profile forCombos = readPlayerFile(
#include "players/combos.json.inc"
        , "combos.json");
    static const Profile forSurvival = readPlayerFile(
#include "players/survivor.json.inc"
        , "survivor.json");
    const auto isLarge = [&](blocks::PieceId piece) {
        return std::ssize(rules.piece(piece).body.shapes[0].cells()) > kHandyCells;
    };
    if (4 * std::ranges::count_if(rules.weightedDeck, isLarge) > std::ssize(rules.weightedDeck)) {
        return forLargePieces;
    }
    const blocks::State first = begin(rules, {}, Seed{});
    const Payoffs payoffs = surveyPayoffs(rules, first, Merit(rules, skill.aim, first));
    if (payoffs.combosLead) {
        return forCombos;
    }
    if (!paysForBuilding(payoffs)) {
        return forSurvival;
    }
    const blocks::DealRules& deal = rules.settingsAt(rules.settings().level.start).deal;
    const int known =
        std::min(deal.previews, skill.lookAhead) + (deal.hold && skill.lookAhead > 0 ? 1 : 0);
    return known >= kFarSight ? forFarSight : forNearSight;
}

}  // namespace

TermValues weightsFor(const blocks::Rules& rules, const Profile& profile) {
    const std::vector<int>& chosen = profile.trainedWeights.empty()
                                         ? shippedPlayerFor(rules, profile.skill).trainedWeights
                                         : profile.trainedWeights;
    TermValues weights;
    std::copy_n(chosen.begin(), std::min(chosen.size(), kTerms.size()), weights.values.begin());
    return weights;
}

}  // namespace minolab::bots
