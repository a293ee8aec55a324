// The board, and what appears on it.
#include "blocks/board.hpp"
#include "blocks/sections/sections.hpp"

namespace minolab::blocks {

void addBoardRules(RuleTable<Settings>& table) {
    SectionBuilder rules(table, &Settings::board, "board", "Board");
    rules.add(&BoardRules::width, {"width", "Width", "Changing it starts a new game."},
              {kMinBoardSide, kMaxBoardWidth, Unit::Cells});
    rules.add(&BoardRules::height,
              {"height", "Height", "The visible rows. Changing it starts a new game."},
              {kMinBoardSide, kMaxBoardHeight, Unit::Rows});
    rules.add(&BoardRules::hiddenRows,
              {"hidden_rows",
               "Hidden rows",
               "Rows above the visible ones that still keep cells. Visible and hidden rows "
               "together are at most 64.",
               {"buffer zone", "vanish zone"}},
              {0, kMaxBoardHeight - kMinBoardSide, Unit::Rows});
    rules.choice(&BoardRules::ceiling,
                 {"ceiling", "Above the top",
                  "The space above the last row. Cells that lock in open space are lost."},
                 {{"open", "Open"}, {"solid", "Solid"}});
    rules.add(&BoardRules::clearLines,
              {"clear_lines", "Full rows clear", "Whether a lock removes full rows."});
    rules.add(&BoardRules::ghost,
              {"ghost", "Ghost piece", "Shows where the piece would land.", {"shadow", "TLS"}});
    rules
        .add(&BoardRules::ghostBelowLevel,
             {"ghost_below_level", "Ghost below level",
              "From this level on there is no ghost. 0 is no limit."},
             {0, kMaxLevel})
        .when([](const Settings& s) { return s.board.ghost; });
    rules
        .choice(&BoardRules::clearGravity,
                {"clear_gravity",
                 "After a clear",
                 "What falls when rows clear. Under a cascade, groups fall until they rest, and "
                 "rows that they fill clear in a chain; each link takes the line-clear delay.",
                 {"cascade", "sticky gravity", "line clear gravity"}},
                {{"naive", "Rows move down"},
                 {"sticky", "Cascade: connected cells"},
                 {"by-piece", "Cascade: each piece"}})
        .when([](const Settings& s) { return s.board.clearLines; });
    rules.addByLevel(&BoardRules::fadeAfter,
                     {"fade_after",
                      "Cells fade after",
                      "From a cell's lock until it starts to fade. 0 is never, and 1 makes an "
                      "invisible stack. The debugger still shows it.",
                      {"invisible", "fading"}},
                     {0, 3600, Unit::Frames});
    rules
        .addByLevel(&BoardRules::fadeFrames,
                    {"fade_frames", "Fading takes",
                     "From the start of the fade until the cell is invisible."},
                    kDelayRange)
        .when(hasFading);
}

void addSpawnRules(RuleTable<Settings>& table) {
    SectionBuilder rules(table, &Settings::spawn, "spawn", "Spawn");
    rules.choice(&SpawnRules::across,
                 {"across", "Across the board",
                  "Where the left of a piece's box is. Centre-left: (board width - box width) div "
                  "2. Centre-right: board width div 2 - box width div 2. The piece is always kept "
                  "on the board."},
                 {{"centre-left", "Centre, leaning left"},
                  {"centre-right", "Centre, leaning right"},
                  {"fixed", "A fixed column"},
                  {"last-lock", "Where the last locked"}});
    rules
        .add(&SpawnRules::column,
             {"column", "Spawn column", "The fixed column, or that of the first piece."},
             {0, kMaxBoardWidth - 1})
        .when([](const Settings& s) {
            return s.spawn.across == SpawnAcross::Fixed || s.spawn.across == SpawnAcross::LastLock;
        });
    rules.choice(&SpawnRules::row,
                 {"row", "Spawn row",
                  "Either the piece's top cells are in the top visible row, or its lowest cells "
                  "are just above it."},
                 {{"top", "In the top rows"}, {"above", "Above the field"}});
    rules.add(&SpawnRules::dropOneRow, {"drop_one_row", "Drops a row at once",
                                        "A new piece falls one row as it appears, if it can."});
    rules.add(&SpawnRules::idleFrame, {"idle_frame", "Idle first frame",
                                       "In the frame a piece appears, only IRS, hold and gravity "
                                       "act: no shift, rotation, drop or lock delay."});
    rules
        .add(&SpawnRules::readsEarly, {"reads_early", "IRS and IHS read early",
                                       "They go by the buttons of the frame before the piece "
                                       "appears, and so need an entry delay of 2 or more."})
        .when([](const Settings& s) { return s.turn.atSpawn || s.deal.holdAtSpawn; });
    rules.add(&SpawnRules::lift,
              {"lift", "Lift when blocked",
               "A new piece that overlaps the stack moves up by as many as this, if it then fits."},
              {0, 8, Unit::Rows});
}

void addGarbageRules(RuleTable<Settings>& table) {
    SectionBuilder rules(table, &Settings::garbage, "garbage", "Garbage");
    rules.addByLevel(
        &GarbageRules::interval,
        {"interval", "Rises every", "Grey rows with one gap push the stack up. 0 is never."},
        {0, 36'000, Unit::Frames});
    rules
        .addByLevel(&GarbageRules::rows, {"rows", "Rows at a time", "How many rows rise together."},
                    {1, 8, Unit::Rows})
        .when(hasTimedGarbage);
    rules
        .addByLevel(&GarbageRules::gapChange,
                    {"gap_change",
                     "The gap moves",
                     "The chance that a row's gap is not under that of the row before.",
                     {"messiness"}},
                    {0, 100, Unit::Percent})
        .when(hasGarbage);
    rules.addByLevel(
        &GarbageRules::refillHeight,
        {"refill_height",
         "Refills to",
         "At the start and after each lock, rows rise until this many hold grey cells. 0 is never.",
         {"cheese", "dig race"}},
        {0, kMaxBoardHeight, Unit::Rows});
    rules
        .add(&GarbageRules::total,
             {"total", "Rows in all", "No more rise after this many. 0 is no limit."},
             {0, 10'000, Unit::Rows})
        .when(hasGarbage);
    rules
        .add(&GarbageRules::marked,
             {"marked", "Garbage is marked",
              "With the goal of clearing the marked cells, that makes a race to the floor."})
        .when(hasGarbage);
}

}  // namespace minolab::blocks
