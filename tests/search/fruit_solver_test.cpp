#include <map>
#include <thread>

#include "fruit/generator.hpp"
#include "search/fruit/anneal.hpp"
#include "search/fruit/solver.hpp"
#include "support/catch.hpp"
#include "support/fruit.hpp"

namespace minolab::fruit::test {
namespace {

/// Tries every rectangle through `tick`, so it shares nothing with the solver but the engine.
class Exhaustive {
public:
    explicit Exhaustive(const Rules& rules) : rules_(rules) {}

    Score mostGained(const State& state, int movesLeft) {
        const auto key = std::tuple(toRows(state.grid), state.fruitCleared, movesLeft);
        if (const auto known = known_.find(key); known != known_.end()) {
            return known->second;
        }
        Score most = 0;
        const Rect all = state.grid.bounds();
        forEachCell(all, [&](Point corner) {
            forEachCell({corner.x, corner.y, all.right, all.top}, [&](Point opposite) {
                const Rect area = Rect::spanning(corner, opposite);
                if (movesLeft > 0 && state.grid.tally(area).sum == rules_.target()) {
                    State next = state;
                    tick(rules_, next, Input::drag(area));
                    const Score gained = next.score - state.score;
                    most = std::max(most, gained + mostGained(next, movesLeft - 1));
                }
            });
        });
        return known_[key] = most;
    }

private:
    const Rules& rules_;
    std::map<std::tuple<std::vector<std::string>, int, int>, Score> known_;
};

Table dealtTable(Size size, Settings settings, int seed) {
    settings.board.width = size.width;
    settings.board.height = size.height;
    return {dealBoard(rulesOf(settings), Seed{static_cast<std::uint64_t>(seed)}), settings};
}

Settings variedScoring(Random& random) {
    Settings settings;
    settings.digits.target = random.between(6, 13);
    settings.digits.highest = random.between(5, 9);
    settings.score.perFruit = random.between(0, 3);
    if (random.percent(60)) {
        settings.score.bonus = {random.below(9), random.below(9), random.below(9),
                                random.below(30)};
    }
    return settings;
}

/// Also checks that the moves are legal and score what the solver says.
Solution solveChecked(Table table, const SolveOptions& options) {
    Progress progress;
    Solution solution = solve(table.rules, table.state, options, progress);
    REQUIRE(table.playAll(solution.moves));
    REQUIRE(table.state.score == solution.score);
    REQUIRE(table.state.grid.tally().count == solution.fruitLeft);
    return solution;
}

}  // namespace

TEST_CASE("the fruit solver matches exhaustive search on small boards") {
    const AfterClear afterClear =
        GENERATE(AfterClear::Stay, AfterClear::Fall, AfterClear::Refill, AfterClear::FallAndRefill);
    Random random(Seed{7});
    for (int seed = 0; seed < 20; ++seed) {
        Settings settings = variedScoring(random);
        settings.gaps.afterClear = afterClear;
        const int mostMoves = settings.gaps.refill() || seed % 5 == 0 ? 3 : kMaxCells;
        const Table table = dealtTable({4, 4}, settings, seed);
        CAPTURE(afterClear, seed);
        const Solution solution = solveChecked(table, {.nodes = 50'000, .mostMoves = mostMoves});
        CHECK(solution.score == Exhaustive(table.rules).mostGained(table.state, mostMoves));
        CHECK(solution.provenBest);
        CHECK((solution.moveLimit || !settings.gaps.refill()));
    }
}

TEST_CASE("annealing alone matches exhaustive search on small boards") {
    Random random(Seed{8});
    int betterThanGreedy = 0;
    for (int seed = 0; seed < 25; ++seed) {
        // A steep bonus can trap annealing; on boards this small the solver's beam covers that.
        Settings settings = variedScoring(random);
        settings.score = {1, seed % 2 == 0 ? List{0} : List{0, 0, 1, 3}};
        Table table = dealtTable({5, 4}, settings, seed);
        const Problem problem{table.rules, table.state, kMaxCells};
        const Line first = greedyLine(problem);
        if (first.moves.empty()) {
            continue;
        }
        Allowance allowance(0, 5000, [](double) { return true; });
        const Line line = anneal(problem, first, allowance, Seed{1});
        CAPTURE(seed);
        CHECK(line.merit.score == Exhaustive(table.rules).mostGained(table.state, kMaxCells));
        CHECK(table.playAll(line.moves));
        CHECK(table.state.score == line.merit.score);
        betterThanGreedy += line.merit.score > first.merit.score ? 1 : 0;
    }
    CHECK(betterThanGreedy >= 5);
}

TEST_CASE("the fruit solver beats its greedy start at every size and with every kind of gap") {
    const auto [size, afterClear] = GENERATE(
        std::pair(Size{17, 10}, AfterClear::Stay), std::pair(Size{24, 20}, AfterClear::Stay),
        std::pair(Size{32, 32}, AfterClear::Stay), std::pair(Size{13, 8}, AfterClear::Fall));
    const Table table = dealtTable(size, {.gaps = {afterClear}}, 1);
    const Solution solution = solveChecked(table, {.nodes = 6000});
    CHECK(solution.score > greedyLine({table.rules, table.state, kMaxCells}).merit.score);
    CHECK(solution.nodes == 6000);
    CHECK_FALSE(solution.provenBest);
}

TEST_CASE("a budget in nodes gives the same drags with any number of threads") {
    const Table table = dealtTable({8, 8}, {}, 3);
    const Solution alone = solveChecked(table, {.nodes = 260'000, .threads = 1});
    CHECK(alone.nodes == 260'000);
    CHECK(solveChecked(table, {.nodes = 260'000, .threads = 3}).moves == alone.moves);
}

TEST_CASE("the fruit solver stops at the move that meets the goal") {
    Table table = dealtTable({13, 8}, {.goal = {40}}, 2);
    Solution solution = solveChecked(table, {.seconds = 1000});
    CHECK(solution.won);
    CHECK_FALSE(solution.provenBest);
    solution.moves.pop_back();
    table.playAll(solution.moves);
    CHECK(table.state.score < 40);
}

TEST_CASE("the fruit solver clears a generated board, and stops there") {
    const Rules rules = rulesOf({.board = {13, 8}});
    const Table table(generateClearable(rules, Seed{4}).board, {});
    const Solution solution = solveChecked(table, {.nodes = 200'000});
    CHECK(solution.score == 104);
    CHECK(solution.provenBest);
    CHECK(solution.nodes < 200'000);
}

TEST_CASE("the fruit solver goes on from a game under way, in the frames that are left") {
    Table table("19.55.1234.28", {.time = {3.0 / kFrameRate}});
    table.drag({0, 0, 1, 0});
    const Solution solution = solveChecked(table, {.nodes = 1000});
    CHECK(solution.moves.size() == 2);
    CHECK(solution.score == 2 + 4 + 2);
}

TEST_CASE("a board with no move has the empty solution") {
    const Solution solution = solveChecked(Table("99/98"), {.seconds = 1000});
    CHECK(solution.moves.empty());
    CHECK(solution.provenBest);
}

TEST_CASE("a cancelled fruit solver returns its best so far") {
    const AfterClear afterClear = GENERATE(AfterClear::Stay, AfterClear::Refill);
    Table table = dealtTable({17, 10}, {.gaps = {afterClear}}, 1);
    Progress progress;
    std::thread canceller([&] {
        while (progress.fraction() == 0) {
            std::this_thread::yield();
        }
        progress.cancel();
    });
    const Solution solution = solve(table.rules, table.state, {.nodes = 2'000'000}, progress);
    canceller.join();
    CHECK(solution.nodes < 2'000'000);
    CHECK(solution.score > 0);
    CHECK(table.playAll(solution.moves));
}

TEST_CASE("paced moves close up to fit the clock") {
    const std::vector<Rect> moves = {{0, 0, 1, 0}, {2, 0, 3, 0}};
    const Table roomy("1928");
    const std::vector<Input> inputs = paceMoves(roomy.rules, roomy.state, moves, 30);
    REQUIRE(inputs.size() == 60);
    CHECK(inputs[29].area() == moves[0]);
    CHECK(inputs[59].area() == moves[1]);

    const Table hurried("1928", {.time = {0.5}});
    CHECK(paceMoves(hurried.rules, hurried.state, moves, 30).size() == 30);
}

}  // namespace minolab::fruit::test
