// The kinds of case from which a suite is chosen.
#pragma once

#include "conform/suite/rehearsal.hpp"
#include "conform/suite/witnesses.hpp"
#include "search/bots/profile.hpp"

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
    std::optional<Case> anyKick();
    /// A piece that can spin, if any can, rotates among cells, perhaps moves again, and locks. It
    /// leaves room below for `betweenClears`.
    std::optional<Case> twist();
    /// That case's piece, then a clear by the longest straight piece, and perhaps one before it.
    std::optional<Case> betweenClears(const Case& middle);
    /// The witness somewhere on the board, with the cells that it can spare taken away.
    std::optional<Case> witnessed(const KickDispute& dispute, const Witness& witness);
    /// One piece kicks its way up a ladder that is built for it, and locks.
    Case climb();
    /// One piece falls and locks at this level, and the next appears.
    Case fall(int level, blocks::Buttons held);
    /// One piece rests on ledge after ledge as its drop timer runs, and leaves the last in that
    /// frame.
    Case stairs(int level, Frame frames);
    /// Perfect clears at the bottom of garbage that runs out.
    std::vector<Case> digs();
    /// Rows that a run of pieces fills: clears, combos and perfect clears.
    std::optional<Case> clears();
    /// The same, from just below a level, so that a clear may reach it.
    std::optional<Case> clearsUpTo(int level);
    /// The same up to the last level, with a head start that the first lock turns into levels.
    std::optional<Case> leapToLastLevel();
    /// Taps, long presses and waits, on an empty, rough or towering stack.
    Case handling();
    /// Left and right, alone and together, with a hold, rotation or drop now and then.
    Case steering();
    /// A few moves and pauses on the stack, until the piece locks by itself.
    Case lingering();
    /// One cell in the highest row that keeps any, until garbage pushes it out.
    Case highCell();
    /// No presses, while a few rows of garbage rise.
    std::optional<Case> garbage();
    /// No presses for most of a minute.
    Case idle();
    /// Pieces from the randomizer, after a queue of this length.
    Case deal(std::size_t queued);
    /// A bot's game, for what only comes late.
    Case longGame(bots::Aim aim);

private:
    static constexpr std::size_t kQueueLength = 80;

    struct Rotation {
        blocks::Pose from;
        blocks::Turn turn = blocks::Turn::Clockwise;
        blocks::Pose to;
    };

    Case blank(blocks::Queue opening = {});
    std::optional<Case> clearsFrom(std::optional<int> level);
    std::optional<int> anyLevel();
    blocks::PieceId anyPiece();
    void setBoard(Case& played, blocks::Board board) const;
    blocks::Buttons anyButtons();
    void approach(Rehearsal& rehearsal, blocks::Orientation orientation, int lift);
    std::optional<Case> beforeKick(KickAim aim, int lift);
    KickAim anyAimOf(blocks::PieceId piece);
    Case onAnyStack();
    void fillAround(blocks::Board& board, const blocks::Board& kept, int top, int percent);
    bool blockEarlierTests(blocks::Board& board, const blocks::Board& kept, Point origin,
                           KickAim aim);
    std::optional<Case> withRung(const Case& played);
    std::optional<Case> withBestRung(const Case& played);
    Rotation anyRotationTo(blocks::PieceId piece, blocks::Pose pose);
    void actAtRandom(Rehearsal& rehearsal);

    Engine& engine_;
    const blocks::Rules& rules_;
    Random random_;
    std::vector<int> levels_;
    int floor_ = 0;  ///< The rows of garbage that rise as a game starts.
};

}  // namespace minolab::conform
