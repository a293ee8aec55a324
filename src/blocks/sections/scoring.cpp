// Points and levels.
#include "blocks/sections/sections.hpp"

namespace minolab::blocks {
namespace {

constexpr Range kPoints{0, 1'000'000, Unit::Points};

bool scoresByTable(const Settings& s) {
    return s.score.formula == ScoreFormula::Table;
}

bool scoresSpins(const Settings& s) {
    return scoresByTable(s) && s.turn.spins != SpinRule::Off;
}

bool attacks(const Settings& s) {
    return s.attack.enabled;
}

bool attacksBySpins(const Settings& s) {
    return attacks(s) && s.turn.spins != SpinRule::Off;
}

bool hasLevels(const Settings& s) {
    return s.level.advance != LevelAdvance::Never;
}

}  // namespace

void addScoreRules(RuleTable<Settings>& table) {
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
             {"spin", "T-spins", "Points for a spin by lines cleared, in place of the plain ones."},
             kPoints, {"line", 0})
        .when(scoresSpins);
    rules
        .add(&ScoreRules::miniSpin,
             {"mini_spin", "Mini T-spins",
              "Points for a mini spin by lines cleared, in place of the plain ones."},
             kPoints, {"line", 0})
        .when(scoresSpins);
    rules
        .add(&ScoreRules::perfectClear,
             {"perfect_clear",
              "Perfect clear bonus",
              "Added when a clear leaves the board empty, by lines cleared.",
              {"all clear", "PC", "bravo"}},
             kPoints, {"line", 1})
        .when(scoresByTable);
    rules
        .add(&ScoreRules::backToBack,
             {"back_to_back",
              "Back-to-back",
              "The share of its table value that a difficult clear pays when the last clear was "
              "difficult too.",
              {"B2B"}},
             {100, 1000, Unit::Percent})
        .when(scoresByTable);
    rules
        .add(&ScoreRules::difficultLines,
             {"difficult_lines", "Difficult from",
              "A clear of this many lines is difficult, as is any spin that clears."},
             {1, 6, Unit::Lines})
        .when([](const Settings& s) {
            return s.attack.enabled || (scoresByTable(s) && s.score.backToBack > 100);
        });
    rules
        .add(&ScoreRules::combo,
             {"combo",
              "Combo",
              "The k-th piece in a row to clear lines adds k - 1 times this.",
              {"REN"}},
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
    rules
        .add(&ScoreRules::chain,
             {"chain", "Chain",
              "The k-th clear of a cascade adds k - 1 times this to its table value."},
             kPoints)
        .when([](const Settings& s) {
            return scoresByTable(s) && s.board.clearGravity != ClearGravity::Naive;
        });
    rules
        .add(&ScoreRules::softDropBcd,
             {"soft_drop_bcd", "Soft drop adds in BCD",
              "As on the NES, the points are added in binary to the score's last two decimal "
              "digits, which underpays long drops."})
        .when([](const Settings& s) {
            return s.score.softDrop > 0 && s.score.softDropPaid == SoftDropPay::AtLock;
        });
}

void addAttackRules(RuleTable<Settings>& table) {
    constexpr Range kSent{0, 100, Unit::Lines};
    SectionBuilder rules(table, &Settings::attack, "attack", "Attack");
    rules.add(&AttackRules::enabled, {"enabled",
                                      "Count attack",
                                      "Counts the lines that each clear would send to an opponent.",
                                      {"attack", "APM", "versus"}});
    rules
        .add(&AttackRules::lines,
             {"lines", "Line clears",
              "Lines sent by lines cleared at once. Past its end, it goes on by its last step."},
             kSent, {"line", 1})
        .when(attacks);
    rules
        .add(&AttackRules::spin,
             {"spin", "T-spins", "Lines sent by a spin, in place of the plain ones."}, kSent,
             {"line", 0})
        .when(attacksBySpins);
    rules
        .add(
            &AttackRules::miniSpin,
            {"mini_spin", "Mini T-spins", "Lines sent by a mini spin, in place of the plain ones."},
            kSent, {"line", 0})
        .when(attacksBySpins);
    rules
        .add(&AttackRules::combo,
             {"combo", "Combo",
              "Added by how many pieces in a row have cleared lines. The last entry holds from "
              "there on."},
             kSent, {"clear", 1})
        .when(attacks);
    rules
        .add(&AttackRules::backToBack,
             {"back_to_back", "Back-to-back",
              "Added to a difficult clear when the last clear was difficult too."},
             kSent)
        .when(attacks);
    rules
        .add(&AttackRules::perfectClear,
             {"perfect_clear", "Perfect clear", "Added when a clear leaves the board empty."},
             kSent)
        .when(attacks);
}

void addLevelRules(RuleTable<Settings>& table) {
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
        .add(&LevelRules::headStart,
             {"head_start", "Head start",
              "Lines or pieces that count toward the next level before the game begins, to "
              "practise a transition."},
             {0, kMaxHeadStart})
        .when([](const Settings& s) {
            return hasLevels(s) && s.level.advance != LevelAdvance::Sections;
        });
    rules
        .add(&LevelRules::max, {"max", "Last level", "The level rises no further."}, {0, kMaxLevel})
        .when(hasLevels);
    rules
        .add(&LevelRules::maxEndsGame,
             {"max_ends_game", "It completes the game", "Reaching the last level ends the game."})
        .when(hasLevels);
}

}  // namespace minolab::blocks
