// Every rule of the block game but its pieces and kicks. sections/ explains each one.
// The defaults are part of the file format, and never change.
#pragma once

#include <string>

#include "base/rule_table.hpp"

namespace minolab::blocks {

inline constexpr int kMaxPreviews = 7;
inline constexpr int kMaxHistory = 8;
inline constexpr int kMaxLevel = 999;

enum class Ceiling { Open, Solid };
enum class ClearGravity { Naive, Sticky, ByPiece };
struct BoardRules {
    int width = 10;
    int height = 20;
    int hiddenRows = 0;
    Ceiling ceiling = Ceiling::Open;
    bool clearLines = true;
    bool ghost = true;
    int ghostBelowLevel = 0;
    ClearGravity clearGravity = ClearGravity::Naive;
    int fadeAfter = 0;
    int fadeFrames = 0;
    bool operator==(const BoardRules&) const = default;
};

enum class GravityCurve { Geometric, Guideline, FramesTable, SpeedTable };
enum class TimerFires { Exceeds, Reaches };
enum class TimerRemainder { Restart, Carry };
struct GravityRules {
    GravityCurve curve = GravityCurve::Geometric;
    double intervalMs = 1000;
    double factor = 1;
    Steps framesTable = {{0, 60}};
    Steps speedTable = {{0, 4}};
    TimerFires fires = TimerFires::Reaches;
    TimerRemainder remainder = TimerRemainder::Restart;
    bool restartOnSpawn = false;
    int firstPieceDelay = 0;
    bool primedOnGround = false;
    bool operator==(const GravityRules&) const = default;
};

enum class SoftDrop { Off, Stepped, Multiply, Speed };
enum class SoftDropTimer { Keep, Restart, Replace };
enum class SoftDropLock { Never, Held, Pressed };
enum class HardDrop { Off, Lock, Sonic };
enum class HardDropOn { Press, HeldUntilLock, Held };
struct DropRules {
    SoftDrop soft = SoftDrop::Stepped;
    int softFirstStep = 0;
    int softDelay = 10;
    int softInterval = 2;
    SoftDropTimer softTimer = SoftDropTimer::Keep;
    double softFactor = 20;
    double softSpeed = 1;
    SoftDropLock softLocks = SoftDropLock::Never;
    bool softNewPress = false;
    bool softAlone = false;
    HardDrop hard = HardDrop::Lock;
    HardDropOn hardOn = HardDropOn::Press;
    bool softAdds = false;
    bool softOneLock = false;
    bool sidewaysStops = false;
    bool operator==(const DropRules&) const = default;
};

enum class LockWhen { TimerFires, AfterDelay };
enum class LockReset { None, Step, Move };
enum class ResetCount { SinceLanding, OnGround };
enum class AtResetLimit { Locks, RunsOut };
struct LockRules {
    LockWhen when = LockWhen::TimerFires;
    int delay = 30;
    LockReset reset = LockReset::Step;
    int resetLimit = 15;
    ResetCount count = ResetCount::SinceLanding;
    int rotationLimit = 0;
    AtResetLimit atLimit = AtResetLimit::Locks;
    bool kickResets = false;
    bool operator==(const LockRules&) const = default;
};

enum class MoveOrder { ShiftFirst, TurnFirst };
struct TimingRules {
    double frameRate = 60;
    MoveOrder order = MoveOrder::ShiftFirst;
    int entryDelay = 0;
    Steps entryDelayByRow = {{0, 0}};
    int clearDelay = 0;
    int clearDelayAlign = 1;
    bool rowDelayFirst = false;
    int lockFlash = 0;
    bool entryCancel = false;
    bool clearCancel = false;
    bool operator==(const TimingRules&) const = default;
};

enum class BothDirections { Last, First, Neither, Right };
enum class ChargeInDelay { Charges, Frozen, Resets, Paused };
enum class ChargeInPart { AsInDelay, Charges, Paused };
enum class FirstShift { OnPress, WhenUncharged };
struct RepeatRules {
    int delay = 10;
    int interval = 2;
    BothDirections both = BothDirections::Last;
    ChargeInDelay inDelay = ChargeInDelay::Charges;
    bool wallCharge = false;
    FirstShift firstShift = FirstShift::OnPress;
    ChargeInPart inClear = ChargeInPart::AsInDelay;
    ChargeInPart inFlash = ChargeInPart::AsInDelay;
    int pauseBeforeSpawn = 0;
    bool pauseAtSpawn = false;
    bool swapKeepsCharge = false;
    bool releaseKeepsCharge = false;
    bool slideFalls = false;
    bool playerMayChange = true;
    bool operator==(const RepeatRules&) const = default;
};

enum class SpinRule { Off, Corners, Immobile };
enum class KicksOff { Anything, Walls, OffCentre };
struct TurnRules {
    bool clockwise = true;
    bool anticlockwise = false;
    bool half = false;
    bool atSpawn = false;
    SpinRule spins = SpinRule::Off;
    bool atSpawnKicks = false;
    bool atSpawnOnce = false;
    KicksOff kicksOff = KicksOff::Anything;
    int floorKicks = 0;
    bool operator==(const TurnRules&) const = default;
};

enum class SpawnAcross { CentreLeft, CentreRight, Fixed, LastLock };
enum class SpawnRow { Top, Above };
struct SpawnRules {
    SpawnAcross across = SpawnAcross::CentreLeft;
    int column = 3;
    SpawnRow row = SpawnRow::Top;
    bool dropOneRow = false;
    bool idleFrame = false;
    bool readsEarly = false;
    int lift = 0;
    bool operator==(const SpawnRules&) const = default;
};

enum class DealMethod { Uniform, Weighted, Bag, History, Reroll, Sequence, ShiftRegister };
struct DealRules {
    DealMethod method = DealMethod::Weighted;
    int bagCopies = 1;
    int historySize = 4;
    int historyRolls = 4;
    std::string historyStart;
    std::string sequence;
    std::string neverFirst;
    int previews = 1;
    bool hold = false;
    bool holdAtSpawn = false;
    List registerOffsets = {0};
    bool operator==(const DealRules&) const = default;
};

enum class ScoreFormula { Table, Tgm };
enum class LevelMultiplier { None, Level, LevelPlusOne };
enum class LevelUsed { BeforeClear, AfterClear };
enum class SoftDropPay { EachRow, AtLock };
struct ScoreRules {
    ScoreFormula formula = ScoreFormula::Table;
    List lines = {100, 300, 500, 800};
    LevelMultiplier multiplier = LevelMultiplier::None;
    LevelUsed levelUsed = LevelUsed::BeforeClear;
    List spin = {400, 800, 1200, 1600};
    List miniSpin = {100, 200, 400};
    List perfectClear = {0};
    int backToBack = 100;
    int difficultLines = 4;
    int combo = 0;
    int softDrop = 0;
    SoftDropPay softDropPaid = SoftDropPay::EachRow;
    int hardDrop = 0;
    int cap = 0;
    int chain = 0;
    bool softDropBcd = false;
    bool operator==(const ScoreRules&) const = default;
};

enum class LevelAdvance { Never, Lines, Pieces, Sections };
enum class FirstLevelUp { Regular, Nes };
/// More than the NES waits for from any level.
inline constexpr int kMaxHeadStart = 10 * kMaxLevel;
struct LevelRules {
    LevelAdvance advance = LevelAdvance::Never;
    int start = 1;
    int every = 10;
    FirstLevelUp firstUp = FirstLevelUp::Regular;
    int max = kMaxLevel;
    bool maxEndsGame = false;
    int headStart = 0;
    bool operator==(const LevelRules&) const = default;
};

struct GarbageRules {
    int interval = 0;
    int rows = 1;
    int gapChange = 30;
    int refillHeight = 0;
    int total = 0;
    bool marked = false;
    bool operator==(const GarbageRules&) const = default;
};

struct AttackRules {
    bool enabled = false;
    List lines = {0, 1, 2, 4};
    List spin = {0, 2, 4, 6};
    List miniSpin = {0, 0, 1};
    List combo = {0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5};
    int backToBack = 1;
    int perfectClear = 10;
    bool operator==(const AttackRules&) const = default;
};

enum class LockOut { Never, Whole, Partial };
struct GameOverRules {
    bool enabled = true;
    bool blockedSpawn = true;
    LockOut lockOut = LockOut::Never;
    bool topRow = false;
    bool cannotFall = false;
    bool overlappingLock = false;
    bool pushedOut = true;
    bool operator==(const GameOverRules&) const = default;
};

enum class SpinGoal { None, Any, Full };
struct GoalRules {
    int lines = 0;
    int score = 0;
    bool perfectClear = false;
    bool markedCells = false;
    SpinGoal spin = SpinGoal::None;
    int spinLines = 0;
    double surviveSeconds = 0;
    std::string clears;
    bool inOrder = false;
    int combo = 0;
    int backToBack = 0;
    int attack = 0;
    std::string shape;
    bool operator==(const GoalRules&) const = default;
};

struct LimitRules {
    int pieces = 0;
    double seconds = 0;
    bool queueOnly = false;
    bool mustClear = false;
    bool onlyListedClears = false;
    int stackHeight = 0;
    bool operator==(const LimitRules&) const = default;
};

struct ScriptRules {
    std::string lua;
    std::map<std::string, double, std::less<>> parameters;  ///< Those not at the script's default.
    bool operator==(const ScriptRules&) const = default;
};

struct Settings {
    BoardRules board;
    GravityRules gravity;
    DropRules drop;
    LockRules lock;
    TimingRules timing;
    RepeatRules repeat;
    TurnRules turn;
    SpawnRules spawn;
    DealRules deal;
    ScoreRules score;
    LevelRules level;
    GarbageRules garbage;
    GameOverRules gameOver;
    GoalRules goal;
    LimitRules limit;
    AttackRules attack;
    LevelCurves byLevel;  ///< `Rules::settingsAt` gives the values in force at a level.
    ScriptRules script;
    bool operator==(const Settings&) const = default;
};

const RuleTable<Settings>& ruleTable();
/// The same, and a rule for each parameter of the settings' script.
const RuleTable<Settings>& ruleTable(const Settings& settings);

}  // namespace minolab::blocks
