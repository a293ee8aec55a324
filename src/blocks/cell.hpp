// Piece identities, and the cells that they leave on a board.
#pragma once

#include <cstdint>
#include <string_view>

namespace minolab::blocks {

inline constexpr int kMaxPieces = 64;

/// A piece is known by its one-character symbol, which survives reordering and reshaping.
enum class PieceId : std::uint8_t { None = 0 };

/// Enough to index an array by `PieceId`.
inline constexpr int kPieceIdCount = 128;

/// Text boards and queue patterns give every other character a meaning of their own.
inline constexpr std::string_view kPieceSymbols =
    "ABCDEFGHIJKLMNOPQRSTUVWYZabcdefghijklmnopqrstuvwyz$%&+-/:<=>?@{}~";

constexpr PieceId pieceId(char symbol) {
    return static_cast<PieceId>(symbol);
}
constexpr char symbolOf(PieceId id) {
    return static_cast<char>(id);
}
constexpr std::size_t indexOf(PieceId id) {
    return static_cast<std::size_t>(id);
}

/// Empty, grey, or the colour of a piece. A filled cell may be marked as one to clear.
class Cell {
public:
    constexpr Cell() = default;
    constexpr explicit Cell(PieceId piece) : bits_(static_cast<std::uint8_t>(piece)) {}
    static constexpr Cell grey() { return Cell(pieceId('X')); }

    constexpr bool isEmpty() const { return bits_ == 0; }
    constexpr bool isGrey() const { return piece() == grey().piece(); }
    constexpr bool isMarked() const { return (bits_ & kMark) != 0; }
    constexpr PieceId piece() const { return static_cast<PieceId>(bits_ & (kMark - 1)); }
    /// '.', 'X' or a piece's symbol.
    constexpr char symbol() const { return isEmpty() ? '.' : symbolOf(piece()); }
    /// Differs for any two different cells.
    constexpr int code() const { return bits_; }

    constexpr Cell withMark(bool marked) const {
        Cell cell(piece());
        if (marked && !isEmpty()) {
            cell.bits_ |= kMark;
        }
        return cell;
    }

    friend constexpr bool operator==(const Cell&, const Cell&) = default;

private:
    static constexpr std::uint8_t kMark = 0x80;
    std::uint8_t bits_ = 0;
};

}  // namespace minolab::blocks
