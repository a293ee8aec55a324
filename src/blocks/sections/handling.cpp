// How the game answers to the buttons.
#include "blocks/sections/sections.hpp"

namespace minolab::blocks {
namespace {

bool hasClearDelay(const Settings& s) {
    // A script may set any delay.
    return isEverAboveZero(s, "timing.clear_delay", s.timing.clearDelay) || !s.script.lua.empty();
}

bool hasWaitForPiece(const Settings& s) {
    const auto isAboveZero = [](const Step& step) { return step.value > 0; };
    return hasClearDelay(s) || isEverAboveZero(s, "timing.entry_delay", s.timing.entryDelay) ||
           std::ranges::any_of(s.timing.entryDelayByRow, isAboveZero);
}

bool rotatesAtSpawn(const Settings& s) {
    return s.turn.atSpawn;
}

bool shiftsWhenUncharged(const Settings& s) {
    return s.repeat.firstShift == FirstShift::WhenUncharged;
}

}  // namespace

void addTimingRules(RuleTable<Settings>& table) {
    SectionBuilder rules(table, &Settings::timing, "timing", "Frames and delays");
    rules.add(&TimingRules::frameRate,
              {"frame_rate", "Frame rate", "The game's own rate, whatever the display's.", {"FPS"}},
              {1, 240, Unit::FramesASecond});
    rules.choice(&TimingRules::order,
                 {"order", "In one frame",
                  "Which acts first when a shift and a rotation fall in the same frame."},
                 {{"shift-first", "Shift, then rotate"}, {"turn-first", "Rotate, then shift"}});
    rules.addByLevel(&TimingRules::entryDelay,
                     {"entry_delay",
                      "Entry delay (ARE)",
                      "From a lock to the next piece. With 0 it appears in the frame of the lock.",
                      {"ARE", "spawn delay", "appearance delay"}},
                     kDelayRange);
    rules.add(&TimingRules::entryDelayByRow,
              {"entry_delay_by_row", "Extra entry delay",
               "Added to the entry delay, by the row of the locked piece's pivot."},
              kDelayRange, {"row"});
    rules.addByLevel(&TimingRules::clearDelay,
                     {"clear_delay",
                      "Line-clear delay",
                      "Comes before the entry delay when rows clear.",
                      {"LCD", "line delay"}},
                     kDelayRange);
    rules
        .add(&TimingRules::clearDelayAlign,
             {"clear_delay_align", "Clear ends on a multiple of",
              "The line-clear delay lasts until the frame's number is a multiple of this."},
             {1, 60, Unit::Frames})
        .when(hasClearDelay);
    rules
        .add(&TimingRules::rowDelayFirst, {"row_delay_first", "Extra delay comes first",
                                           "After a clear, the extra entry delay runs before the "
                                           "line-clear delay is rounded up."})
        .when(hasClearDelay);
    rules
        .add(&TimingRules::lockFlash,
             {"lock_flash", "Lock flash",
              "The first frames of the entry delay. They cannot be cancelled, and DAS may pause "
              "in them. After a clear they count as part of the line-clear delay."},
             kDelayRange)
        .when(hasWaitForPiece);
    rules
        .add(&TimingRules::entryCancel, {"entry_cancel", "ARE cancel",
                                         "A press of a direction or a drop ends the entry delay. "
                                         "Left or right also shifts the new piece once."})
        .when(hasWaitForPiece);
    rules
        .add(&TimingRules::clearCancel,
             {"clear_cancel", "Line-clear cancel",
              "A press of a direction or a drop ends the line-clear delay."})
        .when(hasWaitForPiece);
}

void addRepeatRules(RuleTable<Settings>& table) {
    SectionBuilder rules(table, &Settings::repeat, "repeat", "Auto-shift");
    rules.addByLevel(&RepeatRules::delay,
                     {"delay",
                      "Delay (DAS)",
                      "From the press of left or right to the first repeated shift.",
                      {"DAS", "delayed auto shift"}},
                     kIntervalRange);
    rules.addByLevel(&RepeatRules::interval,
                     {"interval",
                      "Interval (ARR)",
                      "Between repeated shifts. 0 slides to the wall in one frame.",
                      {"ARR", "auto repeat rate"}},
                     kDelayRange);
    rules.choice(&RepeatRules::both,
                 {"both",
                  "Left plus right",
                  "Which way the piece goes while both are held. When right wins, as on the NES, "
                  "both buttons share one charge, which only a new press restarts.",
                  {"SOCD"}},
                 {{"last", "Last press wins"},
                  {"first", "First press wins"},
                  {"neither", "Neither"},
                  {"right", "Right wins"}});
    rules
        .choice(&RepeatRules::inDelay,
                {"in_delay",
                 "Between pieces it",
                 "What the charge does during entry and line-clear delays. A frozen charge "
                 "follows the direction held; a paused one keeps its own.",
                 {"DAS charge"}},
                {{"charges", "Charges"},
                 {"frozen", "Is frozen"},
                 {"resets", "Resets"},
                 {"paused", "Is paused"}})
        .when(hasWaitForPiece);
    rules.add(&RepeatRules::wallCharge,
              {"wall_charge", "Wall charge", "Any blocked shift fills the charge at once."});
    rules.choice(&RepeatRules::firstShift,
                 {"first_shift", "The first shift comes",
                  "When uncharged, as in TGM, a held direction shifts whenever the charge is empty "
                  "or full, the frame of a lock does not charge, and a new piece shifts without "
                  "waiting for the interval."},
                 {{"on-press", "On a press"}, {"when-uncharged", "When uncharged"}});
    const std::vector<RuleOption> inPart = {
        {"same", "As between pieces"}, {"charges", "Charges"}, {"paused", "Is paused"}};
    rules
        .choice(
            &RepeatRules::inClear,
            {"in_clear", "In a line clear it", "What the charge does during the line-clear delay."},
            inPart)
        .when(hasWaitForPiece);
    rules
        .choice(&RepeatRules::inFlash,
                {"in_flash", "In the lock flash it", "What the charge does during the lock flash."},
                inPart)
        .when([](const Settings& s) { return s.timing.lockFlash > 0; });
    rules
        .add(&RepeatRules::pauseBeforeSpawn,
             {"pause_before_spawn", "Pause before spawn",
              "The charge is paused in this many last frames of the entry delay."},
             kDelayRange)
        .when(hasWaitForPiece);
    rules
        .add(&RepeatRules::pauseAtSpawn, {"pause_at_spawn", "Pause at spawn",
                                          "The charge is paused in the frame a piece appears."})
        .when(shiftsWhenUncharged);
    rules
        .add(&RepeatRules::swapKeepsCharge,
             {"swap_keeps_charge", "Swapping keeps it",
              "Between pieces, a change of direction keeps the charge."})
        .when(shiftsWhenUncharged);
    rules
        .add(&RepeatRules::releaseKeepsCharge, {"release_keeps_charge", "Releasing keeps it",
                                                "Letting go of both directions keeps the charge."})
        .when(shiftsWhenUncharged);
    rules
        .add(&RepeatRules::slideFalls,
             {"slide_falls", "Gravity in a slide",
              "With an ARR of 0, gravity acts after each cell, so the piece drops into gaps."})
        .when([](const Settings& s) {
            return atSomeLevel(s, "repeat.interval", s.repeat.interval,
                               [](double frames) { return frames == 0; });
        });
    rules.add(&RepeatRules::playerMayChange,
              {"player_may_change",
               "Player's own DAS and ARR",
               "Whether a player's own handling may replace the delay and the interval.",
               {"handling"}});
}

void addTurnRules(RuleTable<Settings>& table) {
    SectionBuilder rules(table, &Settings::turn, "turn", "Rotation");
    rules.add(&TurnRules::clockwise,
              {"clockwise", "Rotate clockwise", "Whether its button works.", {"CW"}});
    rules.add(&TurnRules::anticlockwise, {"anticlockwise",
                                          "Rotate anticlockwise",
                                          "Whether its button works.",
                                          {"CCW", "counterclockwise"}});
    rules.add(&TurnRules::half,
              {"half", "Rotate 180°", "Whether its button works.", {"180", "flip"}});
    rules.add(&TurnRules::atSpawn,
              {"at_spawn",
               "Initial rotation (IRS)",
               "A rotation button held as a piece appears makes it appear rotated, "
               "if it fits.",
               {"IRS", "initial rotation"}});
    rules.choice(
        &TurnRules::spins,
        {"spins",
         "T-spins",
         "How a piece that may spin is judged when its last move was a rotation. Corners: three of "
         "the "
         "four cells diagonal to its pivot are filled; it is a mini unless both front ones are, or "
         "the kick is marked as full. Immobile: it cannot move left, right or up.",
         {"T-spin", "all-spin"}},
        {{"off", "Off"}, {"corners", "Three corners"}, {"immobile", "Immobile"}});
    rules
        .add(&TurnRules::atSpawnKicks,
             {"at_spawn_kicks", "IRS may kick", "An initial rotation tries the wall kicks too."})
        .when(rotatesAtSpawn);
    rules
        .add(&TurnRules::atSpawnOnce,
             {"at_spawn_once", "IRS needs a new press",
              "A press that has rotated one piece gives no initial rotation to the next."})
        .when(rotatesAtSpawn);
    rules.choice(&TurnRules::kicksOff,
                 {"kicks_off",
                  "Pieces kick off",
                  "What must block a rotation for kicks to be tried. Off centre, as in NullpoMino, "
                  "a piece with the centre-column rule kicks sideways if any blocked cell is "
                  "outside the middle of its box.",
                  {"wall kick"}},
                 {{"anything", "Anything"},
                  {"walls", "Walls and floor only"},
                  {"off-centre", "Cells off centre"}});
    rules.add(
        &TurnRules::floorKicks,
        {"floor_kicks",
         "Floor kick limit",
         "After this many upward kicks by one piece, upward tests are skipped. 0 is no limit.",
         {"floor kick"}},
        {0, 100});
}

}  // namespace minolab::blocks
