// A board read from a picture of any game.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/colour.hpp"
#include "base/geometry.hpp"
#include "io/disk/library.hpp"

namespace minolab::io {

inline constexpr int kMaxScreenshotSide = 8192;

struct Screenshot {
    Path path;
    Size size;
    std::vector<Colour> pixels;  ///< Row by row from the top.

    /// The nearest pixel, for a point outside. Its y counts down from the top.
    Colour at(Point pixel) const;
};

/// By its extension.
bool isScreenshot(const Path& path);
/// A PNG or a JPEG. Throws `InputError`.
Screenshot decodeScreenshot(std::string_view bytes, const Path& path);

/// Where the cells lie along one side of a picture, in pixels.
struct CellSpan {
    double from = 0;
    double to = 0;
    int cells = 0;

    double pitch() const { return (to - from) / cells; }
    double at(double cell) const { return from + cell * pitch(); }
};

struct CellGrid {
    CellSpan across;
    CellSpan down;
};

/// Moves a rough box onto the cells' edges. If `down.cells` is 0, it finds the rows too.
CellGrid snapToCells(const Screenshot& picture, CellGrid box);

/// Top first: '.', 'X', or the letter of the tetromino that usually has that hue.
std::vector<std::string> readCells(const Screenshot& picture, const CellGrid& grid);
/// Those rows as a typed board, named after the picture.
Source boardSource(const Screenshot& picture, const std::vector<std::string>& rows);

}  // namespace minolab::io
