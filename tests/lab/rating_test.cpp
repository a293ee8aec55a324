#include "search/bots/rating.hpp"

#include "blocks/moves.hpp"
#include "blocks/tick.hpp"
#include "support/catch.hpp"
#include "trials.hpp"

namespace minolab::bots {
namespace {

Stack stackOf(const std::vector<std::string>& topFirst) {
    Stack stack{.height = static_cast<int>(topFirst.size())};
    for (int y = 0; y < stack.height; ++y) {
        const std::string& row = topFirst[stack.height - 1 - y];
        for (std::size_t x = 0; x < row.size(); ++x) {
            stack.rows[y] |= row[x] == '#' ? 1U << x : 0;
        }
    }
    return stack;
}

blocks::Spec oneRandomPiece(Random& random) {
    blocks::Spec spec;
    spec.settings.board.width = random.between(4, 17);
    spec.settings.board.height = random.between(4, 34);
    spec.settings.board.hiddenRows = random.below(3);
    spec.settings.board.clearLines = random.percent(90);
    const int side = random.between(1, blocks::kMaxShapeSide);
    blocks::Drawing drawing{.box = {side, side}};
    for (int cells = random.between(1, 2 * side); cells > 0; --cells) {
        drawing.filled[random.below(side)][random.below(side)] = true;
    }
    spec.pieces.push_back({.id = blocks::pieceId('A'), .name = "A", .drawings = {drawing}});
    return spec;
}

/// Painting can leave full rows, and empty ones in mid-air.
Stack randomStack(const Field& field, Random& random) {
    blocks::Board board({field.width, field.height});
    const int density = random.between(30, 98);
    const bool painted = random.percent(20);
    const int shaft = random.below(painted ? 2 * field.width : field.width);
    for (int y = random.between(0, field.height) - 1; y >= 0; --y) {
        for (int x = painted && random.percent(5) ? field.width : 0; x < field.width; ++x) {
            board.set({x, y}, x != shaft && random.percent(density) ? blocks::Cell::grey()
                                                                    : blocks::Cell{});
        }
    }
    Stack stack;
    stack.read(board);
    return stack;
}

}  // namespace

TEST_CASE("The features of a drop are those of the board after rows clear") {
    const Field field{.width = 5, .height = 6, .safeRows = 6};
    const Stack before = stackOf({".#...", "####.", "#.##.", "#.#.#"});
    const auto upright = blocks::Shape::of({{0, 0}, {0, -1}});
    // It leaves  .#...
    //            #.###
    //            #.#.#
    CHECK(featuresOf(field, before, upright, {4, 1}) ==
          Features{.landing = 3,
                   .eroded = 1,
                   .rowTransitions = 4 + 2 + 4 + 3 * 2,
                   .columnTransitions = 5 + 2 * 2,
                   .holes = 3,
                   .wells = 1 + 2 + 1 + 1,
                   .holeDepth = 2,
                   .rowsWithHoles = 2});
}

TEST_CASE("The vector path rates every drop as the plain path does") {
    Random random(Seed{7});
    for (int round = 0; round < 400; ++round) {
        const auto rules = blocks::compile(oneRandomPiece(random)).orThrow();
        const Field field = Field::of(*rules);
        const Drops drops(*rules, rules->pieces[0].body, field.width);
        for (int board = 0; board < 20 && !drops.list.empty(); ++board) {
            const Stack stack = randomStack(field, random);
            const Weights& weights = board % 2 == 0 ? kBctsWeights : kDellacherieWeights;
            Ratings fast;
            Ratings plain;
            rate(field, stack, drops, weights, fast);
            ratePlainly(field, stack, drops, weights, plain);
            const auto listed = [&](const auto& all) {
                return std::vector(all.begin(), all.begin() + std::ssize(drops.list));
            };
            CAPTURE(round, board);
            REQUIRE(listed(fast.values) == listed(plain.values));
            REQUIRE(listed(fast.bottomRows) == listed(plain.bottomRows));
            const std::vector values = listed(plain.values);
            const auto best = static_cast<int>(std::ranges::max_element(values) - values.begin());
            REQUIRE(bestDrop(field, stack, drops, weights) ==
                    BestDrop{best, plain.bottomRows[best], values[best]});
        }
    }
}

TEST_CASE("A rated drop rests and clears where the engine's move model says") {
    Random random(Seed{8});
    int cleared = 0;
    for (int round = 0; round < 400; ++round) {
        blocks::Spec spec = oneRandomPiece(random);
        spec.settings.gameOver.enabled = false;
        const auto rules = blocks::compile(spec).orThrow();
        const Field field = Field::of(*rules);
        const Drops drops(*rules, rules->pieces[0].body, field.width);
        const Stack stack = randomStack(field, random);
        blocks::State state = begin(*rules, {}, Seed{});
        for (int cell = 0; cell < field.width * stack.height; ++cell) {
            const Point at{cell % field.width, cell / field.width};
            const bool filled = (stack.rows[at.y] >> at.x & 1U) != 0;
            state.board.set(at, filled ? blocks::Cell::grey() : blocks::Cell{});
        }
        Ratings ratings;
        for (std::size_t i = 0; i < drops.list.size(); ++i) {
            if (i == 0) {
                rate(field, stack, drops, kBctsWeights, ratings);
            }
            const Drop drop = drops.list[i];
            const blocks::Pose rest =
                blocks::PieceMoves(*rules, state).landing(drops.pose(drop, field.height));
            CAPTURE(round, i);
            REQUIRE(drops.pose(drop, ratings.bottomRows[i]) == rest);
            blocks::State played = state;
            REQUIRE(place(*rules, played, {.arrival = {rest}}));
            Stack after = stack;
            after.place(field, drops.shape(drop), {drop.column, ratings.bottomRows[i]});
            REQUIRE(std::ranges::equal(played.board.rows(),
                                       std::span(after.rows).first(blocks::kMaxBoardHeight)));
            cleared += played.lines;
        }
    }
    CHECK(cleared > 100);
}

TEST_CASE("A drop that sticks out is not chosen while another exists, though it clears a row") {
    blocks::Spec spec = test::tetrominoes();
    spec.settings.board = {.width = 6, .height = 4};
    const auto rules = blocks::compile(spec).orThrow();
    const Drops drops(*rules, rules->piece(blocks::pieceId('I')).body, 6);
    const BestDrop best =
        bestDrop(Field::of(*rules), stackOf({"#####.", "#####.", "#.####"}), drops, kBctsWeights);
    CHECK(drops.shape(drops.list[best.place]).height == 1);
}

}  // namespace minolab::bots
