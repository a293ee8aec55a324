#include "fruit/generator.hpp"

#include "support/catch.hpp"
#include "support/fruit.hpp"

namespace minolab::fruit::test {

TEST_CASE("A generated board's proof clears it") {
    Settings settings;
    settings.gaps.afterClear = GENERATE(AfterClear::Stay, AfterClear::Fall);
    settings.board = GENERATE(BoardRules{17, 10}, BoardRules{32, 32}, BoardRules{1, 8});
    settings.digits = GENERATE(DigitRules{}, DigitRules{.target = 20, .lowest = 3},
                               DigitRules{.weights = {1, 0, 5, 0, 0, 0, 1}},
                               DigitRules{.lowest = 5, .highest = 5});
    const Rules rules = rulesOf(settings);
    for (const Seed seed : {Seed{1}, Seed{2}}) {
        const ClearableBoard made = generateClearable(rules, seed);
        bool allDealt = true;
        forEachCell(made.board.bounds(), [&](Point cell) {
            allDealt = allDealt && std::ranges::count(rules.deck, made.board.at(cell)) > 0;
        });
        CHECK(allDealt);
        Table table(made.board, settings);
        CHECK(table.playAll(made.proof));
        CHECK(table.state.ending == Ending::Emptied);
    }
}

TEST_CASE("A generated board keeps the gaps of its shape") {
    Settings settings;
    settings.gaps.afterClear = GENERATE(AfterClear::Stay, AfterClear::Fall);
    const ClearableBoard made = generateClearable(rulesOf(settings), gridOf("1111/1..1/.111"), {});
    CHECK(made.board.tally().count == 9);
    CHECK(made.board.tally({1, 1, 2, 1}).count == 0);
    Table table(made.board, settings);
    CHECK(table.playAll(made.proof));
    CHECK(table.state.won);
}

TEST_CASE("Rules that allow no clearable board say why") {
    using minolab::test::contains;
    const Rules fives = rulesOf({.board = {3, 3}, .digits = {.lowest = 5, .highest = 5}});
    CHECK_THROWS_WITH(generateClearable(fives, {}), contains("9 fruit of these digits cannot"));
    const Rules refilling = rulesOf({.gaps = {AfterClear::Refill}});
    CHECK_THROWS_WITH(generateClearable(refilling, {}), contains("refills is never empty"));
}

}  // namespace minolab::fruit::test
