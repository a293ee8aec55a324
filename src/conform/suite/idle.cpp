// Each argument here rests on how src/blocks/phases plays a frame. A test plays random cases under
// every change that is called idle.
#include "conform/suite/idle.hpp"

#include "base/text.hpp"
#include "blocks/sections/sections.hpp"
#include "conform/changes.hpp"
#include "conform/suite/traits.hpp"

namespace minolab::conform {
namespace {

using namespace blocks;

/// One of the two rule sets.
struct Side {
    const Rules& rules;
    const Settings& s;
    const Rules& other;
    std::size_t place;  ///< Of the piece that differs, if one does.

    const Piece& piece() const { return rules.pieces[place]; }
};

/// If it holds of both sides, any one of its keys may differ between them to no effect.
struct Argument {
    std::string_view keys;
    std::string_view reason;
    bool (*holds)(const Side&);
};

template <class Test>
bool forEveryRotation(const Side& it, Test test) {
    return std::ranges::all_of(kOrientations, [&](Orientation from) {
        return std::ranges::all_of(kTurns, [&](Turn turn) {
            const Body& body = it.piece().body;
            const Kicks& kicks = it.rules.kicks(it.piece().id, from, turn);
            return !it.rules.allows(turn) ||
                   (!kicks.empty() && kicks.front() == Kick{} &&
                    test(body.shape(from), body.shape(turned(from, turn))));
        });
    });
}

bool centreIsNeverBlocked(const Side& it) {
    return it.s.turn.kicksOff != KicksOff::OffCentre &&
           forEveryRotation(it, [&](const Shape& from, const Shape& to) {
               const auto isClear = [&](Point cell) {
                   return cell.x != from.left + 1 || from.covers(cell);
               };
               return from.width != 3 ||
                      (neverOverlaps(it.rules) && std::ranges::all_of(to.cells(), isClear));
           });
}

bool chargesAlikeInEachPart(const Side& it) {
    const RepeatRules& repeat = it.s.repeat;
    const auto isAlike = [&](ChargeInPart part) {
        return part == ChargeInPart::AsInDelay ||
               (part == ChargeInPart::Charges && repeat.inDelay == ChargeInDelay::Charges);
    };
    return isAlike(repeat.inClear) && isAlike(repeat.inFlash) && repeat.pauseBeforeSpawn == 0 &&
           !it.s.timing.entryCancel && !it.s.timing.clearCancel;
}

bool entryDelayDecidesCharge(const Side& it) {
    const RepeatRules& repeat = it.s.repeat;
    const int uncharged = it.s.timing.lockFlash + repeat.pauseBeforeSpawn + 1;
    return repeat.inDelay == ChargeInDelay::Charges && repeat.both != BothDirections::Right &&
           !repeat.releaseKeepsCharge && !it.s.timing.entryCancel && !it.s.timing.clearCancel &&
           atEveryLevel(it.rules, [&](const Settings& now, DropRate) {
               return now.timing.entryDelay - uncharged > now.repeat.delay;
           });
}

bool chargeStandsStill(const Side& it) {
    const RepeatRules& repeat = it.s.repeat;
    return repeat.both == BothDirections::Right && repeat.firstShift == FirstShift::OnPress &&
           (repeat.inDelay == ChargeInDelay::Frozen || repeat.inDelay == ChargeInDelay::Paused) &&
           repeat.inClear != ChargeInPart::Charges && repeat.inFlash != ChargeInPart::Charges;
}

bool locksWithTimerAtZero(const Side& it) {
    const DropRules& drop = it.s.drop;
    return it.s.lock.when == LockWhen::TimerFires && !it.s.deal.hold &&
           drop.hard != HardDrop::Lock && it.s.gravity.remainder == TimerRemainder::Restart &&
           (drop.softLocks == SoftDropLock::Never ||
            (drop.soft == SoftDrop::Stepped && drop.softTimer != SoftDropTimer::Keep));
}

bool timerHasNoRemainder(const Side& it) {
    const DropRate rate = it.rules.rates.front();
    const GravityRules& gravity = it.s.gravity;
    return it.rules.rates.size() == 1 && rate.step > 0 && rate.threshold % rate.step == 0 &&
           gravity.fires == TimerFires::Reaches && gravity.firstPieceDelay == 0 &&
           !gravity.primedOnGround && it.s.drop.soft == SoftDrop::Stepped;
}

bool speedsDifferOnlyInLanding(const Side& it) {
    // What is left in the timer must not reach a slower level.
    bool holds = alwaysLandsAtOnce(it.rules) || (it.s.gravity.restartOnSpawn && !it.rules.script);
    for (int level = 0; level <= kMaxLevel && holds; ++level) {
        const DropRate rate = it.rules.rateAt(level);
        holds = rate == it.other.rateAt(level) ||
                landsAtOnce(it.rules, it.rules.settingsAt(level), rate);
    }
    return holds;
}

bool backToBackRoundsAway(const Side& it) {
    const ScoreRules& score = it.s.score;
    return !hasSpins(it.rules) && mostLines(it.rules) <= std::ssize(score.lines) &&
           std::ranges::all_of(score.lines, [&](Score points) {
               return points * score.backToBack / 100 == points;
           });
}

/// The game is won with the last marked row, which has room for only one cell of a piece.
bool differsOnlyInPerfectSingle(const Side& it) {
    List paid = it.s.score.perfectClear;
    const List& others = it.other.settings().score.perfectClear;
    paid.front() = others.front();
    return paid.size() > 2 && paid == others && garbageOnlyRefills(it.rules) &&
           it.s.garbage.marked && it.s.goal == GoalRules{.markedCells = true} &&
           std::ranges::all_of(it.rules.pieces, [](const Piece& piece) {
               return std::ranges::all_of(
                   piece.body.shapes, [](const Shape& shape) { return shape.cells().size() > 1; });
           });
}

/// Without the repeats at its end, which leave the history before what they repeat.
std::string_view historyOf(const Rules& rules) {
    std::string_view history = rules.settings().deal.historyStart;
    while (!history.empty() && history.find(history.back()) + 1 < history.size()) {
        history.remove_suffix(1);
    }
    return history;
}

std::vector<PieceId> firstPiecesOf(const Rules& rules) {
    std::vector<PieceId> deck = rules.evenDeck;
    std::erase_if(deck, [&](PieceId id) {
        return rules.settings().deal.neverFirst.find(symbolOf(id)) != std::string::npos;
    });
    return deck;
}

const Argument kArguments[] = {
    // The board
    {"board.ceiling board.hidden_rows", "no piece can reach past the top of the board",
     [](const Side& it) {
         const int top = heightsReached(it.rules).top + (hasSpins(it.rules) ? 1 : 0);
         return top < it.rules.spec.boardSize().height && !scriptMentions(it.rules, "set");
     }},
    {"game_over.lock_out", "no piece can lock so high",
     [](const Side& it) {
         const Heights most = heightsReached(it.rules);
         const LockOut rule = it.s.gameOver.lockOut;
         return rule == LockOut::Never ||
                (rule == LockOut::Whole ? most.bottom : most.top) < it.s.board.height;
     }},
    {"game_over.blocked_spawn spawn.lift", "pieces spawn above the board",
     [](const Side& it) { return spawnsAboveBoard(it.rules); }},
    {"game_over.overlapping_lock", "no piece in play can overlap the stack",
     [](const Side& it) { return neverOverlaps(it.rules); }},
    {"game_over.pushed_out", "garbage only replaces cleared rows",
     [](const Side& it) { return garbageOnlyRefills(it.rules); }},
    {"garbage.marked", "no goal is about marks",
     [](const Side& it) { return !it.s.goal.markedCells; }},
    {"spawn.across", "every piece spawns in the same place",
     [](const Side& it) {
         return it.s.spawn.across != SpawnAcross::LastLock &&
                std::ranges::equal(it.rules.pieces, it.other.pieces, {}, &Piece::spawn,
                                   &Piece::spawn);
     }},

    // Falling
    {"gravity.curve gravity.interval_ms gravity.factor gravity.frames_table gravity.speed_table "
     "timing.frame_rate",
     "everything takes as many frames",
     [](const Side& it) {
         return it.rules.rates == it.other.rates && it.rules.limitFrames == it.other.limitFrames &&
                it.rules.surviveFrames == it.other.surviveFrames &&
                !scriptMentions(it.rules, "frame_rate");
     }},
    {"gravity.speed_table", "both speeds land a piece in one frame", speedsDifferOnlyInLanding},
    {"gravity.fires gravity.restart_on_spawn gravity.primed_on_ground drop.soft_speed "
     "drop.soft_factor score.soft_drop",
     "gravity lands a piece in one frame",
     [](const Side& it) { return alwaysLandsAtOnce(it.rules); }},
    {"drop.soft drop.hard drop.hard_on", "gravity lands a piece in one frame",
     [](const Side& it) {
         return alwaysLandsAtOnce(it.rules) && it.s.drop.soft != SoftDrop::Off &&
                it.s.drop.hard != HardDrop::Lock && it.s.score.hardDrop == 0;
     }},
    {"gravity.fires gravity.remainder gravity.restart_on_spawn drop.soft_timer",
     "there is no gravity",
     [](const Side& it) {
         return it.s.drop.soft != SoftDrop::Speed &&
                std::ranges::all_of(it.rules.rates, [](DropRate rate) { return rate.step == 0; });
     }},
    {"gravity.remainder", "a row takes a whole number of frames", timerHasNoRemainder},
    {"gravity.restart_on_spawn", "every lock leaves the drop timer at zero", locksWithTimerAtZero},
    {"gravity.first_piece_delay", "the first row takes longer than that",
     [](const Side& it) {
         return std::ranges::all_of(it.rules.rates, [&](DropRate rate) {
             return (it.s.gravity.firstPieceDelay + 1) * rate.step < rate.threshold;
         });
     }},
    {"drop.hard_on", "every press locks a piece at once",
     [](const Side& it) {
         const DropRules& drop = it.s.drop;
         return drop.hard == HardDrop::Lock && drop.hardOn != HardDropOn::Held &&
                !drop.sidewaysStops && !waitsForPieces(it.rules) && !it.s.spawn.idleFrame &&
                !it.s.repeat.slideFalls;
     }},
    {"drop.soft_one_lock", "each piece needs a new press anyway",
     [](const Side& it) { return it.s.drop.softNewPress; }},
    {"drop.sideways_stops", "a shift stops the only drop anyway",
     [](const Side& it) { return it.s.drop.hard == HardDrop::Off && it.s.drop.softAlone; }},

    // Delays
    {"timing.clear_delay_align timing.lock_flash timing.clear_cancel repeat.in_delay "
     "repeat.in_clear repeat.in_flash",
     "there is no delay between pieces", [](const Side& it) { return !waitsForPieces(it.rules); }},
    {"timing.entry_cancel repeat.pause_before_spawn", "there is no entry delay",
     [](const Side& it) { return !hasEntryDelay(it.rules); }},
    {"timing.row_delay_first", "no row adds to the entry delay",
     [](const Side& it) {
         return std::ranges::none_of(it.s.timing.entryDelayByRow, &Step::value);
     }},
    {"timing.lock_flash repeat.in_clear repeat.in_flash", "DAS acts alike in each part of a delay",
     chargesAlikeInEachPart},
    {"timing.lock_flash repeat.in_clear repeat.in_flash",
     "the rest of the entry delay fills or empties the DAS charge", entryDelayDecidesCharge},
    {"repeat.in_delay repeat.in_clear repeat.in_flash repeat.pause_before_spawn",
     "the DAS charge stands still either way", chargeStandsStill},
    {"repeat.release_keeps_charge", "the next press empties the DAS charge anyway",
     [](const Side& it) {
         const RepeatRules& repeat = it.s.repeat;
         return !repeat.swapKeepsCharge && repeat.inDelay == ChargeInDelay::Charges &&
                (!repeat.pauseAtSpawn || it.s.spawn.idleFrame);
     }},

    // Rotation
    {"timing.order turn.at_spawn", "nothing rotates",
     [](const Side& it) { return !rotates(it.rules); }},
    {"turn.spins", "no piece can spin", [](const Side& it) { return !hasSpins(it.rules); }},
    {"turn.floor_kicks", "no kick goes upward",
     [](const Side& it) { return !kicksUpward(it.rules); }},
    {"turn.kicks_off", "no piece kicks",
     [](const Side& it) { return kickRowsOf(it.rules.spec).empty(); }},
    {"turn.kicks_off", "no piece has the centre-column rule",
     [](const Side& it) {
         return it.s.turn.kicksOff != KicksOff::Walls &&
                std::ranges::none_of(it.rules.spec.pieces, &PieceSpec::centreColumnRule);
     }},
    {"pieces.kicks", "the piece always rotates in place",
     [](const Side& it) {
         return neverOverlaps(it.rules) && forEveryRotation(it, std::equal_to());
     }},
    {"pieces.centre_column", "no rotation of the piece is blocked in a centre column",
     centreIsNeverBlocked},
    {"pieces.turning", "the piece has the same cells",
     [](const Side& it) {
         const Piece& other = it.other.pieces[it.place];
         return it.piece().spawn == other.spawn &&
                (rotates(it.rules) ? it.piece().body == other.body
                                   : it.piece().body.shapes[0] == other.body.shapes[0]);
     }},

    // Dealing
    {"deal.method deal.never_first pieces.weight", "there is only one piece",
     [](const Side& it) { return it.rules.pieces.size() == 1; }},
    {"deal.method", "the pieces weigh the same",
     [](const Side& it) {
         return (it.s.deal.method == DealMethod::Uniform ||
                 it.s.deal.method == DealMethod::Weighted) &&
                it.rules.evenDeck == it.rules.weightedDeck;
     }},
    {"pieces.weight", "this randomizer only asks whether a weight is zero",
     [](const Side& it) {
         return (it.s.deal.method == DealMethod::Uniform ||
                 it.s.deal.method == DealMethod::ShiftRegister) &&
                it.rules.evenDeck == it.other.evenDeck;
     }},
    {"deal.history_start", "the history holds the same pieces at every draw",
     [](const Side& it) { return historyOf(it.rules) == historyOf(it.other); }},
    {"deal.never_first", "the same pieces can come first",
     [](const Side& it) { return firstPiecesOf(it.rules) == firstPiecesOf(it.other); }},

    // Scoring
    {"score.formula score.lines score.multiplier score.perfect_clear score.combo "
     "timing.clear_delay",
     "nothing clears or spins",
     [](const Side& it) { return !it.s.board.clearLines && !hasSpins(it.rules); }},
    {"level.advance", "nothing clears",
     [](const Side& it) {
         return !it.s.board.clearLines && !it.s.level.maxEndsGame &&
                (it.s.level.advance == LevelAdvance::Never ||
                 it.s.level.advance == LevelAdvance::Lines);
     }},
    {"score.cap", "nothing scores", [](const Side& it) { return !paysPoints(it.rules); }},
    {"score.hard_drop", "there is no hard drop",
     [](const Side& it) { return it.s.drop.hard == HardDrop::Off; }},
    {"score.level_used", "the level never rises",
     [](const Side& it) { return it.s.level.advance == LevelAdvance::Never; }},
    {"score.mini_spin attack.mini_spin", "no spin is a mini",
     [](const Side& it) { return it.s.turn.spins != SpinRule::Corners; }},
    {"score.difficult_lines", "no piece clears so many lines",
     [](const Side& it) { return it.s.score.difficultLines > mostLines(it.rules); }},
    {"score.back_to_back", "no clear is difficult",
     [](const Side& it) { return !hasDifficultClears(it.rules); }},
    {"score.back_to_back", "the bonus rounds down to nothing", backToBackRoundsAway},
    {"score.perfect_clear", "the last row of garbage has no room for a whole piece",
     differsOnlyInPerfectSingle},
    {"goal.lines goal.score goal.perfect_clear goal.spin goal.combo goal.back_to_back goal.attack",
     "that goal cannot be met", [](const Side& it) { return !goalsCanBeMet(it.rules); }},
};

struct ChangedRule {
    std::string key;  ///< A piece's has no symbol, and is empty if no argument is about it.
    std::size_t place = 0;
};

std::vector<ChangedRule> rulesChanged(const Spec& spec, const Spec& changed) {
    std::vector<ChangedRule> found;
    for (const Rule<Settings>& rule : ruleTable(spec.settings)) {
        if (rule.get(spec.settings) != rule.get(changed.settings)) {
            found.push_back({rule.key()});
        }
    }
    for (std::size_t place = 0; place < spec.pieces.size(); ++place) {
        PieceSpec piece = spec.pieces[place];
        const auto adopt = [&](const char* key, auto member) {
            if (piece.*member != changed.pieces[place].*member) {
                piece.*member = changed.pieces[place].*member;
                found.push_back({key, place});
            }
        };
        adopt("pieces.weight", &PieceSpec::weight);
        adopt("pieces.kicks", &PieceSpec::kicks);
        adopt("pieces.turning", &PieceSpec::turning);
        adopt("pieces.centre_column", &PieceSpec::centreColumnRule);
        if (piece != changed.pieces[place]) {
            found.emplace_back();
        }
    }
    return found;
}

}  // namespace

std::string_view whyIdle(const Rules& rules, const Rules& changed) {
    if (rules.spec.kickTables != changed.spec.kickTables ||
        rules.pieces.size() != changed.pieces.size() || scriptSteers(rules)) {
        return "";
    }
    const std::vector<ChangedRule> found = rulesChanged(rules.spec, changed.spec);
    // A game may start with cells in a row that the changed rules lack.
    if (found.size() != 1 || changed.spec.boardSize().height < rules.spec.boardSize().height) {
        return "";
    }
    const auto& [key, place] = found.front();
    for (const Argument& argument : kArguments) {
        if (std::ranges::count(split(argument.keys, ' '), key) > 0 &&
            argument.holds({rules, rules.settings(), changed, place}) &&
            argument.holds({changed, changed.settings(), rules, place})) {
            return argument.reason;
        }
    }
    return "";
}

}  // namespace minolab::conform
