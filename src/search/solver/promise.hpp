#pragma once

#include "search/solver/puzzle.hpp"

namespace minolab::search {

enum class Style {
    Tidy,     ///< Keeps the stack low.
    Thrifty,  ///< Keeps a well open on the right, and saves rows for the clears that pay best.
};

/// A guess at how near a state is to a win: higher is better. It only orders the searches.
double promiseOf(const Puzzle& puzzle, const blocks::State& state, Style style);

}  // namespace minolab::search
