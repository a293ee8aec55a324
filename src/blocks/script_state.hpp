// All that a preset's script keeps between its calls.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "base/random.hpp"

namespace minolab::blocks {

inline constexpr int kMaxScriptVariables = 16;

/// Text that lives in the state itself. What does not fit is cut, at a whole character.
template <std::size_t kBytes>
class ShortText {
public:
    ShortText() = default;
    explicit ShortText(std::string_view text) {
        std::size_t size = std::min(text.size(), kBytes);
        const auto continues = [](char byte) { return (byte & 0xC0) == 0x80; };
        while (size > 0 && size < text.size() && continues(text[size])) {
            --size;
        }
        std::copy_n(text.begin(), size, bytes_.begin());
    }

    std::string_view view() const {
        return {bytes_.data(),
                static_cast<std::size_t>(std::ranges::find(bytes_, '\0') - bytes_.begin())};
    }
    bool operator==(const ShortText&) const = default;

private:
    std::array<char, kBytes> bytes_{};
};

/// The counts of frames that a script may set in place of the rules' own.
enum class Timing : std::uint8_t { LockDelay, EntryDelay, ClearDelay, Das, Arr, GarbageInterval };
inline constexpr std::size_t kTimingCount = 6;

struct ScriptState {
    using Text = ShortText<120>;

    int variableCount = 0;
    std::array<double, kMaxScriptVariables> variables{};  ///< In the order of their declaration.
    std::array<std::optional<std::int16_t>, kTimingCount> timings{};
    std::optional<float> gravity;  ///< In rows a frame.
    bool hidesStack = false;
    bool endedGame = false;
    Random random;
    /// The last label shown; once the script has ended the game, its reason or its fault.
    Text label;

    bool operator==(const ScriptState&) const = default;
};

}  // namespace minolab::blocks
