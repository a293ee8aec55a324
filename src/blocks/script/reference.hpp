// What a script can use, for the editor's panel and the manual.
#pragma once

#include <span>
#include <string_view>

namespace minolab::blocks {

struct ScriptTerm {
    std::string_view heading;
    std::string_view usage;
    std::string_view help;
};

/// Terms of one heading stand together.
std::span<const ScriptTerm> scriptReference();

}  // namespace minolab::blocks
