#include "search/solver/solver.hpp"

#include "blocks/game.hpp"
#include "random_rules.hpp"
#include "search/placements/route.hpp"
#include "support/catch.hpp"
#include "tetrominoes.hpp"

namespace minolab::search {
namespace {

struct TestLevel {
    blocks::Spec spec = testing::tetrominoSpec();
    blocks::Start start;
    std::int64_t positions = 400'000;

    blocks::Settings& settings() { return spec.settings; }
    void paint(const std::vector<std::string>& rows) { start.board = testing::boardOf(spec, rows); }
    void dealOnly(std::string queue) {
        start.queue = std::move(queue);
        spec.settings.limit.queueOnly = true;
    }

    /// Every answer of "solved" is played through `tick`, with buttons only.
    Solution solve() const {
        const auto rules = compile(spec).orThrow();
        Progress progress;
        Solution solution =
            solveLevel(*rules, start, Seed{7},
                       {.seconds = 600, .positions = positions, .shortening = 40'000}, progress);
        blocks::State state = begin(*rules, start, Seed{7});
        bool onlyButtons = true;
        for (const blocks::Input input : solution.inputs) {
            onlyButtons = onlyButtons && !state.isOver() && !input.placement();
            tick(*rules, state, input);
        }
        CHECK(onlyButtons);
        CHECK(blocks::Game::isWon(state) == (solution.verdict == Verdict::Solved));
        return solution;
    }
};

/// The fewest pieces that win, by trying every placement with no bounds and no table.
std::optional<int> fewestPiecesToWin(const blocks::Rules& rules, const blocks::State& state) {
    if (state.isOver()) {
        return blocks::Game::isWon(state) ? std::optional(state.piecesLocked) : std::nullopt;
    }
    std::optional<int> fewest;
    for (const bool hold : {false, true}) {
        blocks::State chosen = state;
        if (hold) {
            tick(rules, chosen, {blocks::Button::Hold});
            if (!chosen.events.has(blocks::Event::Hold) || chosen.isOver()) {
                continue;
            }
        }
        const Mover mover(rules, chosen.board, chosen.piece->id);
        for (const Arrival& arrival : mover.restingArrivals(chosen.piece->pose)) {
            blocks::State after = chosen;
            tick(rules, after, blocks::Input::placing(arrival.pose));
            if (const auto pieces = fewestPiecesToWin(rules, after)) {
                fewest = std::min(*pieces, fewest.value_or(*pieces));
            }
        }
    }
    return fewest;
}

}  // namespace

TEST_CASE("The solver finds a perfect clear, and needs the hold for it") {
    TestLevel level;
    level.paint({"XXXXXX....", "XXXXXX...."});
    level.settings().goal.perfectClear = true;
    level.dealOnly("OSO");
    CHECK(level.solve().pieces == 2);
    CHECK_THAT(level.solve().summary, test::contains("No win has fewer pieces"));

    level.settings().deal.hold = false;
    const Solution none = level.solve();
    CHECK(none.verdict == Verdict::Impossible);
    CHECK(none.summary == "No way to play 3 pieces meets the goals.");
    CHECK(!none.assumptions.empty());
}

TEST_CASE("The solver spins a T into its slot") {
    TestLevel level;
    level.paint({"XXXX......", "XXX...XXXX", "XXXX.XXXXX"});
    level.settings().goal = {.spin = blocks::SpinGoal::Full, .spinLines = 2};
    level.dealOnly("OT");
    CHECK(level.solve().pieces == 1);
    level.dealOnly("OSZ");
    CHECK(level.solve().verdict == Verdict::Impossible);
    level.settings().turn.spins = blocks::SpinRule::Off;
    CHECK_THAT(level.solve().summary, test::contains("the rules count none"));
}

TEST_CASE("The solver builds spins from an empty board in few pieces") {
    TestLevel level;
    level.settings().goal = {.spin = blocks::SpinGoal::Full, .spinLines = 2};
    const Solution twoLines = level.solve();
    CHECK(twoLines.verdict == Verdict::Solved);
    CHECK(twoLines.pieces <= 14);
    CHECK(twoLines.fewestPossible < twoLines.pieces);
    CHECK_THAT(twoLines.summary, test::contains("may not be the shortest"));

    level.settings().goal = {.clears = "T-spin triple"};
    const Solution threeLines = level.solve();
    CHECK(threeLines.verdict == Verdict::Solved);
    CHECK(threeLines.pieces <= 21);
}

TEST_CASE("Under a mechanic that its proof does not model, the solver never says impossible") {
    TestLevel level;
    level.positions = 20'000;
    level.settings().goal.lines = 2;
    level.settings().board.clearGravity = blocks::ClearGravity::Sticky;
    level.dealOnly("I");
    level.paint({"XX........", "XXX....XXX", "..XXXXXXXX"});
    CHECK(level.solve().verdict == Verdict::Solved);

    level.dealOnly("O");
    const Solution none = level.solve();
    CHECK(none.verdict == Verdict::OutOfBudget);
    CHECK_THAT(none.summary, test::contains("does not model cascade gravity"));
}

TEST_CASE("The search for buttons stops when it is cancelled, and says that it gave up") {
    blocks::Spec spec = testing::tetrominoSpec();
    spec.settings.gravity.intervalMs = 60000;
    spec.settings.drop = {.soft = blocks::SoftDrop::Off, .hard = blocks::HardDrop::Off};
    const auto rules = compile(spec).orThrow();
    const blocks::State state = begin(*rules, {}, Seed{});
    Progress cancelled;
    cancelled.cancel();
    const PressesFound found =
        findPresses(*rules, state, {landingPose(*rules, state)}, {}, cancelled);
    CHECK(!found.presses);
    CHECK(found.gaveUp);
}

TEST_CASE("The solver wins long levels") {
    TestLevel level;
    SECTION("lines against the clock") {
        level.settings().goal.lines = 20;
        level.settings().limit.seconds = 30;
    }
    SECTION("a score from few pieces") {
        level.settings().goal.score = 2000;
        level.settings().limit.pieces = 30;
    }
    SECTION("clears in order, and no others") {
        level.settings().goal = {.clears = "quad, TSD, single", .inOrder = true};
        level.settings().limit.onlyListedClears = true;
    }
    SECTION("a combo") {
        level.settings().goal.combo = 3;
    }
    SECTION("a back-to-back chain and an attack") {
        level.settings().attack.enabled = true;
        level.settings().goal = {.backToBack = 1, .attack = 10};
    }
    SECTION("a shape") {
        level.settings().goal.shape = "XX......** XX..XXXX**";
    }
    SECTION("a perfect clear from an empty board") {
        level.settings().goal.perfectClear = true;
    }
    SECTION("digging to a marked cell") {
        level.paint({"XX.XXXXXXX", "XXXXXXX.XX", "X.XXXXXXXX", "XXXXX.XXXX", "XXXXXXXX.X"});
        level.start.board.set({0, 0}, blocks::Cell::grey().withMark(true));
        level.settings().goal.markedCells = true;
    }
    SECTION("surviving garbage with no hard drop") {
        level.settings().goal.surviveSeconds = 90;
        level.settings().garbage.interval = 200;
        level.settings().drop.hard = blocks::HardDrop::Off;
    }
    SECTION("surviving with few pieces") {
        level.settings().goal.surviveSeconds = 50;
        level.dealOnly("OOOO");
    }
    SECTION("lines at 16 G") {
        level.settings().goal.lines = 10;
        level.settings().gravity = {.intervalMs = 1, .remainder = blocks::TimerRemainder::Carry};
    }
    SECTION("the last level") {
        level.settings().level = {
            .advance = blocks::LevelAdvance::Lines, .every = 2, .max = 4, .maxEndsGame = true};
    }
    CHECK(level.solve().verdict == Verdict::Solved);
}

TEST_CASE("A win that gravity rules out is impossible, and the answer says why") {
    TestLevel level;
    level.settings().goal.lines = 1;
    level.dealOnly("I");
    std::vector<std::string> rows(9, ".X........");
    rows.back() = ".XXXXXXXXX";
    level.paint(rows);
    CHECK(level.solve().verdict == Verdict::Solved);

    level.settings().gravity = {.intervalMs = 1, .remainder = blocks::TimerRemainder::Carry};
    const Solution solution = level.solve();
    CHECK(solution.verdict == Verdict::Impossible);
    CHECK_THAT(solution.summary, test::contains("gravity"));
}

TEST_CASE("The solver claims no proof when it runs out, is cancelled or is too slow") {
    TestLevel level;
    level.settings().goal.lines = 400;
    level.positions = 2000;
    CHECK(level.solve().verdict == Verdict::OutOfBudget);

    Progress cancelled;
    cancelled.cancel();
    CHECK(solveLevel(*compile(level.spec).orThrow(), {}, Seed{}, {}, cancelled).positions == 0);

    level.paint({"........XX"});
    level.settings().goal.lines = 1;
    level.settings().limit.seconds = 0.02;
    level.dealOnly("II");
    CHECK(level.solve().verdict == Verdict::OutOfBudget);

    level.settings().goal = {};
    CHECK_THROWS_WITH(level.solve(), test::contains("no goal"));
}

TEST_CASE("The solver agrees with trying everything, on small random levels") {
    Random random(Seed{11});
    std::array<int, 2> verdicts{};
    for (int round = 0; round < 60; ++round) {
        TestLevel level;
        level.spec = testing::randomSpec(random);
        blocks::Settings& settings = level.settings();
        settings.board.width = random.between(4, 5);
        settings.board.height = random.between(6, 14);
        settings.gravity.intervalMs = 10000;
        settings.lock = {.when = blocks::LockWhen::AfterDelay, .delay = 600};
        settings.deal.hold = random.percent(50);
        settings.limit.pieces = settings.deal.hold ? 2 : 3;
        settings.goal.perfectClear = random.percent(30);
        settings.goal.markedCells = random.percent(30);
        settings.goal.lines = random.between(1, settings.goal.perfectClear ? 1 : 3);
        if (round % 3 == 0) {
            settings.goal = {.clears = random.percent(50) ? "single, double" : "2 clears",
                             .inOrder = random.percent(50),
                             .combo = random.below(2)};
        }
        level.start.board = testing::randomBoard(level.spec.boardSize(), 2, random);
        level.start.board.set({0, 0}, blocks::Cell::grey().withMark(true));

        const auto rules = compile(level.spec).orThrow();
        const auto fewest = fewestPiecesToWin(*rules, begin(*rules, level.start, Seed{7}));
        const Solution solution = level.solve();
        INFO("round " << round << ": " << solution.summary);
        REQUIRE(solution.verdict == (fewest ? Verdict::Solved : Verdict::Impossible));
        CHECK(solution.pieces == fewest.value_or(0));
        ++verdicts[fewest ? 1 : 0];
    }
    CHECK(std::min(verdicts[0], verdicts[1]) > 10);
}

}  // namespace minolab::search
