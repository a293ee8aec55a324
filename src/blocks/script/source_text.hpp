// What can be told from a script's text without running it.
#pragma once

#include <string>
#include <string_view>

namespace minolab::blocks {

/// Whether the code, outside its strings and comments, has this whole name.
bool namesInCode(std::string_view source, std::string_view name);
/// With `replacement` in place of each such `symbol` outside strings and comments.
std::string replacedInCode(std::string_view source, char symbol, std::string_view replacement);

}  // namespace minolab::blocks
