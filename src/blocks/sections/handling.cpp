// How the game answers to the buttons.
#include "blocks/sections/sections.hpp"

namespace minolab::blocks {

void addTimingRules(RuleTable<Settings>& table) {
    SectionBuilder rules(table, &Settings::timing, "timing", "Frames and delays");
    rules.add(&TimingRules::frameRate,
              {"frame_rate", "Frame rate", "The game's own rate, whatever the display's."},
              {1, 240, Unit::FramesASecond});
    rules.choice(&TimingRules::order,
                 {"order", "In one frame",
                  "Which acts first when a shift and a turn fall in the same frame."},
                 {{"shift-first", "Shift, then turn"}, {"turn-first", "Turn, then shift"}});
    rules.add(&TimingRules::entryDelay,
              {"entry_delay", "Entry delay",
               "From a lock to the next piece (ARE). With 0 it appears in the frame of the lock."},
              kDelayRange);
    rules.add(&TimingRules::entryDelayByRow,
              {"entry_delay_by_row", "Extra entry delay",
               "Added to the entry delay, by the row of the locked piece's pivot."},
              kDelayRange, {"row"});
    rules.add(&TimingRules::clearDelay,
              {"clear_delay", "Line-clear delay", "Comes before the entry delay when rows clear."},
              kDelayRange);
    rules
        .add(&TimingRules::clearDelayAlign,
             {"clear_delay_align", "Clear ends on a multiple of",
              "The line-clear delay lasts until the frame's number is a multiple of this."},
             {1, 60, Unit::Frames})
        .when([](const Settings& s) { return s.timing.clearDelay > 0; });
}

void addRepeatRules(RuleTable<Settings>& table) {
    SectionBuilder rules(table, &Settings::repeat, "repeat", "Auto-repeat");
    rules.add(&RepeatRules::delay,
              {"delay", "Repeat delay",
               "From the press of left or right to the first repeated shift (DAS)."},
              kIntervalRange);
    rules.add(&RepeatRules::interval,
              {"interval", "Repeat interval",
               "Between repeated shifts (ARR). 0 slides to the wall in one frame."},
              kDelayRange);
    rules.choice(&RepeatRules::both,
                 {"both", "Left plus right",
                  "Which way the piece goes while both are held. When right wins, as on the NES, "
                  "both buttons share one charge, which only a new press restarts."},
                 {{"last", "Last press wins"},
                  {"first", "First press wins"},
                  {"neither", "Neither"},
                  {"right", "Right wins"}});
    rules.choice(&RepeatRules::inDelay,
                 {"in_delay", "Between pieces it",
                  "What the charge does during entry and line-clear delays."},
                 {{"charges", "Charges"}, {"frozen", "Is frozen"}, {"resets", "Resets"}});
    rules.add(&RepeatRules::wallCharge,
              {"wall_charge", "Wall charge", "Any blocked shift fills the charge at once."});
}

void addTurnRules(RuleTable<Settings>& table) {
    SectionBuilder rules(table, &Settings::turn, "turn", "Turning");
    rules.add(&TurnRules::clockwise, {"clockwise", "Clockwise turn", "Whether its button works."});
    rules.add(&TurnRules::anticlockwise,
              {"anticlockwise", "Anticlockwise turn", "Whether its button works."});
    rules.add(&TurnRules::half, {"half", "Half turn", "Whether its button works."});
    rules.add(&TurnRules::atSpawn, {"at_spawn", "Turn at spawn",
                                    "A turn button held as a piece appears makes it appear turned, "
                                    "if it fits with no kick (IRS)."});
    rules.choice(
        &TurnRules::spins,
        {"spins", "Spins",
         "How a piece that may spin is judged when its last move was a turn. Corners: three of the "
         "four cells diagonal to its pivot are filled; it is a mini unless both front ones are, or "
         "the kick is marked as full. Immobile: it cannot move left, right or up."},
        {{"off", "Off"}, {"corners", "Three corners"}, {"immobile", "Immobile"}});
}

}  // namespace minolab::blocks
