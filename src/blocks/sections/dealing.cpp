// Which piece comes next.
#include "blocks/sections/sections.hpp"

namespace minolab::blocks {
namespace {

bool dealsByHistory(const Settings& s) {
    return s.deal.method == DealMethod::History;
}

}  // namespace

void addDealRules(RuleTable<Settings>& table) {
    SectionBuilder rules(table, &Settings::deal, "deal", "Randomizer and hold");
    rules.choice(
        &DealRules::method,
        {"method",
         "Randomizer",
         "Shuffled bags of one copy are the 7-bag. Uniform ignores weights but for 0, which is "
         "never dealt. Reroll is the NES's: roll one "
         "more value than there are pieces, and roll again once on the spare value or a repeat. "
         "The shift register is the cartridge's own generator for that: it steps every frame, so "
         "the pieces depend on the player's timing. The seed's low 16 bits start it.",
         {"randomizer", "7-bag", "bag", "RNG", "generator"}},
        {{"uniform", "Uniform"},
         {"weighted", "By weight"},
         {"bag", "Shuffled bags"},
         {"history", "History with rerolls"},
         {"reroll", "NES reroll"},
         {"sequence", "Fixed sequence"},
         {"shift-register", "NES shift register"}});
    rules
        .add(&DealRules::bagCopies,
             {"bag_copies",
              "Copies in a bag",
              "A bag holds each piece this many times its weight.",
              {"14-bag"}},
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
        .when([](const Settings& s) {
            return s.deal.method != DealMethod::Sequence &&
                   s.deal.method != DealMethod::ShiftRegister;
        });
    rules.addByLevel(&DealRules::previews,
                     {"previews",
                      "Next queue",
                      "How many coming pieces are shown.",
                      {"next queue", "next", "previews"}},
                     {0, kMaxPreviews, Unit::Pieces});
    rules.add(&DealRules::hold,
              {"hold", "Hold", "Swaps the piece with the held one, once for each piece."});
    rules
        .add(&DealRules::holdAtSpawn,
             {"hold_at_spawn",
              "Initial hold (IHS)",
              "The hold button acts if it is held as a piece appears (IHS).",
              {"IHS", "initial hold"}})
        .when([](const Settings& s) { return s.deal.hold; });
    rules
        .add(&DealRules::registerOffsets,
             {"register_offsets", "Reroll offsets",
              "By the last piece, in the order of the pieces: added to the shift register's second "
              "roll. Pieces past the end of the list add 0."},
             {0, 255}, {"piece", 1})
        .when([](const Settings& s) { return s.deal.method == DealMethod::ShiftRegister; });
}

}  // namespace minolab::blocks
