// The fields that say what the Lab is to find out.
#pragma once

#include "model/action.hpp"
#include "model/lab/lab.hpp"
#include "model/sandbox.hpp"
#include "model/storage.hpp"

namespace minolab::editor {

/// Who plays, with the buttons to watch them, and a folded section for their skill and the games.
void drawPlayerFields(const Lab& lab, const BlocksSandbox& sandbox, LabChoices& choices,
                      Actions& actions);
/// Those of the chosen mode.
void drawQuestionFields(const Lab& lab, const Library& library, LabChoices& choices,
                        Actions& actions);

}  // namespace minolab::editor
