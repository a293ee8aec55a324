#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "base/geometry.hpp"

namespace minolab::blocks {

/// Quarter turns clockwise from the spawn state. Written 0, R, 2 and L.
enum class Orientation : std::uint8_t { Spawn, Right, Reverse, Left };
enum class Turn : std::uint8_t { Clockwise, Half, Anticlockwise };

inline constexpr std::array kOrientations = {Orientation::Spawn, Orientation::Right,
                                             Orientation::Reverse, Orientation::Left};
inline constexpr std::array kTurns = {Turn::Clockwise, Turn::Half, Turn::Anticlockwise};

constexpr std::size_t indexOf(Orientation orientation) {
    return static_cast<std::size_t>(orientation);
}
constexpr std::size_t indexOf(Turn turn) {
    return static_cast<std::size_t>(turn);
}
constexpr Orientation turned(Orientation from, Turn turn) {
    return kOrientations[(indexOf(from) + indexOf(turn) + 1) % kOrientations.size()];
}
constexpr char symbolOf(Orientation orientation) {
    return "0R2L"[indexOf(orientation)];
}

constexpr std::string_view describe(Turn turn) {
    return std::array{"clockwise turn", "half turn", "anticlockwise turn"}[indexOf(turn)];
}

/// "0-R", as files name a turn.
inline std::string turnKey(Orientation from, Turn turn) {
    return {symbolOf(from), '-', symbolOf(turned(from, turn))};
}

/// "(+1,-2)"
inline std::string offsetText(Point offset) {
    const auto withSign = [](int value) { return (value > 0 ? "+" : "") + std::to_string(value); };
    return std::string("(")
        .append(withSign(offset.x))
        .append(",")
        .append(withSign(offset.y))
        .append(")");
}

/// Where a piece is. `origin` is the top-left cell of the box that its shapes are drawn in.
struct Pose {
    Point origin;
    Orientation orientation = Orientation::Spawn;

    constexpr Pose moved(Point by) const { return {origin + by, orientation}; }
    friend constexpr auto operator<=>(const Pose&, const Pose&) = default;
};

inline constexpr Point kDown{0, -1};

}  // namespace minolab::blocks
