// The kinds of case from which a suite is chosen.
#pragma once

#include "conform/suite/rehearsal.hpp"

namespace minolab::conform {

/// One piece, about to make one rotation.
struct KickAim {
    blocks::PieceId piece = blocks::PieceId::None;
    blocks::Orientation from = blocks::Orientation::Spawn;
    blocks::Turn turn = blocks::Turn::Clockwise;
    std::size_t test = 0;  ///< The one that is to fit, from 0. Past the last, none is.
};

/// Each function makes another case at random, or nothing if that try came to nothing.
class Scenarios {
public:
    Scenarios(Engine& engine, Seed seed);

    /// The levels at which some rule changes, with those before them.
    const std::vector<int>& levels() const { return levels_; }

    /// Cells block the tests before the one that is aimed at. The piece may then lock there.
    std::optional<Case> kick(KickAim aim);
    /// One piece falls and locks at this level, and the next appears.
    Case fall(int level);
    /// Rows that a run of pieces fills: clears, combos and perfect clears.
    std::optional<Case> clears();
    /// Taps, long presses and waits, on an empty, rough or towering stack.
    Case handling();
    /// One cell in the highest row that keeps any, until garbage pushes it out.
    Case highCell();
    /// No presses, while a few rows of garbage rise.
    std::optional<Case> garbage();
    /// Pieces from the randomizer alone.
    Case deal();
    /// A bot's game, for what only comes late.
    Case longGame();

private:
    Case blank(blocks::Queue opening = {});
    std::optional<int> anyLevel();
    blocks::PieceId anyPiece();
    blocks::Buttons anyButtons();
    void approach(Rehearsal& rehearsal, blocks::Orientation orientation);
    void fillAround(blocks::Board& board, const blocks::Board& kept, int top, int percent);
    void actAtRandom(Rehearsal& rehearsal);

    Engine& engine_;
    const blocks::Rules& rules_;
    Random random_;
    std::vector<int> levels_;
};

}  // namespace minolab::conform
