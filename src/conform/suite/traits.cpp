#include "conform/suite/traits.hpp"

#include <span>

#include "blocks/script/script.hpp"
#include "blocks/sections/sections.hpp"
#include "conform/changes.hpp"

namespace minolab::conform {

using blocks::Rules;
using blocks::Settings;

bool scriptMentions(const Rules& rules, std::string_view text) {
    return rules.settings().script.lua.find(text) != std::string::npos;
}

bool scriptSteers(const Rules& rules) {
    using enum blocks::Event;
    EventMask outcomes = 0;
    for (const blocks::Event event :
         {Spawn, Lock, Clear, Spin, Combo, BackToBack, PerfectClear, LevelUp, GameOver}) {
        outcomes |= maskOf(event);
    }
    return rules.script &&
           ((rules.script->eventsHeard & ~outcomes) != 0 ||
            std::ranges::any_of(std::array{"_delay", "das", "arr", "gravity", "garbage"},
                                [&](const char* name) { return scriptMentions(rules, name); }));
}

bool rotates(const Rules& rules) {
    return std::ranges::any_of(blocks::kTurns,
                               [&](blocks::Turn turn) { return rules.allows(turn); });
}

bool hasSpins(const Rules& rules) {
    return rules.settings().turn.spins != blocks::SpinRule::Off && rotates(rules) &&
           std::ranges::any_of(rules.spec.pieces, &blocks::PieceSpec::spins);
}

bool kicksUpward(const Rules& rules) {
    return std::ranges::any_of(kickRowsOf(rules.spec), [&](KickRow row) {
        return std::ranges::any_of(rules.spec.kickTables[row.table].turns.of(row.from, row.turn),
                                   [](blocks::Kick kick) { return kick.offset.y > 0; });
    });
}

Heights heightsReached(const Rules& rules) {
    if (kicksUpward(rules) || hasGarbage(rules.settings())) {
        return {2 * blocks::kMaxBoardHeight, 2 * blocks::kMaxBoardHeight};
    }
    Heights most;
    for (const blocks::Piece& piece : rules.pieces) {
        const int y = piece.spawn.y + rules.settings().spawn.lift;
        for (const blocks::Shape& shape :
             std::span(piece.body.shapes).first(rotates(rules) ? 4 : 1)) {
            most = {std::max(most.bottom, y + shape.bottom), std::max(most.top, y + shape.top())};
        }
    }
    return most;
}

bool spawnsAboveBoard(const Rules& rules) {
    return rules.settings().board.ceiling == blocks::Ceiling::Open &&
           std::ranges::all_of(rules.pieces, [&](const blocks::Piece& piece) {
               return piece.spawn.y + piece.body.shapes[0].bottom >= rules.spec.boardSize().height;
           });
}

bool neverOverlaps(const Rules& rules) {
    const Settings& s = rules.settings();
    return ((s.gameOver.enabled && s.gameOver.blockedSpawn) || spawnsAboveBoard(rules)) &&
           !(s.board.ceiling == blocks::Ceiling::Solid && hasTimedGarbage(s)) &&
           !scriptMentions(rules, "remove_row");
}

bool garbageOnlyRefills(const Rules& rules) {
    const Settings& s = rules.settings();
    return s.garbage.refillHeight > 0 && !s.byLevel.contains("garbage.refill_height") &&
           !hasTimedGarbage(s) && s.board.clearGravity == blocks::ClearGravity::Naive &&
           !rules.script;
}

bool hasEntryDelay(const Rules& rules) {
    const Settings& s = rules.settings();
    return isEverAboveZero(s, "timing.entry_delay", s.timing.entryDelay) ||
           std::ranges::any_of(s.timing.entryDelayByRow, [](Step step) { return step.value > 0; });
}

bool waitsForPieces(const Rules& rules) {
    const Settings& s = rules.settings();
    return hasEntryDelay(rules) || isEverAboveZero(s, "timing.clear_delay", s.timing.clearDelay);
}

bool landsAtOnce(const Rules& rules, const Settings& now, blocks::DropRate rate) {
    return now.gravity.remainder == blocks::TimerRemainder::Carry &&
           now.gravity.firstPieceDelay == 0 && now.lock.when == blocks::LockWhen::AfterDelay &&
           now.lock.count == blocks::ResetCount::SinceLanding &&
           now.drop.soft != blocks::SoftDrop::Stepped && !now.drop.softAdds &&
           softDropRate(now, rate) == rate &&
           (rate.step - 1) / rate.threshold >= heightsReached(rules).bottom;
}

bool alwaysLandsAtOnce(const Rules& rules) {
    return atEveryLevel(rules, std::bind_front(landsAtOnce, std::cref(rules)));
}

int mostLines(const Rules& rules) {
    int most = scriptMentions(rules, "set") ? blocks::kMaxBoardHeight : 0;
    for (const blocks::Piece& piece : rules.pieces) {
        most =
            std::max(most, std::ranges::max(piece.body.shapes, {}, &blocks::Shape::height).height);
    }
    return rules.settings().board.clearLines ? most : 0;
}

bool hasDifficultClears(const Rules& rules) {
    return mostLines(rules) >= (hasSpins(rules) ? 1 : rules.settings().score.difficultLines);
}

bool paysPoints(const Rules& rules) {
    const Settings& s = rules.settings();
    return s.board.clearLines || hasSpins(rules) || rules.script || s.score.softDrop > 0 ||
           (s.score.hardDrop > 0 && s.drop.hard != blocks::HardDrop::Off);
}

bool goalsCanBeMet(const Rules& rules) {
    const Settings& s = rules.settings();
    const blocks::GoalRules& goal = s.goal;
    return rules.goalPlan.hasGoals && (goal.attack == 0 || s.attack.enabled) &&
           (goal.spin == blocks::SpinGoal::None || hasSpins(rules)) &&
           (goal.backToBack == 0 || hasDifficultClears(rules)) &&
           (goal.score == 0 || paysPoints(rules)) &&
           (s.board.clearLines || (goal.lines == 0 && goal.combo == 0 && !goal.perfectClear));
}

}  // namespace minolab::conform
