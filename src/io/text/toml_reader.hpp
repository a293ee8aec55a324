#pragma once

#include "io/text/table.hpp"

namespace minolab::io {

/// Throws `InputError`, as every reader in this folder does.
Table parseToml(std::string_view text, const std::string& source);

/// A value as typed on a command line: TOML, or else plain text.
Value parseLooseValue(std::string_view text);

}  // namespace minolab::io
