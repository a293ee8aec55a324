// The colours of the interface and the playfield, by what they mean.
#pragma once

#include "base/colour.hpp"

namespace minolab::scene {

struct Palette {
    Colour window;    ///< Behind the panels.
    Colour backdrop;  ///< Behind the playfield, plots and code.
    Colour control;   ///< Buttons and fields.
    Colour line;
    Colour text;
    Colour dimText;
    Colour accent;
    Colour good;
    Colour warning;
    Colour bad;
    Colour board;
    Colour grid;
    bool colourBlind = false;

    /// A piece's colour as it is shown.
    Colour shown(Colour colour) const;
};

Palette darkPalette();
Palette lightPalette();
/// Good and bad become blue and orange, and pieces take the Okabe-Ito colour of their hue.
Palette forColourBlind(Palette palette);

struct Style {
    Palette palette = darkPalette();
    float em = 16;  ///< The height of a line of ordinary text.
};

/// From `a` at 0 to `b` at 1.
Colour mix(Colour a, Colour b, float share);

}  // namespace minolab::scene
