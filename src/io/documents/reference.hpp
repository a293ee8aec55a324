#pragma once

#include <string>

namespace minolab::io {

/// Every rule of both games, as the Markdown of docs/rules.md.
std::string ruleReference();

}  // namespace minolab::io
