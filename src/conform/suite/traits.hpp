// What follows from a rule set, for every game that starts with no full row. Where one of these
// cannot tell, it answers that the thing may happen.
#pragma once

#include "blocks/rules.hpp"

namespace minolab::conform {

/// Whether the script's text has this anywhere.
bool scriptMentions(const blocks::Rules& rules, std::string_view text);
/// Whether a script hears moves, or sets timings, gravity or garbage. Nothing below holds then.
bool scriptSteers(const blocks::Rules& rules);

template <class Test>
bool atEveryLevel(const blocks::Rules& rules, Test test) {
    for (int level = 0; level <= blocks::kMaxLevel; ++level) {
        if (!test(rules.settingsAt(level), rules.rateAt(level))) {
            return false;
        }
    }
    return true;
}

bool rotates(const blocks::Rules& rules);
bool hasSpins(const blocks::Rules& rules);
bool kicksUpward(const blocks::Rules& rules);

/// The highest rows in which a piece's lowest and highest cells can be.
struct Heights {
    int bottom = 0;
    int top = 0;
};
Heights heightsReached(const blocks::Rules& rules);
bool spawnsAboveBoard(const blocks::Rules& rules);
bool neverOverlaps(const blocks::Rules& rules);
/// Whether garbage does no more, once a game has begun, than replace cleared rows.
bool garbageOnlyRefills(const blocks::Rules& rules);

bool hasEntryDelay(const blocks::Rules& rules);
bool waitsForPieces(const blocks::Rules& rules);
/// Whether this rate lands any piece in one frame, and soft drop adds nothing to it.
bool landsAtOnce(const blocks::Rules& rules, const blocks::Settings& now, blocks::DropRate rate);
bool alwaysLandsAtOnce(const blocks::Rules& rules);

/// That one piece can clear.
int mostLines(const blocks::Rules& rules);
bool hasDifficultClears(const blocks::Rules& rules);
bool paysPoints(const blocks::Rules& rules);
bool goalsCanBeMet(const blocks::Rules& rules);

}  // namespace minolab::conform
