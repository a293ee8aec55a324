// What a file may hold at most. docs/files.md lists these.
#pragma once

#include <cstddef>

namespace minolab::io {

inline constexpr std::size_t kMaxFileBytes = std::size_t{32} << 20U;
/// Of one board, as a text or as another game's code.
inline constexpr std::size_t kLongestCode = 1'000'000;
/// Of each compressed board in a code.
inline constexpr std::size_t kMaxUnpackedBytes = 4096;
inline constexpr int kMaxNesting = 16;
inline constexpr int kMaxValues = 500'000;
/// A board as nested lists has one for each cell.
inline constexpr std::size_t kMaxJsonValues = 4'000'000;
inline constexpr int kMaxExtendsChain = 16;
inline constexpr int kMaxLevels = 10'000;
inline constexpr int kMaxRuleEdits = 20'000;

}  // namespace minolab::io
