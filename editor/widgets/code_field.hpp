// A box for source code, with line numbers.
#pragma once

#include <optional>
#include <string>

#include "base/diagnostic.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {

/// Gives the new text at each key. The lines that `faults` name by `lineInValue` are tinted.
std::optional<std::string> codeField(const std::string& name, const std::string& code, ImVec2 size,
                                     const Diagnostics& faults);

}  // namespace minolab::editor
