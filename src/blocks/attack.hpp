// The lines that a clear sends. The Lab also works them out under rules that send none.
#pragma once

#include "blocks/state.hpp"

namespace minolab::blocks {

struct Attack {
    int forClear = 0;
    int forCombo = 0;
    int forBackToBack = 0;
    int forPerfectClear = 0;

    int lines() const { return forClear + forCombo + forBackToBack + forPerfectClear; }
};

struct AttackingClear {
    int lines = 0;
    Spin spin = Spin::None;
    int combo = 0;  ///< Clears in a row, with this one.
    bool backToBack = false;
    bool perfect = false;
};

Attack attackOf(const AttackRules& rules, const AttackingClear& clear);

}  // namespace minolab::blocks
