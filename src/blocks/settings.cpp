// The one table of rules. A new rule is a member in settings.hpp and an entry here.
#include "blocks/settings.hpp"

#include "blocks/board.hpp"

namespace minolab::blocks {
namespace {

using Table = RuleTable<Settings>;

constexpr Range kDelay{0, 600, Unit::Frames};
constexpr Range kInterval{1, 600, Unit::Frames};
constexpr Range kPoints{0, 1'000'000, Unit::Points};
constexpr Range kDuration{0, 36'000, Unit::Seconds};

void addBoardRules(Table& table) {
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
}

bool isGeometric(const Settings& s) {
    return s.gravity.curve == GravityCurve::Geometric;
}

void addGravityRules(Table& table) {
    SectionBuilder rules(table, &Settings::gravity, "gravity", "Gravity");
    rules.choice(&GravityRules::curve,
                 {"curve", "Curve",
                  "How the speed follows the level. The guideline formula gives (0.8 - 0.007 × "
                  "(level - 1)) ^ (level - 1) seconds a row. No curve passes 20 rows a frame."},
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
                 {"remainder", "Then it",
                  "Only a timer that carries its remainder can drop more than one row a frame."},
                 {{"restart", "Restarts from zero"}, {"carry", "Carries the rest"}});
    rules.add(&GravityRules::restartOnSpawn,
              {"restart_on_spawn", "New piece restarts it",
               "Whether the drop timer starts from zero for each piece."});
    rules.add(&GravityRules::firstPieceDelay,
              {"first_piece_delay", "First piece hangs for",
               "Gravity waits this long at the start of a game, or until soft drop is pressed."},
              kDelay);
}

bool hasSoftDrop(const Settings& s) {
    return s.drop.soft != SoftDrop::Off;
}

bool hasSoftSteps(const Settings& s) {
    return s.drop.soft == SoftDrop::Stepped;
}

void addDropRules(Table& table) {
    SectionBuilder rules(table, &Settings::drop, "drop", "Soft and hard drop");
    rules.choice(&DropRules::soft, {"soft", "Soft drop", "What holding the soft drop button does."},
                 {{"off", "Off"},
                  {"steps", "Steps of one row"},
                  {"multiply", "Multiplies gravity"},
                  {"speed", "Sets a least speed"}});
    rules
        .add(&DropRules::softFirstStep,
             {"soft_first_step", "First step after",
              "From the press to the first step. 0 is in the frame of the press."},
             kDelay)
        .when(hasSoftSteps);
    rules
        .add(&DropRules::softDelay,
             {"soft_delay", "Second step after", "From the first step to the second."}, kInterval)
        .when(hasSoftSteps);
    rules
        .add(&DropRules::softInterval,
             {"soft_interval", "Later steps every", "Between steps, from the second on."},
             kInterval)
        .when(hasSoftSteps);
    rules
        .choice(
            &DropRules::softTimer,
            {"soft_timer", "A step's drop timer",
             "What a step does to the drop timer, whether or not the piece moves."},
            {{"keep", "Runs on"}, {"restart", "Restarts"}, {"replace", "Restarts, skips a frame"}})
        .when(hasSoftSteps);
    rules
        .add(&DropRules::softFactor,
             {"soft_factor", "Soft drop factor",
              "Gravity is this many times as fast while the button is held."},
             {1, 1000, Unit::Times})
        .when([](const Settings& s) { return s.drop.soft == SoftDrop::Multiply; });
    rules
        .add(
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
    rules.choice(
        &DropRules::hard,
        {"hard", "Hard drop", "A sonic drop falls all the way but leaves the piece free to slide."},
        {{"off", "Off"}, {"lock", "Falls and locks"}, {"sonic", "Falls only (sonic)"}});
}

bool hasLockDelay(const Settings& s) {
    return s.lock.when == LockWhen::AfterDelay;
}

void addLockRules(Table& table) {
    SectionBuilder rules(table, &Settings::lock, "lock", "Locking");
    rules.choice(&LockRules::when,
                 {"when", "A resting piece locks", "What locks a piece that cannot fall."},
                 {{"timer", "When the timer fires"}, {"delay", "After a lock delay"}});
    rules
        .add(&LockRules::delay,
             {"delay", "Lock delay",
              "The frame of landing counts as the first: with 30, a piece that lands in frame 1 "
              "locks in frame 30."},
             kInterval)
        .when(hasLockDelay);
    rules
        .choice(&LockRules::reset,
                {"reset", "The delay restarts",
                 "A step is reaching a row lower than any before. A move is a step, a shift or a "
                 "turn."},
                {{"none", "Never"}, {"step", "On a step down"}, {"move", "On any move"}})
        .when(hasLockDelay);
    rules
        .add(&LockRules::resetLimit,
             {"reset_limit", "Limit of restarts",
              "After this many shifts and turns since it touched down, the piece locks as soon as "
              "it rests. A new lowest row clears the count. 0 is no limit."},
             {0, 1000})
        .when([](const Settings& s) { return hasLockDelay(s) && s.lock.reset == LockReset::Move; });
}

void addTimingRules(Table& table) {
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
              kDelay);
    rules.add(&TimingRules::entryDelayByRow,
              {"entry_delay_by_row", "Extra entry delay",
               "Added to the entry delay, by the row of the locked piece's pivot."},
              kDelay, {"row"});
    rules.add(&TimingRules::clearDelay,
              {"clear_delay", "Line-clear delay", "Comes before the entry delay when rows clear."},
              kDelay);
    rules
        .add(&TimingRules::clearDelayAlign,
             {"clear_delay_align", "Clear ends on a multiple of",
              "The line-clear delay lasts until the frame's number is a multiple of this."},
             {1, 60, Unit::Frames})
        .when([](const Settings& s) { return s.timing.clearDelay > 0; });
}

void addRepeatRules(Table& table) {
    SectionBuilder rules(table, &Settings::repeat, "repeat", "Auto-repeat");
    rules.add(&RepeatRules::delay,
              {"delay", "Repeat delay",
               "From the press of left or right to the first repeated shift (DAS)."},
              kInterval);
    rules.add(&RepeatRules::interval,
              {"interval", "Repeat interval",
               "Between repeated shifts (ARR). 0 slides to the wall in one frame."},
              kDelay);
    rules.choice(&RepeatRules::both,
                 {"both", "Left plus right", "Which way the piece goes while both are held."},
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

void addTurnRules(Table& table) {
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

void addSpawnRules(Table& table) {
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

bool dealsByHistory(const Settings& s) {
    return s.deal.method == DealMethod::History;
}

void addDealRules(Table& table) {
    SectionBuilder rules(table, &Settings::deal, "deal", "Dealing and hold");
    rules.choice(
        &DealRules::method,
        {"method", "Randomizer",
         "Uniform ignores weights but for 0, which is never dealt. Reroll is the NES's: roll one "
         "more value than there are pieces, and roll again once on the spare value or a repeat."},
        {{"uniform", "Uniform"},
         {"weighted", "By weight"},
         {"bag", "Shuffled bags"},
         {"history", "History with rerolls"},
         {"reroll", "NES reroll"},
         {"sequence", "Fixed sequence"}});
    rules
        .add(
            &DealRules::bagCopies,
            {"bag_copies", "Copies in a bag", "A bag holds each piece this many times its weight."},
            {1, 20})
        .when([](const Settings& s) { return s.deal.method == DealMethod::Bag; });
    rules
        .add(&DealRules::historySize,
             {"history_size", "History length", "How many of the last pieces are avoided."},
             {1, kMaxHistory, Unit::Pieces})
        .when(dealsByHistory);
    rules
        .add(&DealRules::historyRolls,
             {"history_rolls", "Rolls", "The last roll is kept whatever it gives."}, {1, 20})
        .when(dealsByHistory);
    rules
        .add(&DealRules::historyStart,
             {"history_start", "First history",
              "Symbols of the pieces in the history at the start, newest first."})
        .when(dealsByHistory);
    rules
        .add(&DealRules::sequence,
             {"sequence", "Sequence",
              "Symbols of the pieces, repeated for ever. If empty, all pieces in their order."})
        .when([](const Settings& s) { return s.deal.method == DealMethod::Sequence; });
    rules
        .add(&DealRules::neverFirst,
             {"never_first", "Never first",
              "Symbols of the pieces that the randomizer does not begin with."})
        .when([](const Settings& s) { return s.deal.method != DealMethod::Sequence; });
    rules.add(&DealRules::previews, {"previews", "Previews", "How many coming pieces are shown."},
              {0, kMaxPreviews, Unit::Pieces});
    rules.add(&DealRules::hold,
              {"hold", "Hold", "Swaps the piece with the held one, once for each piece."});
    rules
        .add(&DealRules::holdAtSpawn,
             {"hold_at_spawn", "Hold at spawn",
              "The hold button acts if it is held as a piece appears (IHS)."})
        .when([](const Settings& s) { return s.deal.hold; });
}

bool scoresByTable(const Settings& s) {
    return s.score.formula == ScoreFormula::Table;
}

bool scoresSpins(const Settings& s) {
    return scoresByTable(s) && s.turn.spins != SpinRule::Off;
}

void addScoreRules(Table& table) {
    SectionBuilder rules(table, &Settings::score, "score", "Score");
    rules.choice(&ScoreRules::formula,
                 {"formula", "Formula",
                  "The TGM formula pays (ceil((level + lines) / 4) + rows soft-dropped) × lines × "
                  "combo, and four times that for an empty board."},
                 {{"table", "Tables"}, {"tgm", "TGM formula"}});
    rules
        .add(
            &ScoreRules::lines,
            {"lines", "Line clears",
             "Points by lines cleared at once. Past its end, each table goes on by its last step."},
            kPoints, {"line", 1})
        .when(scoresByTable);
    rules
        .choice(&ScoreRules::multiplier,
                {"multiplier", "Multiplied by",
                 "Applies to clears, spins, combos and perfect clears, but not to drops."},
                {{"none", "Nothing"}, {"level", "The level"}, {"level-plus-one", "The level + 1"}})
        .when(scoresByTable);
    rules
        .choice(&ScoreRules::levelUsed,
                {"level_used", "Using the level", "Matters for the clear that raises the level."},
                {{"before", "Before the clear"}, {"after", "After the clear"}})
        .when([](const Settings& s) {
            return !scoresByTable(s) || s.score.multiplier != LevelMultiplier::None;
        });
    rules
        .add(&ScoreRules::spin,
             {"spin", "Spins", "Points for a spin by lines cleared, in place of the plain ones."},
             kPoints, {"line", 0})
        .when(scoresSpins);
    rules
        .add(&ScoreRules::miniSpin,
             {"mini_spin", "Mini spins",
              "Points for a mini spin by lines cleared, in place of the plain ones."},
             kPoints, {"line", 0})
        .when(scoresSpins);
    rules
        .add(&ScoreRules::perfectClear,
             {"perfect_clear", "Perfect clear bonus",
              "Added when a clear leaves the board empty, by lines cleared."},
             kPoints, {"line", 1})
        .when(scoresByTable);
    rules
        .add(&ScoreRules::backToBack,
             {"back_to_back", "Back-to-back",
              "The share of its table value that a difficult clear pays when the last clear was "
              "difficult too."},
             {100, 1000, Unit::Percent})
        .when(scoresByTable);
    rules
        .add(&ScoreRules::difficultLines,
             {"difficult_lines", "Difficult from",
              "A clear of this many lines is difficult, as is any spin that clears."},
             {1, 6, Unit::Lines})
        .when([](const Settings& s) { return scoresByTable(s) && s.score.backToBack > 100; });
    rules
        .add(&ScoreRules::combo,
             {"combo", "Combo", "The k-th piece in a row to clear lines adds k - 1 times this."},
             kPoints)
        .when(scoresByTable);
    rules.add(&ScoreRules::softDrop,
              {"soft_drop", "Soft drop, a row", "Points for each row fallen by soft drop."},
              {0, 1000, Unit::Points});
    rules
        .choice(&ScoreRules::softDropPaid,
                {"soft_drop_paid", "Soft drop is paid",
                 "At the lock, only the unbroken press that ends in it pays: its steps, a failed "
                 "last one included, less one."},
                {{"each-row", "At each row"}, {"at-lock", "At the lock"}})
        .when([](const Settings& s) { return s.score.softDrop > 0; });
    rules.add(
        &ScoreRules::hardDrop,
        {"hard_drop", "Hard drop, a row", "Points for each row fallen by hard or sonic drop."},
        {0, 1000, Unit::Points});
    rules.add(&ScoreRules::cap, {"cap", "Highest score", "The score stops here. 0 is no limit."},
              {0, 1'000'000'000, Unit::Points});
}

bool hasLevels(const Settings& s) {
    return s.level.advance != LevelAdvance::Never;
}

void addLevelRules(Table& table) {
    SectionBuilder rules(table, &Settings::level, "level", "Levels");
    rules.choice(&LevelRules::advance,
                 {"advance", "The level rises",
                  "In sections, as in TGM, each new piece and each line adds one, but only a line "
                  "passes the end of a section or reaches the last level."},
                 {{"never", "Never"},
                  {"lines", "By lines"},
                  {"pieces", "By pieces"},
                  {"sections", "In sections"}});
    rules.add(
        &LevelRules::start,
        {"start", "Starting level", "Editing it moves the level of a game under way by as much."},
        {0, kMaxLevel});
    rules
        .add(&LevelRules::every,
             {"every", "Every", "The lines or pieces in a level, or the levels in a section."},
             {1, 1000})
        .when(hasLevels);
    rules
        .choice(&LevelRules::firstUp,
                {"first_up", "First level-up",
                 "From level s, the NES waits for min(10s + 10, max(100, 10s - 50)) lines."},
                {{"regular", "Like the others"}, {"nes", "As on the NES"}})
        .when([](const Settings& s) { return s.level.advance == LevelAdvance::Lines; });
    rules
        .add(&LevelRules::max, {"max", "Last level", "The level rises no further."}, {0, kMaxLevel})
        .when(hasLevels);
    rules
        .add(&LevelRules::maxEndsGame,
             {"max_ends_game", "It completes the game", "Reaching the last level ends the game."})
        .when(hasLevels);
}

bool hasGarbage(const Settings& s) {
    return s.garbage.interval > 0;
}

void addGarbageRules(Table& table) {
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

bool canLose(const Settings& s) {
    return s.gameOver.enabled;
}

void addGameOverRules(Table& table) {
    SectionBuilder rules(table, &Settings::gameOver, "game_over", "Game over");
    rules.add(&GameOverRules::enabled,
              {"enabled", "The game can be lost",
               "Off, no rule of this group applies, and pieces lock over whatever is there."});
    rules
        .add(&GameOverRules::blockedSpawn,
             {"blocked_spawn", "Blocked spawn", "A new piece overlaps the stack."})
        .when(canLose);
    rules
        .choice(&GameOverRules::lockOut,
                {"lock_out", "Lock above the field", "Judged before rows clear."},
                {{"never", "Is allowed"},
                 {"whole", "Whole piece loses"},
                 {"partial", "Any cell loses"}})
        .when(canLose);
    rules
        .add(&GameOverRules::topRow,
             {"top_row", "Top row reached",
              "After a lock and its clears, the stack reaches the top visible row."})
        .when(canLose);
    rules
        .add(&GameOverRules::cannotFall,
             {"cannot_fall", "New piece cannot fall",
              "After a lock, the new piece could not move down one row."})
        .when(canLose);
    rules
        .add(&GameOverRules::overlappingLock, {"overlapping_lock", "Lock over the stack",
                                               "A piece locks while it overlaps the stack."})
        .when(canLose);
    rules
        .add(&GameOverRules::pushedOut,
             {"pushed_out", "Stack pushed out", "Garbage pushes a cell past the last row."})
        .when([](const Settings& s) { return canLose(s) && hasGarbage(s); });
}

void addGoalRules(Table& table) {
    SectionBuilder rules(table, &Settings::goal, "goal", "Goals");
    rules.add(&GoalRules::lines,
              {"lines", "Clear lines", "The game is won when all its goals are met. 0 is no goal."},
              {0, 10'000, Unit::Lines});
    rules.add(&GoalRules::score, {"score", "Reach a score", "0 is no goal."},
              {0, 1'000'000'000, Unit::Points});
    rules.add(&GoalRules::perfectClear,
              {"perfect_clear", "Perfect clear", "Leave the board empty after a clear."});
    rules.add(&GoalRules::markedCells,
              {"marked_cells", "Clear the marked cells", "Leave no marked cell on the board."});
    rules.choice(&GoalRules::spin, {"spin", "Make a spin", "Needs a rule for spins."},
                 {{"none", "No"}, {"any", "Mini or full"}, {"full", "Full only"}});
    rules
        .add(&GoalRules::spinLines,
             {"spin_lines", "That clears at least", "Lines that the spin must clear."},
             {0, 6, Unit::Lines})
        .when([](const Settings& s) { return s.goal.spin != SpinGoal::None; });
    rules.add(&GoalRules::surviveSeconds,
              {"survive_seconds", "Survive for", "In game time. 0 is no goal."}, kDuration);
}

void addLimitRules(Table& table) {
    SectionBuilder rules(table, &Settings::limit, "limit", "Limits");
    rules.add(&LimitRules::pieces,
              {"pieces", "Piece limit",
               "The game ends when this many pieces have locked. 0 is no limit."},
              {0, 10'000, Unit::Pieces});
    rules.add(&LimitRules::seconds, {"seconds", "Time limit", "In game time. 0 is no limit."},
              kDuration);
    rules.add(&LimitRules::queueOnly, {"queue_only", "Only the queue",
                                       "Nothing is dealt after the starting queue. The held piece "
                                       "comes last, and then the game ends."});
}

}  // namespace

const RuleTable<Settings>& ruleTable() {
    static const Table table = [] {
        Table rules;
        for (const auto add :
             {addGravityRules, addBoardRules, addDropRules, addLockRules, addTimingRules,
              addRepeatRules, addTurnRules, addSpawnRules, addDealRules, addScoreRules,
              addLevelRules, addGarbageRules, addGameOverRules, addGoalRules, addLimitRules}) {
            add(rules);
        }
        return rules;
    }();
    return table;
}

}  // namespace minolab::blocks
