// How a piece comes down and locks.
#include "blocks/sections/sections.hpp"

namespace minolab::blocks {
namespace {

bool isGeometric(const Settings& s) {
    return s.gravity.curve == GravityCurve::Geometric;
}

bool hasSoftDrop(const Settings& s) {
    return s.drop.soft != SoftDrop::Off;
}

bool hasSoftSteps(const Settings& s) {
    return s.drop.soft == SoftDrop::Stepped;
}

bool hasLockDelay(const Settings& s) {
    return s.lock.when == LockWhen::AfterDelay;
}

bool countsOnGround(const Settings& s) {
    return hasLockDelay(s) && s.lock.count == ResetCount::OnGround;
}

bool countsResets(const Settings& s) {
    return countsOnGround(s) || (hasLockDelay(s) && s.lock.reset == LockReset::Move);
}

}  // namespace

void addGravityRules(RuleTable<Settings>& table) {
    SectionBuilder rules(table, &Settings::gravity, "gravity", "Gravity");
    rules.choice(&GravityRules::curve,
                 {"curve",
                  "Curve",
                  "How the speed follows the level. The guideline formula gives (0.8 - 0.007 × "
                  "(level - 1)) ^ (level - 1) seconds a row. No curve passes 20 rows a frame.",
                  {"gravity", "speed", "20G"}},
                 {{"geometric", "Interval × factor"},
                  {"guideline", "Guideline formula"},
                  {"frames-table", "Table of frames a row"},
                  {"speed-table", "Table of 1/256 G"}});
    rules
        .add(&GravityRules::intervalMs,
             {"interval_ms", "Drop interval", "The time for one row at level 1."},
             {1, 60'000, Unit::Milliseconds})
        .when(isGeometric);
    rules
        .add(&GravityRules::factor,
             {"factor", "Factor a level",
              "Each level above 1 multiplies the interval by this, unrounded."},
             {0.1, 1, Unit::Times})
        .when(isGeometric);
    rules
        .add(&GravityRules::framesTable,
             {"frames_table", "Frames a row",
              "Each value holds from its level until the next row of the table."},
             {0.05, 3600, Unit::Frames}, {"level"})
        .when([](const Settings& s) { return s.gravity.curve == GravityCurve::FramesTable; });
    rules
        .add(&GravityRules::speedTable,
             {"speed_table", "Speed in 1/256 G",
              "Added each frame; each 256 is one row, and 5120 is 20 G. Each value holds from its "
              "level until the next row of the table."},
             {0, 5120}, {"level"})
        .when([](const Settings& s) { return s.gravity.curve == GravityCurve::SpeedTable; });
    rules.choice(&GravityRules::fires,
                 {"fires", "Timer fires when it",
                  "At 1000 ms and 60 frames a second, a timer that must exceed the interval fires "
                  "every 61 frames; one that must reach it, every 60."},
                 {{"exceeds", "Exceeds the interval"}, {"reaches", "Reaches the interval"}});
    rules.choice(&GravityRules::remainder,
                 {"remainder", "After firing, it",
                  "Only a timer that carries its remainder can drop more than one row a frame."},
                 {{"restart", "Restarts from zero"}, {"carry", "Carries the rest"}});
    rules.add(&GravityRules::restartOnSpawn,
              {"restart_on_spawn", "New piece restarts it",
               "Whether the drop timer starts from zero for each piece."});
    rules.add(&GravityRules::firstPieceDelay,
              {"first_piece_delay", "First piece hangs for",
               "Gravity waits this long at the start of a game, or until soft drop is pressed."},
              kDelayRange);
    rules
        .add(&GravityRules::primedOnGround,
             {"primed_on_ground", "Ground primes it",
              "Each frame on the ground sets the drop timer to one frame's gravity, so a piece "
              "that leaves a ledge starts with double."})
        .when(hasLockDelay);
}

void addDropRules(RuleTable<Settings>& table) {
    SectionBuilder rules(table, &Settings::drop, "drop", "Soft and hard drop");
    rules.choice(&DropRules::soft, {"soft", "Soft drop", "What holding the soft drop button does."},
                 {{"off", "Off"},
                  {"steps", "Steps of one row"},
                  {"multiply", "Multiplies gravity"},
                  {"speed", "Sets a least speed"}});
    rules
        .addByLevel(&DropRules::softFirstStep,
                    {"soft_first_step", "First step after",
                     "From the press to the first step. 0 is in the frame of the press."},
                    kDelayRange)
        .when(hasSoftSteps);
    rules
        .addByLevel(&DropRules::softDelay,
                    {"soft_delay", "Second step after", "From the first step to the second."},
                    kIntervalRange)
        .when(hasSoftSteps);
    rules
        .addByLevel(&DropRules::softInterval,
                    {"soft_interval", "Later steps every", "Between steps, from the second on."},
                    kIntervalRange)
        .when(hasSoftSteps);
    rules
        .choice(
            &DropRules::softTimer,
            {"soft_timer", "A step's drop timer",
             "What a step does to the drop timer, whether or not the piece moves."},
            {{"keep", "Runs on"}, {"restart", "Restarts"}, {"replace", "Restarts, skips a frame"}})
        .when(hasSoftSteps);
    rules
        .addByLevel(&DropRules::softFactor,
                    {"soft_factor",
                     "Soft drop factor",
                     "Gravity is this many times as fast while the button is held.",
                     {"SDF"}},
                    {1, 1000, Unit::Times})
        .when([](const Settings& s) { return s.drop.soft == SoftDrop::Multiply; });
    rules
        .addByLevel(
            &DropRules::softSpeed,
            {"soft_speed", "Soft drop speed",
             "Replaces gravity while the button is held, if it is faster. 1 G is one row a frame."},
            {0.01, 20, Unit::RowsAFrame})
        .when([](const Settings& s) { return s.drop.soft == SoftDrop::Speed; });
    rules
        .choice(
            &DropRules::softLocks,
            {"soft_locks", "Soft drop locks", "Whether soft drop locks a piece that cannot fall."},
            {{"never", "Never"}, {"held", "While held"}, {"pressed", "On a new press"}})
        .when(hasSoftDrop);
    rules
        .add(&DropRules::softNewPress,
             {"soft_new_press", "New press each piece",
              "A button still held from the last piece does not drop the next."})
        .when(hasSoftDrop);
    rules
        .add(&DropRules::softAlone,
             {"soft_alone", "Excludes shifting",
              "Holding soft drop stops all shifting, and left or right ends a soft drop."})
        .when(hasSoftDrop);
    rules.choice(&DropRules::hard,
                 {"hard",
                  "Hard drop",
                  "A sonic drop falls all the way but leaves the piece free to slide.",
                  {"sonic drop", "firm drop"}},
                 {{"off", "Off"}, {"lock", "Falls and locks"}, {"sonic", "Falls only (sonic)"}});
    rules
        .choice(
            &DropRules::hardOn,
            {"hard_on", "Hard drop acts", "Whether a button that is already down drops a piece."},
            {{"press", "On a press"},
             {"held-until-lock", "Held, until it locks"},
             {"held", "While held"}})
        .when([](const Settings& s) { return s.drop.hard != HardDrop::Off; });
    rules
        .add(&DropRules::softAdds,
             {"soft_adds", "Soft drop adds to gravity", "Off, the faster of the two applies."})
        .when([](const Settings& s) { return s.drop.soft == SoftDrop::Speed; });
    rules
        .add(&DropRules::softOneLock, {"soft_one_lock", "One lock a press",
                                       "After soft drop has locked a piece, it needs a new press."})
        .when([](const Settings& s) {
            return hasSoftDrop(s) && s.drop.softLocks != SoftDropLock::Never;
        });
    rules.add(&DropRules::sidewaysStops,
              {"sideways_stops", "No diagonals",
               "While left or right is held, neither drop acts or locks."});
}

void addLockRules(RuleTable<Settings>& table) {
    SectionBuilder rules(table, &Settings::lock, "lock", "Locking");
    rules.choice(&LockRules::when,
                 {"when", "A resting piece locks", "What locks a piece that cannot fall."},
                 {{"timer", "When the timer fires"}, {"delay", "After a lock delay"}});
    rules
        .addByLevel(
            &LockRules::delay,
            {"delay",
             "Lock delay",
             "The frame of landing counts as the first: with 30, a piece that lands in frame 1 "
             "locks in frame 30.",
             {"lock delay"}},
            kIntervalRange)
        .when(hasLockDelay);
    rules
        .choice(&LockRules::reset,
                {"reset",
                 "Lock reset",
                 "A step is reaching a row lower than any before. A move is a step, a shift or a "
                 "rotation.",
                 {"move reset", "step reset", "lock reset", "infinity"}},
                {{"none", "Never"}, {"step", "Step reset"}, {"move", "Move reset"}})
        .when(hasLockDelay);
    rules
        .addByLevel(&LockRules::resetLimit,
                    {"reset_limit",
                     "Reset limit",
                     "After this many shifts and rotations since it touched down, the piece locks "
                     "as soon as "
                     "it rests. A new lowest row clears the count. 0 is no limit.",
                     {"extended placement", "move limit"}},
                    {0, 1000})
        .when(countsResets);
    rules
        .choice(&LockRules::count,
                {"count", "Moves that count",
                 "Counting on the ground, as NullpoMino does, any row fallen resets the delay, "
                 "even one visited before, and clears the count unless the last action was a "
                 "ground move or a drop."},
                {{"since-landing", "All since landing"}, {"on-ground", "Begun on the ground"}})
        .when(hasLockDelay);
    rules
        .add(&LockRules::rotationLimit,
             {"rotation_limit", "Rotation reset limit",
              "A limit for rotations alone, which leaves the reset limit to shifts. With 0 they "
              "share it."},
             {0, 1000})
        .when(countsResets);
    rules
        .choice(&LockRules::atLimit,
                {"at_limit", "At the limit",
                 "What becomes of a resting piece that has used all its resets."},
                {{"locks", "It locks at once"}, {"runs-out", "The delay runs out"}})
        .when(countsResets);
    rules
        .add(&LockRules::kickResets,
             {"kick_resets", "A wall kick resets it",
              "A rotation that needs a kick resets the lock delay, though other moves do not."})
        .when([](const Settings& s) { return hasLockDelay(s) && s.lock.reset != LockReset::Move; });
}

}  // namespace minolab::blocks
