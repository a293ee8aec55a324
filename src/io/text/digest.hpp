#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <string>
#include <string_view>

#include "base/hash.hpp"

namespace minolab::io {

/// Sixteen hexadecimal digits that tell one text from another. It is no proof against forgery.
inline std::string digestOf(std::string_view text) {
    Hasher hasher;
    hasher.addText(text);
    return fmt::format("{:016x}", static_cast<std::uint64_t>(hasher.result()));
}

}  // namespace minolab::io
