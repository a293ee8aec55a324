// What a file may hold at most. docs/files.md lists these.
#pragma once

#include <cstddef>

namespace minolab::io {

inline constexpr std::size_t kMaxFileBytes = std::size_t{32} << 20U;
inline constexpr int kMaxNesting = 16;
inline constexpr int kMaxValues = 500'000;
inline constexpr int kMaxExtendsChain = 16;
inline constexpr int kMaxLevels = 10'000;
inline constexpr int kMaxRuleEdits = 20'000;

}  // namespace minolab::io
