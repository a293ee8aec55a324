// The levels of a pack, or the pages of a fumen: browsing, ordering, and playing them through.
#pragma once

#include <span>

#include "panels/context.hpp"
#include "panels/desk.hpp"

namespace minolab::editor {

/// Puts one panel after every desk's Level tab, since a pack may mix the games.
void addPackPanel(std::span<Desk> desks, Context& context);

/// For the end screen: after a win, the way on.
void drawNextLevelButton(Context& context);

}  // namespace minolab::editor
