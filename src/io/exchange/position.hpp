// A board and a queue in the letters of the seven tetrominoes, which other games' codes all share.
// Pieces are matched to those of a rule set by shape, whatever their names.
#pragma once

#include "io/exchange/formats.hpp"

namespace minolab::io {

inline constexpr int kUsualWidth = 10;

struct Position {
    std::string title;
    std::string notes;
    int width = kUsualWidth;
    /// Row by row from the top: '.', 'X' or a piece's letter, which is small if the cell is to be
    /// cleared.
    std::string cells;
    std::string queue;  ///< The active piece first.
    std::string held;
    bool perfectClear = false;

    int height() const { return static_cast<int>(cells.size()) / width; }
    /// For formats that start at the floor.
    void flipRows();
    /// A narrow board gets a grey wall on its right, so that the same rows clear.
    void resize(Size size, Notes& lost);
};

/// A level for each. Throws `InputError` if one is too large for a board.
Imported importPositions(const Source& source, const std::vector<Position>& positions,
                         const GivenRules& rules, Notes notes = {});
/// Without its empty top rows. Tells `notes` what is left out. Throws `InputError` for Fruit Box.
Position positionOf(const AnyDocument& level, Notes& notes);

/// The high half of each byte first.
std::vector<int> halfBytesOf(std::string_view bytes);

}  // namespace minolab::io
