// Everything about a game under way. A plain value: a snapshot is an assignment.
#pragma once

#include "blocks/dealer.hpp"
#include "blocks/events.hpp"
#include "blocks/input.hpp"
#include "blocks/script_state.hpp"

namespace minolab::blocks {

enum class Ending : std::uint8_t {
    None,
    Won,
    LastLevel,
    BlockedSpawn,
    LockedAbove,
    TopRow,
    CannotFall,
    OverlappingLock,
    PushedOut,
    OutOfPieces,
    PieceLimit,
    TimeLimit,
    LostByScript,
    ScriptFailed,
    NoClear,
    WrongClear,
    TooHigh,
};

/// Such as "the new piece had no room to appear".
std::string_view describe(Ending ending);

enum class LastMove : std::uint8_t { Other, Turn, FullSpinKick };

struct ActivePiece {
    PieceId id = PieceId::None;
    Pose pose;
    Body body;
    LastMove lastMove = LastMove::Other;
    int lowestRow = 0;  ///< Of its origin.
    bool touchedDown = false;
    int lockTimer = 0;
    int lockResets = 0;
    int softRows = 0;
    int rotationResets = 0;  ///< Counted apart from `lockResets` if they have their own limit.
    int floorKicks = 0;
    bool keepsResets = false;  ///< Whether the next row fallen leaves the counts of resets alone.

    const Shape& shape() const { return body.shape(pose.orientation); }
    std::vector<Point> cells() const { return shape().cells(pose.origin); }
    bool operator==(const ActivePiece&) const = default;
};

/// After a press has cancelled the entry delay, the new piece shifts once and then rests a frame.
enum class CancelShift : std::uint8_t { None, Due, Made };

struct AutoRepeat {
    int direction = 0;  ///< -1 left, 1 right, 0 neither.
    int charge = 0;
    int steering = 0;  ///< The direction held, which a paused charge may not have followed.
    int wait = 0;      ///< Frames until the next repeat, under `FirstShift::WhenUncharged`.
    int cancelDirection = 0;
    CancelShift cancel = CancelShift::None;
    bool operator==(const AutoRepeat&) const = default;
};

/// One unbroken press of soft drop.
struct SoftPress {
    bool active = false;
    int frames = 0;  ///< Since the press.
    int steps = 0;   ///< For this piece.
    bool operator==(const SoftPress&) const = default;
};

/// The time between a lock and the next piece.
struct Delay {
    int framesLeft = 0;
    int entryFrames = 0;     ///< The last part of it; what comes before is the line clear.
    RowSet clearedRows = 0;  ///< Where the rows were, for drawing.
    bool operator==(const Delay&) const = default;
};

struct Garbage {
    Random random;
    int timer = 0;
    int gap = -1;
    int risen = 0;  ///< Rows, in the whole game.
    bool operator==(const Garbage&) const = default;
};

/// Where a locked cell came from.
struct CellStamp {
    int piece = 0;  ///< Its piece's place in the order of locks, from 1; 0 for any other cell.
    Frame since = 0;
    bool operator==(const CellStamp&) const = default;
};

struct State {
    Frame frame = 0;
    Ending ending = Ending::None;
    FrameEvents events;

    std::optional<ActivePiece> piece;
    PieceId held = PieceId::None;
    bool holdUsed = false;
    int lastLockColumn = 0;

    Buttons buttons;  ///< Held in the last frame.
    AutoRepeat repeat;
    SoftPress soft;
    std::int64_t dropTimer = 0;  ///< In the units of `DropRate`.
    int hangFrames = 0;
    Delay delay;
    Garbage garbage;

    Score score = 0;
    int level = 0;
    int levelProgress = 0;
    int lines = 0;
    int piecesLocked = 0;
    int combo = 0;  ///< Pieces in a row that cleared lines.
    int tgmCombo = 1;
    bool lastClearDifficult = false;
    int perfectClears = 0;
    bool spinGoalMet = false;

    Board board;
    Dealer dealer;
    /// By piece id. Kept here so that the cells of a removed piece keep their colour.
    std::array<Colour, kPieceIdCount> colours{};

    int backToBack = 0;  ///< Difficult clears in a row, less one.
    ScriptState script;

    Buttons spent;   ///< Held buttons that must be released before they act again.
    int attack = 0;  ///< Lines sent, in the whole game.
    /// Row by row from the floor. Empty unless cells fade or cascade by piece.
    std::vector<CellStamp> stamps;
    GoalProgress goals;

    bool isOver() const { return ending != Ending::None; }
    Colour colourOf(Cell cell) const { return colours[indexOf(cell.piece())]; }
    bool operator==(const State&) const = default;
};

inline constexpr Colour kGrey = Colour::fromRgb(0x8A8F98);

/// `describe(state.ending)`, or the script's own words if it ended the game.
std::string whyItEnded(const State& state);

/// In frames: as the script has set it, or else as the rules have it at this level.
inline int timingOf(const Rules& rules, const State& state, Timing timing) {
    if (const auto& set = state.script.timings[static_cast<std::size_t>(timing)]) [[unlikely]] {
        return *set;
    }
    const Settings& now = rules.settingsAt(state.level);
    switch (timing) {
        case Timing::LockDelay: return now.lock.delay;
        case Timing::EntryDelay: return now.timing.entryDelay;
        case Timing::ClearDelay: return now.timing.clearDelay;
        case Timing::Das: return now.repeat.delay;
        case Timing::Arr: return now.repeat.interval;
        case Timing::GarbageInterval: break;
    }
    return now.garbage.interval;
}

/// Gravity, likewise.
inline DropRate dropRateOf(const Rules& rules, const State& state) {
    const DropRate rate = rules.rateAt(state.level);
    if (state.script.gravity) [[unlikely]] {
        return withSpeed(rate, *state.script.gravity);
    }
    return rate;
}

/// The coming pieces that the player sees.
std::span<const PieceId> previews(const Rules& rules, const State& state);
/// How much of a locked cell the player sees, from 1 down to 0. All of it once the game is over.
float visibility(const Rules& rules, const State& state, Point cell);
/// Where the active piece would land. There must be one.
Pose landingPose(const Rules& rules, const State& state);
/// The same, if there is a piece and the rules show a ghost.
std::optional<Pose> ghost(const Rules& rules, const State& state);
/// Where a piece of this kind would appear now.
Pose spawnPose(const Rules& rules, const State& state, PieceId piece);

}  // namespace minolab::blocks
