// The whole picture of a game of either kind: the board, with its figures and queue around it.
#pragma once

#include "blocks/state.hpp"
#include "fruit/rules.hpp"
#include "fruit/state.hpp"
#include "scene/feedback.hpp"
#include "scene/palette.hpp"
#include "scene/scene.hpp"

namespace minolab::scene {

/// Where the parts of the picture go. A caller that zooms or pans changes `grid`.
struct Layout {
    GridView grid;
    Box figures;  ///< The hold, the score and the goals; in Fruit Box, the strip above the board.
    Box queue;    ///< The next pieces and the clock.
    Box labels;   ///< Labels go here, under the figures; in Fruit Box, a warning.
};

struct Options {
    bool ghost = true;         ///< Where the rules show one.
    bool hiddenCells = false;  ///< Shows the cells that the rules fade or hide from a player.
    bool pace = true;  ///< The block game's clock and pieces a second, which change all the time.
    std::string best;  ///< The player's best result; empty for none.
    /// `drawBoard` adds its flashes, and `drawSides` its labels.
    const Feedback* feedback = nullptr;
};

/// With the board as large as fits in `area`.
Layout layoutOf(Box area, const blocks::Rules& rules, const blocks::State& state, float em);
Layout layoutOf(Box area, const fruit::Rules& rules, const fruit::State& state, float em);

/// The width and height of an area in which `layoutOf` gives cells of this side.
Pixel roomFor(float cell, const blocks::Rules& rules, const blocks::State& state, float em);
Pixel roomFor(float cell, const fruit::Rules& rules, const fruit::State& state, float em);

/// The well, the stack and the active piece.
void drawBoard(Scene& scene, const GridView& grid, const blocks::Rules& rules,
               const blocks::State& state, const Style& style, const Options& options = {});
/// The tray and the fruit.
void drawBoard(Scene& scene, const GridView& grid, const fruit::Rules& rules,
               const fruit::State& state, const Style& style, const Options& options = {});

/// All that is not the board.
void drawSides(Scene& scene, const Layout& layout, const blocks::Rules& rules,
               const blocks::State& state, const Style& style, const Options& options = {});
void drawSides(Scene& scene, const Layout& layout, const fruit::Rules& rules,
               const fruit::State& state, const Style& style, const Options& options = {});

/// All of the above.
template <class Rules, class State>
Layout drawGame(Scene& scene, Box area, const Rules& rules, const State& state, const Style& style,
                const Options& options = {}) {
    const Layout layout = layoutOf(area, rules, state, style.em);
    drawBoard(scene, layout.grid, rules, state, style, options);
    drawSides(scene, layout, rules, state, style, options);
    return layout;
}

}  // namespace minolab::scene
