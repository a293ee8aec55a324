// The board, and what appears on it.
#include "blocks/board.hpp"
#include "blocks/sections/sections.hpp"

namespace minolab::blocks {
namespace {

bool hasGarbage(const Settings& s) {
    return s.garbage.interval > 0;
}

}  // namespace

void addBoardRules(RuleTable<Settings>& table) {
    SectionBuilder rules(table, &Settings::board, "board", "Board");
    rules.add(&BoardRules::width, {"width", "Width", "Changing it starts a new game."},
              {kMinBoardSide, kMaxBoardWidth, Unit::Cells});
    rules.add(&BoardRules::height,
              {"height", "Height", "The visible rows. Changing it starts a new game."},
              {kMinBoardSide, kMaxBoardHeight, Unit::Rows});
    rules.add(&BoardRules::hiddenRows,
              {"hidden_rows", "Hidden rows",
               "Rows above the visible ones that still keep cells. Visible and hidden rows "
               "together are at most 64."},
              {0, kMaxBoardHeight - kMinBoardSide, Unit::Rows});
    rules.choice(&BoardRules::ceiling,
                 {"ceiling", "Above the top",
                  "The space above the last row. Cells that lock in open space are lost."},
                 {{"open", "Open"}, {"solid", "Solid"}});
    rules.add(&BoardRules::clearLines,
              {"clear_lines", "Full rows clear", "Whether a lock removes full rows."});
    rules.add(&BoardRules::ghost, {"ghost", "Ghost piece", "Shows where the piece would land."});
    rules
        .add(&BoardRules::ghostBelowLevel,
             {"ghost_below_level", "Ghost below level",
              "From this level on there is no ghost. 0 is no limit."},
             {0, kMaxLevel})
        .when([](const Settings& s) { return s.board.ghost; });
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
}

void addGarbageRules(RuleTable<Settings>& table) {
    SectionBuilder rules(table, &Settings::garbage, "garbage", "Rising garbage");
    rules.add(&GarbageRules::interval,
              {"interval", "Rises every", "Grey rows with one gap push the stack up. 0 is never."},
              {0, 36'000, Unit::Frames});
    rules
        .add(&GarbageRules::rows, {"rows", "Rows at a time", "How many rows rise together."},
             {1, 8, Unit::Rows})
        .when(hasGarbage);
    rules
        .add(&GarbageRules::gapChange,
             {"gap_change", "The gap moves",
              "The chance that a row's gap is not under that of the row before."},
             {0, 100, Unit::Percent})
        .when(hasGarbage);
}

}  // namespace minolab::blocks
