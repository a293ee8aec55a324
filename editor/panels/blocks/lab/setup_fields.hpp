// The fields that say what the Lab is to find out.
#pragma once

#include "model/lab/lab.hpp"
#include "panels/context.hpp"

namespace minolab::editor {

/// Who plays, with the buttons to watch them, and a folded section for their skill and the games.
void drawPlayerFields(Context& context, Lab& lab);
/// Those of the chosen mode.
void drawQuestionFields(Context& context, Lab& lab);

}  // namespace minolab::editor
