#include "conform/suite/coverage.hpp"

#include <fmt/format.h>

#include "blocks/goals.hpp"
#include "blocks/script/source_text.hpp"
#include "conform/suite/traits.hpp"

namespace minolab::conform {
namespace {

using blocks::Award;
using blocks::Ending;
using blocks::Event;

std::string kickSight(const blocks::Rules& rules, KickRow row, std::size_t test) {
    const std::size_t tests = rules.spec.kickTables[row.table].turns.of(row.from, row.turn).size();
    const std::string name = nameOf(rules.spec, row);
    return test < tests ? fmt::format("kick {} of {}", test + 1, name)
                        : fmt::format("{} fails", name);
}

std::string rotationSight(const blocks::Rules& rules, blocks::PieceId piece,
                          blocks::Orientation from, blocks::Turn turn) {
    return fmt::format("{} rotates {}→{}", rules.nameOf(piece), symbolOf(from),
                       symbolOf(turned(from, turn)));
}

std::string awardSight(Award award) {
    std::string name = fmt::format("award: {}", keyOf(award));
    std::ranges::replace(name, '_', ' ');
    return name;
}

std::string endingSight(Ending ending) {
    return fmt::format("ending: {}", describe(ending));
}

/// Whether an earlier test needs no cell but those of the piece itself and of this test, so that
/// it always fits first.
bool isShadowed(const blocks::Rules& rules, KickAim aim) {
    const blocks::Body& body = rules.piece(aim.piece).body;
    const blocks::Shape& shape = body.shape(turned(aim.from, aim.turn));
    const blocks::Kicks& kicks = rules.kicks(aim.piece, aim.from, aim.turn);
    const auto isFree = [&](Point cell) {
        return body.shape(aim.from).covers(cell) ||
               (aim.test < kicks.size() && shape.covers(cell - kicks[aim.test].offset));
    };
    return std::ranges::any_of(std::span(kicks).first(aim.test), [&](blocks::Kick earlier) {
        return std::ranges::all_of(shape.cells(earlier.offset), isFree);
    });
}

void addKickSights(const blocks::Rules& rules, std::vector<Sight>& sights) {
    for (const KickRow row : kickRowsOf(rules.spec)) {
        for (std::size_t test = 0;
             test <= rules.spec.kickTables[row.table].turns.of(row.from, row.turn).size(); ++test) {
            Sight& sight = sights.emplace_back(Sight{kickSight(rules, row, test)});
            for (const blocks::Piece& piece : rules.pieces) {
                if (const KickAim aim{piece.id, row.from, row.turn, test};
                    piece.kickTable == row.table && !isShadowed(rules, aim)) {
                    sight.aims.push_back(aim);
                }
            }
            sight.whyNever = sight.aims.empty() ? "an earlier test always fits first" : "";
        }
    }
}

void addRotationSights(const blocks::Rules& rules, std::vector<Sight>& sights) {
    for (const blocks::Piece& piece : rules.pieces) {
        for (const blocks::Orientation from : blocks::kOrientations) {
            for (const blocks::Turn turn : blocks::kTurns) {
                if (rules.allows(turn)) {
                    sights.push_back({.name = rotationSight(rules, piece.id, from, turn),
                                      .aims = {{piece.id, from, turn, 0}}});
                }
            }
        }
    }
}

void addAwardSights(const blocks::Settings& settings, std::vector<Sight>& sights) {
    const blocks::ScoreRules& score = settings.score;
    const bool byTable = score.formula == blocks::ScoreFormula::Table;
    for (const auto& [award, isPaid] :
         {std::pair{Award::Clear, settings.board.clearLines},
          {Award::BackToBack, byTable && score.backToBack > 100},
          {Award::Combo, byTable && score.combo > 0},
          {Award::PerfectClear, byTable && std::ranges::max(score.perfectClear) > 0},
          {Award::SoftDrop, score.softDrop > 0 && settings.drop.soft != blocks::SoftDrop::Off},
          {Award::HardDrop, score.hardDrop > 0 && settings.drop.hard != blocks::HardDrop::Off},
          {Award::Script, blocks::namesInCode(settings.script.lua, "award")}}) {
        if (isPaid) {
            sights.push_back({awardSight(award)});
        }
    }
}

void addEndingSights(const blocks::Rules& rules, std::vector<Sight>& sights) {
    const blocks::Settings& settings = rules.settings();
    const blocks::GameOverRules& over = settings.gameOver;
    const bool hasGarbage = settings.garbage.interval > 0 || settings.garbage.refillHeight > 0;
    for (const auto& [ending, canHappen] :
         {std::pair{Ending::Won,
                    blocks::hasGoals(settings) || blocks::namesInCode(settings.script.lua, "win")},
          {Ending::LostByScript, blocks::namesInCode(settings.script.lua, "lose")},
          {Ending::LastLevel, settings.level.maxEndsGame},
          {Ending::BlockedSpawn, over.enabled && over.blockedSpawn && !spawnsAboveBoard(rules)},
          {Ending::LockedAbove, over.enabled && over.lockOut != blocks::LockOut::Never},
          {Ending::TopRow, over.enabled && over.topRow},
          {Ending::CannotFall, over.enabled && over.cannotFall},
          {Ending::OverlappingLock, over.enabled && over.overlappingLock},
          {Ending::PushedOut,
           over.enabled && over.pushedOut && hasGarbage && !garbageOnlyRefills(rules)},
          {Ending::OutOfPieces, settings.limit.queueOnly},
          {Ending::PieceLimit, settings.limit.pieces > 0},
          {Ending::NoClear, settings.limit.mustClear},
          {Ending::WrongClear, settings.limit.onlyListedClears},
          {Ending::TooHigh, settings.limit.stackHeight > 0},
          {Ending::TimeLimit, settings.limit.seconds > 0}}) {
        if (canHappen) {
            sights.push_back({endingSight(ending)});
        }
    }
}

}  // namespace

std::vector<Sight> sightsOf(const blocks::Rules& rules) {
    std::vector<Sight> sights;
    addKickSights(rules, sights);
    addRotationSights(rules, sights);
    addAwardSights(rules.settings(), sights);
    addEndingSights(rules, sights);
    return sights;
}

std::vector<std::string> sightsIn(const blocks::Rules& rules,
                                  const std::optional<blocks::ActivePiece>& before,
                                  const blocks::State& state) {
    std::vector<std::string> names;
    const auto isHeld = [&](blocks::Turn turn) { return state.buttons.has(buttonFor(turn)); };
    const auto* turn = std::ranges::find_if(blocks::kTurns, isHeld);
    const bool rotationIsPlain = before && !state.events.has(Event::Hold) &&
                                 std::ranges::count_if(blocks::kTurns, isHeld) == 1 &&
                                 rules.allows(*turn);
    for (const blocks::GameEvent& event : state.events) {
        if (event.kind == Event::Points) {
            names.push_back(awardSight(event.award));
        } else if (event.kind == Event::GameOver) {
            names.push_back(endingSight(state.ending));
        } else if ((event.kind == Event::Rotate || event.kind == Event::FailedTurn) &&
                   rotationIsPlain) {
            const KickRow row{rules.piece(before->id).kickTable, before->pose.orientation, *turn};
            if (row.table >= 0) {
                names.push_back(kickSight(
                    rules, row,
                    event.kind == Event::Rotate ? event.count - 1 : blocks::kMaxKickTests));
            }
            if (event.kind == Event::Rotate) {
                names.push_back(rotationSight(rules, before->id, row.from, row.turn));
            }
        }
    }
    return names;
}

}  // namespace minolab::conform
