// The fields of the Lab's Play-test panel. They edit a copy of its choices.
#pragma once

#include "model/action.hpp"
#include "model/lab/lab.hpp"
#include "model/open_file.hpp"
#include "model/storage.hpp"

namespace minolab::editor {

/// In font heights: the room for the word before a field.
inline constexpr float kLabLabelWidth = 3.6F;

void drawPlayerChoice(const Lab& lab, const OpenFile& file, LabChoices& choices, Actions& actions);
/// The player's traits, and how many games of what length.
void drawLabSettings(const Lab& lab, LabChoices& choices, Actions& actions);
/// Those of the chosen mode.
void drawQuestionFields(const Lab& lab, const Library& library, LabChoices& choices,
                        Actions& actions);

/// Starts a row, and makes the next item fill the rest of it.
void labFieldLabel(std::string_view words);

}  // namespace minolab::editor
