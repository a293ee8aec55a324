// The pages of a fumen, in the format's own terms: ten columns and the seven tetrominoes.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "blocks/orientation.hpp"

namespace minolab::io::fumen {

inline constexpr int kWidth = 10;
inline constexpr int kHeight = 23;
/// The row under the floor, which a page can push up into the field.
inline constexpr int kGarbageRow = -1;

/// The values are the format's cell codes.
enum class Mino : std::uint8_t { Empty, I, L, O, Z, T, J, S, Grey };

inline constexpr std::array kTetrominoes = {Mino::I, Mino::L, Mino::O, Mino::Z,
                                            Mino::T, Mino::J, Mino::S};

/// '_', a piece's letter, or 'X'.
char letterOf(Mino mino);
std::optional<Mino> minoFor(char letter);

/// The field, and the garbage row under it.
class Field {
public:
    using Row = std::array<Mino, kWidth>;

    static bool contains(Point cell) { return Size{kWidth, kHeight}.contains(cell); }
    /// `y` is from `kGarbageRow` to `kHeight` - 1.
    Row& row(int y) { return rows_[y - kGarbageRow]; }
    const Row& row(int y) const { return rows_[y - kGarbageRow]; }
    Mino& at(Point cell) { return row(cell.y)[cell.x]; }
    Mino at(Point cell) const { return row(cell.y)[cell.x]; }
    /// One more than the highest row of the field that holds a cell.
    int stackHeight() const;

    bool operator==(const Field&) const = default;

private:
    std::array<Row, kHeight + 1> rows_{};
};

struct Piece {
    Mino type = Mino::T;
    blocks::Orientation rotation = blocks::Orientation::Spawn;
    Point centre;  ///< The cell that it turns about.

    std::vector<Point> cells() const;
    bool isInField() const;
    bool operator==(const Piece&) const = default;
};

struct Page {
    Field field;
    std::optional<Piece> piece;  ///< Drawn over the field, and no part of it.
    std::string comment;         ///< As shown, also when it is carried over or is a quiz's step.
    bool lock = true;
    bool mirror = false;
    bool rise = false;

    bool operator==(const Page&) const = default;
};

using Pages = std::vector<Page>;

/// What the next page starts from. A piece that locks is in the field.
Field fieldAfter(const Page& page);

/// The tetromino that covers exactly these cells, if there is one. Of the rotations that do,
/// `likely` comes first.
std::optional<Piece> pieceCovering(const std::vector<Point>& cells,
                                   blocks::Orientation likely = blocks::Orientation::Spawn);

}  // namespace minolab::io::fumen
