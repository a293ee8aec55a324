#include "blocks/phases/frame.hpp"

namespace minolab::blocks {
namespace {

void raiseLevel(FrameInPlay& frame, int levels) {
    const LevelRules& rules = frame.settings().level;
    const int before = frame.state.level;
    const int after = std::min(before + levels, rules.max);
    if (after <= before) {
        return;
    }
    frame.state.level = after;
    // In sections the level rises with every piece; only a new section is an event.
    if (rules.advance != LevelAdvance::Sections || after / rules.every != before / rules.every) {
        frame.raise(Event::LevelUp, after);
    }
    frame.note([&] { return fmt::format("The level rises from {} to {}", before, after); });
}

int neededForNextLevel(const LevelRules& rules, int level) {
    if (rules.firstUp == FirstLevelUp::Nes && rules.advance == LevelAdvance::Lines &&
        level == rules.start) {
        return std::min(10 * level + 10, std::max(100, 10 * level - 50));
    }
    return rules.every;
}

}  // namespace

void levelUpForLock(FrameInPlay& frame, int lines) {
    const LevelRules& rules = frame.settings().level;
    State& state = frame.state;
    if (rules.advance == LevelAdvance::Sections) {
        raiseLevel(frame, lines);
    } else if (rules.advance != LevelAdvance::Never) {
        state.levelProgress += rules.advance == LevelAdvance::Lines ? lines : 1;
        while (state.levelProgress >= neededForNextLevel(rules, state.level)) {
            state.levelProgress -= neededForNextLevel(rules, state.level);
            raiseLevel(frame, 1);
        }
    }
}

void levelUpForSpawn(FrameInPlay& frame) {
    const LevelRules& rules = frame.settings().level;
    const int next = frame.state.level + 1;
    if (rules.advance == LevelAdvance::Sections && next % rules.every != 0 && next != rules.max) {
        raiseLevel(frame, 1);
    }
}

}  // namespace minolab::blocks
