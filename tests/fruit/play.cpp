#include <set>

#include "base/text.hpp"
#include "fruit/moves.hpp"
#include "support/catch.hpp"
#include "support/fruit.hpp"
#include "timeline/game.hpp"

namespace minolab::fruit::test {
namespace {

static_assert(Playable<Game>);
static_assert(std::is_trivially_copyable_v<Input> && std::is_trivially_copyable_v<State>);

using minolab::test::contains;

std::string shown(const Table& table) {
    return join(toRows(table.state.grid), "/");
}

std::string traced(const Table& table, Rect area) {
    std::string text;
    for (const auto& step : trace(table.rules, table.state, Input::drag(area))) {
        text += step.text + "\n";
    }
    return text;
}

Settings withGaps(AfterClear afterClear) {
    Settings settings;
    settings.gaps.afterClear = afterClear;
    return settings;
}

}  // namespace

TEST_CASE("Only an exact sum clears, and it pays one point a fruit") {
    Table table("1954/2357");
    table.drag({0, 0, 1, 0});
    table.drag({0, 1, 2, 1});
    CHECK(table.state.events == maskOf(Event::Miss));
    CHECK(shown(table) == "1954/2357");
    table.drag({0, 0, 2, 0});
    CHECK(table.state.events == maskOf(Event::Clear));
    CHECK(shown(table) == "1954/...7");
    CHECK(table.state.score == 3);
}

TEST_CASE("A rectangle may span gaps, start at any corner and overhang the board") {
    Table table("4..9/..6.");
    table.drag({2, 400, -300, 0});
    CHECK(shown(table) == "...9/....");
    table.drag({40, 40, 50, 50});
    CHECK(table.state.events == maskOf(Event::Miss));
    CHECK_FALSE(Input{}.area());
}

TEST_CASE("The bonus goes by count, and its last entry holds for more") {
    Settings settings;
    settings.score = {5, {0, 1, 20}};
    Table table("19../235./1234", settings);
    REQUIRE(table.playAll({{0, 2, 1, 2}, {0, 1, 2, 1}, {0, 0, 3, 0}}));
    CHECK(table.state.score == (10 + 1) + (15 + 20) + (20 + 20));
    CHECK(table.state.ending == Ending::Emptied);
    CHECK(table.state.won);
}

TEST_CASE("Gaps stay, close or refill") {
    const auto after = [](AfterClear rule) {
        Settings settings = withGaps(rule);
        settings.digits.lowest = settings.digits.highest = 5;
        Table table("123/46./789", settings);
        table.drag({0, 1, 2, 1});
        return shown(table);
    };
    CHECK(after(AfterClear::Stay) == "123/.../789");
    CHECK(after(AfterClear::Fall) == ".../123/789");
    CHECK(after(AfterClear::Refill) == "123/55./789");
    CHECK(after(AfterClear::FallAndRefill) == "55./123/789");
}

TEST_CASE("The clock ends the game on its last frame, after that frame's drag") {
    Settings settings;
    settings.time.seconds = 100;
    Table table("1955", settings);
    while (table.state.frame < 5999) {
        tick(table.rules, table.state, {});
    }
    CHECK_FALSE(table.state.isOver());
    table.drag({0, 0, 1, 0});
    CHECK(table.state.ending == Ending::TimeUp);
    table.drag({2, 0, 3, 0});
    CHECK(table.state.score == 2);
    CHECK(table.state.frame == 6000);
    CHECK(table.state.events == 0);
}

TEST_CASE("Goals and running out of moves end the game") {
    Settings settings;
    SECTION("a goal met") {
        settings.goal.score = 2;
        Table table("1955", settings);
        table.drag({0, 0, 1, 0});
        CHECK(table.state.ending == Ending::GoalMet);
        CHECK(table.state.won);
    }
    SECTION("an empty board short of the goal") {
        settings.goal.score = 3;
        Table table("19", settings);
        table.drag({0, 0, 1, 0});
        CHECK(table.state.isOver());
        CHECK_FALSE(table.state.won);
    }
    SECTION("no move left") {
        settings.time.endWhenStuck = GENERATE(false, true);
        Table table("1999", settings);
        table.drag({0, 0, 1, 0});
        CHECK((table.state.events & maskOf(Event::Stuck)) != 0);
        CHECK(table.state.isOver() == settings.time.endWhenStuck);
    }
}

TEST_CASE("Paint and a new target change the legal moves at once") {
    Table table("1899");
    CHECK(table.state.legalMoves == 0);
    apply(table.rules, table.state, {{1, 0}, kGap});
    apply(table.rules, table.state, {{9, 0}, 1});
    CHECK(table.state.legalMoves == 1);
    Settings settings = table.rules.settings();
    settings.digits.target = 9;
    CHECK_FALSE(Game::needsNewGame(table.rules.spec, {settings}));
    adopt(rulesOf(settings), table.state);
    CHECK(table.state.legalMoves == 2);
    settings.digits.highest = 5;
    CHECK(Game::needsNewGame(table.rules.spec, {settings}));
}

TEST_CASE("Dealt boards follow the seed, the range, the weights and the total") {
    Settings settings;
    settings.digits = {.lowest = 2, .highest = 5, .weights = {9, 3, 0, 1}, .evenTotal = true};
    const Rules rules = rulesOf(settings);
    std::array<int, kMaxDigit + 1> seen{};
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        const Grid grid = dealBoard(rules, Seed{seed});
        CHECK(grid.tally().sum % 10 == 0);
        CHECK(grid == dealBoard(rules, Seed{seed}));
        CHECK(grid != dealBoard(rules, Seed{seed + 1}));
        forEachCell(grid.bounds(), [&](Point cell) { ++seen[grid.at(cell)]; });
    }
    CHECK(seen[2] + seen[4] + seen[5] == 30 * 170);
    CHECK(seen[2] == Approx(30 * 170 * 0.6).epsilon(0.05));
    CHECK(seen[5] == Approx(30 * 170 * 0.2).epsilon(0.1));
}

