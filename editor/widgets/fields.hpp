// Editing values. Each function shows a value, and gives a new one in the frame that changes it.
// `name` tells fields apart, and is how tests find them.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "base/rule.hpp"
#include "widgets/controls.hpp"

namespace minolab::editor {

/// Starts a row with its label, and makes the next item fill the rest but for `reserve` pixels.
void fieldLabel(std::string_view words, std::string_view help = {}, float reserve = 0,
                std::optional<Colour> colour = {});

struct NumberStyle {
    std::string label;  ///< For the message that refuses a typed value.
    Range range;
    bool whole = true;
    std::string aside;  ///< Shown on the slider, such as the same time in another unit.
};

/// A slider, and a box to type in, which is "NAME value" to tests. A typed value that is not
/// allowed is refused with a message under the field.
std::optional<double> numberField(const std::string& name, double value, const NumberStyle& style);
/// The box alone.
std::optional<double> numberBox(const std::string& name, double value, const NumberStyle& style);

/// A labelled row with a `numberField`. True if it changed `value`.
bool numberRow(const std::string& label, int& value, Range range, std::string_view help = {});
bool numberRow(const std::string& label, double& value, Range range, std::string_view help = {});

enum class Commit {
    AtEachKey,
    AtEachKeyReplacing,  ///< Its text is selected when it is entered.
    WhenDone,            ///< On Enter, or when the field is left.
};

/// With more than one line, Enter starts a new one.
std::optional<std::string> textField(const std::string& name, const std::string& value,
                                     Commit commit, const std::string& hint = {}, int lines = 1);

/// Calls `input(&buffer)`, one of ImGui's text fields, so that any character survives it.
bool editText(std::string& text, const std::function<bool(std::string*)>& input);

/// Wrapped text that turns into a box of several lines when it is clicked.
std::optional<std::string> notesField(const std::string& name, const std::string& value);

/// Shows `message` under the row of the field `name`, until that field is next changed.
void refuse(const std::string& name, std::string message);
/// Call at the end of a row: it draws the refusal of any field that the row holds.
void showRefusal();

}  // namespace minolab::editor
