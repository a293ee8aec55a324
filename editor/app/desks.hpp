// Where each game's panels are put together.
#pragma once

#include "panels/context.hpp"
#include "panels/desk.hpp"

namespace minolab::editor {

void furnishBlocksDesk(Desk& desk, Context& context);
void furnishFruitDesk(Desk& desk, Context& context);

}  // namespace minolab::editor
