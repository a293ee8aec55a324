#include "search/playtest/trial.hpp"

#include <bit>

namespace minolab::playtest {
namespace {

template <class Settings>
void hashTable(Hasher& hasher, const RuleTable<Settings>& table, const Settings& settings,
               std::string_view leftOut) {
    for (const Rule<Settings>& rule : table) {
        if (!leftOut.empty() && rule.key() == leftOut) {
            continue;
        }
        hasher.addText(toText(rule.get(settings)));
        hasher.add(0);
    }
}

/// The traits that came after format 1 count only when they are off their defaults.
void hashPlayer(Hasher& hasher, const bots::Profile& player, std::string_view leftOut) {
    for (const Rule<bots::Profile>& trait : bots::skillTable()) {
        const bool isLater = trait.name == "aim" || trait.name == "effort";
        if (trait.key() != leftOut && (!isLater || trait.get(player) != trait.get({}))) {
            hasher.addText(toText(trait.get(player)));
            hasher.add(0);
        }
    }
    for (const int weight : player.trainedWeights) {
        hasher.add(weight);
    }
    if (!player.command.empty()) {
        hasher.addText(player.command);
    }
}

void hashPiece(Hasher& hasher, const blocks::Rules& rules, const blocks::Piece& piece) {
    const blocks::PieceSpec& spec = rules.pieceSpec(piece.id);
    hasher.add(piece.id, spec.spawnOffset.x, spec.spawnOffset.y, piece.body.box.width,
               piece.body.pivot.halfColumns, piece.body.pivot.halfRows, spec.weight, spec.spins,
               spec.centreColumnRule);
    for (const blocks::Orientation from : blocks::kOrientations) {
        piece.body.shape(from).forEachCell({}, [&](Point cell) { hasher.add(cell.x, cell.y); });
        for (const blocks::Turn turn : blocks::kTurns) {
            for (const blocks::Kick& kick : rules.kicks(piece.id, from, turn)) {
                hasher.add(turn, kick.offset.x, kick.offset.y, kick.fullSpin);
            }
        }
    }
}

void hashStart(Hasher& hasher, const blocks::Start& start) {
    for (int y = 0; y < start.board.stackHeight(); ++y) {
        for (int x = 0; x < start.board.width(); ++x) {
            hasher.add(start.board.at({x, y}).code());
        }
    }
    hasher.addText(start.queue);
    hasher.add(start.held);
}

}  // namespace

blocks::PieceId droughtPieceOf(const Trial& trial) {
    const blocks::Rules& rules = *trial.rules;
    if (rules.has(trial.droughtPiece)) {
        return trial.droughtPiece;
    }
    const auto lengthOf = [&](const blocks::Piece& piece) {
        const blocks::Shape& shape = piece.body.shape(blocks::Orientation::Spawn);
        return rules.pieceSpec(piece.id).weight > 0 ? std::max(shape.width, shape.height) : 0;
    };
    return std::ranges::max_element(rules.pieces, {}, lengthOf)->id;
}

Hash fingerprint(const Trial& trial, std::string_view leftOut) {
    Hasher hasher;
    hashTable(hasher, blocks::ruleTable(), trial.rules->settings(), leftOut);
    for (const blocks::Piece& piece : trial.rules->pieces) {
        hashPiece(hasher, *trial.rules, piece);
    }
    hashStart(hasher, trial.start);
    hashPlayer(hasher, trial.player, leftOut);
    hasher.addText(trial.player.name);
    hasher.add(std::bit_cast<std::uint64_t>(trial.cap.seconds), trial.cap.pieces,
               droughtPieceOf(trial));
    hasher.add(trial.fixedDeal.has_value(), trial.dealSeed(0));
    return hasher.result();
}

}  // namespace minolab::playtest
