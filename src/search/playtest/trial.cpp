#include "search/playtest/trial.hpp"

#include <bit>

#include "base/text.hpp"

namespace minolab::playtest {
namespace {

/// Fingerprints are part of the file format. These keys always count; any other counts only when it
/// is off its default, so that a new rule leaves saved parts mergeable.
constexpr std::string_view kFirstKeys =
    " gravity.curve gravity.interval_ms gravity.factor gravity.frames_table gravity.speed_table"
    " gravity.fires gravity.remainder gravity.restart_on_spawn gravity.first_piece_delay"
    " board.width board.height board.hidden_rows board.ceiling board.clear_lines board.ghost"
    " board.ghost_below_level drop.soft drop.soft_first_step drop.soft_delay drop.soft_interval"
    " drop.soft_timer drop.soft_factor drop.soft_speed drop.soft_locks drop.soft_new_press"
    " drop.soft_alone drop.hard lock.when lock.delay lock.reset lock.reset_limit"
    " timing.frame_rate timing.order timing.entry_delay timing.entry_delay_by_row"
    " timing.clear_delay timing.clear_delay_align repeat.delay repeat.interval repeat.both"
    " repeat.in_delay repeat.wall_charge turn.clockwise turn.anticlockwise turn.half"
    " turn.at_spawn turn.spins spawn.across spawn.column spawn.row spawn.drop_one_row"
    " deal.method deal.bag_copies deal.history_size deal.history_rolls deal.history_start"
    " deal.sequence deal.never_first deal.previews deal.hold deal.hold_at_spawn score.formula"
    " score.lines score.multiplier score.level_used score.spin score.mini_spin"
    " score.perfect_clear score.back_to_back score.difficult_lines score.combo score.soft_drop"
    " score.soft_drop_paid score.hard_drop score.cap level.advance level.start level.every"
    " level.first_up level.max level.max_ends_game garbage.interval garbage.rows"
    " garbage.gap_change game_over.enabled game_over.blocked_spawn game_over.lock_out"
    " game_over.top_row game_over.cannot_fall game_over.overlapping_lock game_over.pushed_out"
    " goal.lines goal.score goal.perfect_clear goal.marked_cells goal.spin goal.spin_lines"
    " goal.survive_seconds limit.pieces limit.seconds limit.queue_only player.reaction_ms"
    " player.taps_per_second player.error_rate player.look_ahead player.build_height ";

template <class Settings>
void hashTable(Hasher& hasher, const RuleTable<Settings>& table, const Settings& settings,
               std::string_view leftOut) {
    const Settings defaults;
    for (const Rule<Settings>& rule : table) {
        if (isLeftOut(rule, leftOut)) {
            continue;
        }
        if (kFirstKeys.find(" " + rule.key() + " ") == std::string_view::npos) {
            if (rule.get(settings) == rule.get(defaults)) {
                continue;
            }
            hasher.addText(rule.key());
        }
        hasher.addText(toText(rule.get(settings)));
        hasher.add(0);
    }
}

/// The traits that came after format 1 count only when they are off their defaults.
void hashPlayer(Hasher& hasher, const bots::Profile& player, std::string_view leftOut) {
    for (const Rule<bots::Profile>& trait : bots::skillTable()) {
        const bool isLater = trait.name == "aim" || trait.name == "effort";
        if (!isLeftOut(trait, leftOut) && (!isLater || trait.get(player) != trait.get({}))) {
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

bool isLeftOut(const RuleInfo& rule, std::string_view leftOut) {
    return !leftOut.empty() && std::ranges::count(splitWords(leftOut), rule.key()) > 0;
}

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
    hashTable(hasher, blocks::ruleTable(trial.rules->settings()), trial.rules->settings(), leftOut);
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
