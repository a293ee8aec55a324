// Short ways to set up a block game and play it through `tick`.
#pragma once

#include "blocks/game.hpp"
#include "support/catch.hpp"

namespace minolab::blocks::test {

using minolab::test::contains;
using Texts = std::vector<std::string>;

/// A shipped preset, changed by texts such as "lock.delay=5".
Spec specOf(const std::string& preset, const Texts& changes = {});
/// Lines of an inputs file, split by ';': "1 cw; 30; 12 left soft".
std::vector<Input> inputsOf(std::string script);
/// The cells of a drawing whose box has its top-left cell at `corner`.
std::vector<Point> cellsOf(std::string_view drawing, Point corner);
/// "(1,0) (-1,2)"
std::vector<Point> offsetsOf(std::string text);
/// `row`, that many times, as the rows of a board.
std::string rowsOf(const std::string& row, int count);
/// Presses and releases at random, the same for the same seed.
std::vector<Input> mashing(Seed seed, int frames);

struct Play {
    Rules rules;
    State state;

    /// `board` is rows from the top, split by '/'.
    explicit Play(const Spec& spec, const std::string& queue = "", const std::string& board = "",
                  Seed seed = Seed{1});

    Play& run(const std::string& script);
    /// One frame held, and one released.
    Play& tap(const std::string& buttons) { return run("1 " + buttons + "; 1"); }
    /// Plays one frame, and returns its trace as lines.
    std::string explain(Input input);
    /// Holds the buttons until the event, and returns the frames that took.
    int framesUntil(Event event, Buttons held = {});
    /// The frames, counted from 1, of the script in which the piece moved.
    std::vector<int> movesIn(const std::string& script);

    Play& put(Point origin, Orientation orientation = Orientation::Spawn);
    Play& setBoard(const std::string& rows);
    /// Locks an upright I into a well that completes this many rows, as a bot would. A stray cell
    /// stays unless `perfect`. Returns the points that it paid.
    Score clear(int lines, bool perfect = false);
    /// Edits the rules of the game under way.
    void edit(const Spec& spec);
    /// What the dealer hands out after the active piece.
    std::string deal(int count);

    std::vector<Point> cells() const { return state.piece->cells(); }
    Pose pose() const { return state.piece->pose; }
    char symbol() const { return symbolOf(state.piece->id); }
    int left() const { return pose().origin.x + state.piece->shape().left; }
    int bottom() const { return pose().origin.y + state.piece->shape().bottom; }
};

/// Every test of a turn is tried in this order, and then the turn fails.
void checkKicks(const Spec& spec, char piece, Orientation from, Turn turn,
                const std::vector<Point>& tests);

/// One row of a table of shapes: 0, R, 2, L, and the box's top-left cell at spawn.
struct ShapeRow {
    char piece;
    std::array<std::string_view, 4> drawings;
    Point corner;
};

/// The piece spawns there, and takes those shapes in turns either way.
void checkShapes(const Spec& spec, const ShapeRow& row);

}  // namespace minolab::blocks::test

template <>
struct Catch::StringMaker<minolab::Point> {
    static std::string convert(minolab::Point point) { return minolab::blocks::offsetText(point); }
};
