// The numbers of the format, which the decoder and the encoder share.
#pragma once

#include "io/fumen/page.hpp"

namespace minolab::io::fumen {

inline constexpr std::string_view kDigits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
inline constexpr int kBase = 64;

/// How many digits each kind of number takes.
inline constexpr int kRunDigits = 2;
inline constexpr int kActionDigits = 3;
inline constexpr int kLengthDigits = 2;
inline constexpr int kGroupDigits = 5;

/// A comment is packed four characters to a number, in base 96 from the space.
inline constexpr int kGroupCharacters = 4;
inline constexpr int kCharacterBase = 96;

/// A run stores its change of cell code plus this.
inline constexpr int kNoChange = 8;

/// An action is type + 8 × (rotation + 4 × (position + cells × flags)).
inline constexpr int kTypes = 8;
inline constexpr std::array kRotations = {blocks::Orientation::Reverse, blocks::Orientation::Right,
                                          blocks::Orientation::Spawn, blocks::Orientation::Left};
enum Flag : unsigned { Rise = 1, Mirror = 2, Colours = 4, Comment = 8, NoLock = 16, AllFlags = 31 };

/// Cells are numbered from the top left; the garbage row comes last. Versions differ in height.
struct Layout {
    int height = kHeight;

    constexpr int cells() const { return (height + 1) * kWidth; }
    constexpr Point cellAt(int index) const {
        return {index % kWidth, height - 1 - index / kWidth};
    }
    constexpr int indexAt(Point cell) const { return (height - 1 - cell.y) * kWidth + cell.x; }
};

/// From the stored position to the centre. They differ because the original editor keeps one shape
/// for O, and two each for I, S and Z.
constexpr Point centreOffset(Mino type, blocks::Orientation rotation) {
    using Offsets = std::array<Point, 4>;
    const std::size_t turn = indexOf(rotation);
    switch (type) {
        case Mino::I: return Offsets{{{0, 0}, {0, 0}, {1, 0}, {0, -1}}}[turn];
        case Mino::O: return Offsets{{{0, -1}, {0, 0}, {1, 0}, {1, -1}}}[turn];
        case Mino::S: return Offsets{{{0, -1}, {-1, 0}, {0, 0}, {0, 0}}}[turn];
        case Mino::Z: return Offsets{{{0, -1}, {0, 0}, {0, 0}, {1, 0}}}[turn];
        default: return {};
    }
}

}  // namespace minolab::io::fumen