TEST_CASE("Rules that cannot be played say why") {
    const auto faultOf = [](const DigitRules& digits, BoardRules board = {}) {
        const Compiled<Rules> compiled = compile({{.board = board, .digits = digits}});
        return compiled.rules ? "" : toText(compiled.diagnostics);
    };
    CHECK_THAT(faultOf({.lowest = 6}), contains("digits 6, 7, 8, 9 can add up to 10"));
    CHECK_THAT(faultOf({.target = 40}, {2, 2}), contains("no rectangle on a 2 × 2 board"));
    CHECK_THAT(faultOf({.target = 3, .highest = 1}, {2, 2}), contains("no rectangle"));
    CHECK_THAT(faultOf({.lowest = 7, .highest = 3}), contains("at most digits.highest"));
    CHECK_THAT(faultOf({.weights = {0}}), contains("no digit can be dealt"));
    CHECK_THAT(faultOf({.target = 3, .highest = 1, .evenTotal = true}), contains("never totals"));
    CHECK_THAT(faultOf({}, {33, 0}), contains("from 1 to 32"));
    CHECK(faultOf({.target = 1, .evenTotal = true}).empty());

    const Table table("99/99");
    CHECK_THAT(toText(check(table.rules, {gridOf("99")})), contains("warning: no rectangle"));
    CHECK(hasErrors(check(table.rules, {gridOf("191")})));
}

TEST_CASE("Legal moves are every rectangle's set of fruit, once each") {
    Random random(Seed{5});
    for (int round = 0; round < 300; ++round) {
        Grid grid(round == 0 ? Size{kMaxSide, 2}
                             : Size{random.between(1, 6), random.between(1, 6)});
        const int gaps = random.below(90);
        const int target = random.between(1, 20);
        forEachCell(grid.bounds(), [&](Point cell) {
            grid.set(cell, random.percent(gaps) ? kGap : static_cast<Digit>(random.between(1, 9)));
        });
        const auto key = [](Rect r) { return std::array{r.left, r.bottom, r.right, r.top}; };
        std::set<std::array<int, 4>> wanted;
        forEachCell(grid.bounds(), [&](Point from) {
            forEachCell(grid.bounds(), [&](Point to) {
                if (grid.tally(Rect::spanning(from, to)).sum == target) {
                    wanted.insert(key(grid.tighten(Rect::spanning(from, to))));
                }
            });
        });
        std::multiset<std::array<int, 4>> found;
        for (const Rect move : legalMoves(grid, target)) {
            found.insert(key(move));
        }
        REQUIRE(std::ranges::equal(found, wanted));
    }
}

TEST_CASE("A drag's trace shows the fruit counted, the sum and the verdict") {
    const Table table("4.65", withGaps(AfterClear::Fall));
    const std::string hit = traced(table, {0, 0, 2, 0});
    CHECK_THAT(hit, contains("Count the 4 at (0,0): 4 so far\nCount the 6 at (2,0): 10 so far\n"
                             "The sum is exactly 10\n"));
    CHECK_THAT(hit, contains("2 fruit × 1 = 2 points"));
    CHECK_THAT(hit, contains("No move is left"));
    CHECK_THAT(traced(table, {2, 0, 3, 0}), contains("The sum is 11, 1 over the target of 10"));
    CHECK_THAT(traced(table, {0, 0, 0, 0}), contains("6 short of"));
    CHECK_THAT(traced(table, {1, 0, 1, 0}), contains("No fruit"));
}

}  // namespace minolab::fruit::test
