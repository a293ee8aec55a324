#include "search/chance/chance.hpp"

#include "random_rules.hpp"
#include "search/placements/field.hpp"
#include "support/catch.hpp"
#include "tetrominoes.hpp"

namespace minolab::search {
namespace {

Chance chanceOf(const blocks::Spec& spec, const blocks::Board& board, std::string_view pattern,
                const ChanceOptions& options) {
    const auto rules = compile(spec).orThrow();
    Progress progress;
    return perfectClearChance(*rules, board, parsePattern(pattern, *rules, "pattern"), options,
                              progress)
        .value();
}

/// Tries every placement of the first piece, and with hold of the second too.
bool plainlyClears(const blocks::Rules& rules, const blocks::Board& board,
                   const blocks::Queue& queue, int lines, bool hold) {
    for (std::size_t choice = 0;
         lines > 0 && choice < std::min<std::size_t>(queue.size(), hold ? 2 : 1); ++choice) {
        const blocks::Piece& piece = rules.piece(queue[choice]);
        blocks::Queue rest = queue;
        rest.erase(rest.begin() + static_cast<int>(choice));
        for (const auto& cells : testing::plainPlacements(rules, board, piece.id, {piece.spawn})) {
            if (cells.front().y >= lines) {
                continue;
            }
            const blocks::Board after = testing::afterLock(rules, board, cells);
            const int gone = Field(board).filledCells() + static_cast<int>(cells.size()) -
                             Field(after).filledCells();
            if (plainlyClears(rules, after, rest, lines - gone / board.width(), hold)) {
                return true;
            }
        }
    }
    return lines == 0;
}

/// Full rows with some pieces cut out, so that many queues have a chance. Cells may float above.
blocks::Board randomPit(const blocks::Rules& rules, int lines, Random& random) {
    blocks::Board board(rules.spec.boardSize());
    for (int y = 0; y < lines; ++y) {
        for (int x = 0; x < board.width(); ++x) {
            board.set({x, y}, blocks::Cell::grey());
        }
    }
    for (int tries = 0, cut = 0; tries < 50 && cut < 3; ++tries) {
        const blocks::Piece& piece = rules.pieces[random.below(3)];
        const std::vector<Point> cells = piece.body.shapes[random.below(4)].cells(
            {random.between(-1, board.width()), lines + random.between(-3, 1)});
        if (std::ranges::none_of(cells, [&](Point cell) { return board.at(cell).isEmpty(); })) {
            std::ranges::for_each(cells, [&](Point cell) { board.set(cell, {}); });
            ++cut;
        }
    }
    board.removeRows(board.fullRows());
    return board;
}

}  // namespace

TEST_CASE("Chance gives the known share of an opener, on any number of threads") {
    const blocks::Spec spec = testing::tetrominoSpec();
    const blocks::Board board =
        testing::boardOf(spec, {"XXXXX....X", "XXXXXX...X", "XXXXXXX..X", "XXXXXX...X"});
    const Chance one = chanceOf(spec, board, "*p4", {.threads = 1});
    CHECK(one.solved() == 514);
    CHECK(one.queues == 840);
    CHECK(chanceOf(spec, board, "*p4", {.threads = 3}).failing == one.failing);
    CHECK(fewestLinesToClear(*compile(spec).orThrow(), board) == 4);
}

TEST_CASE("Chance lists the failing queues, and hold saves some") {
    const blocks::Spec spec = testing::tetrominoSpec();
    const blocks::Board board = testing::boardOf(spec, {"XXXXXX....", "XXXXXX...."});
    using Indices = std::vector<std::uint32_t>;
    CHECK(chanceOf(spec, board, "OSO;SSO;OO", {.lines = 2}).failing == Indices{1});
    const Chance overlapping = chanceOf(spec, board, "OO;[OS]p2;O[OS];SO", {.lines = 2});
    CHECK(overlapping.queues == 3);
    CHECK(overlapping.solved() == 1);
    CHECK(chanceOf(spec, board, "OSO;SSO;OO", {.lines = 2, .hold = false}).failing ==
          Indices{0, 1});
    CHECK_THAT(chanceOf(spec, board, "*p5", {.lines = 3}).note, test::contains("4 at a time"));
    CHECK_THAT(chanceOf(spec, board, "*", {.lines = 2}).note, test::contains("too many for 1"));
}

TEST_CASE("Chance clears pits of more than one word") {
    blocks::Spec spec = testing::tetrominoSpec();
    spec.settings.board.width = GENERATE(20, 32);
    spec.settings.board.height = 12;
    const int lines = spec.settings.board.width == 20 ? 4 : 8;
    const std::string row = "." + std::string(spec.settings.board.width - 2, 'X') + ".";
    const blocks::Board board = testing::boardOf(spec, std::vector<std::string>(lines, row));
    const Chance chance =
        chanceOf(spec, board, lines == 4 ? "[IO][IO][IO]" : "III[IO][IO]", {lines});
    CHECK(chance.solved() == (lines == 4 ? 4 : 3));
}

TEST_CASE("Chance refuses what it cannot answer, and stops when cancelled") {
    const blocks::Spec spec = testing::tetrominoSpec();
    CHECK_THROWS_WITH(chanceOf(spec, {}, "*", {.lines = 41}), test::contains("1 to 40"));
    CHECK_THROWS_WITH(chanceOf(spec, {}, " ", {}), test::contains("no pieces"));
    CHECK_THROWS_WITH(chanceOf(spec, {}, "*!*!", {}), test::contains("25401600 queues"));
    const auto rules = compile(spec).orThrow();
    Progress progress;
    progress.cancel();
    CHECK(!perfectClearChance(*rules, {}, parsePattern("*!*p4", *rules, ""), {}, progress));
}

TEST_CASE("Chance agrees with a plain search, under any rules") {
    Random random(Seed{31});
    std::array<std::int64_t, 2> outcomes{};
    for (int round = 0; round < 60; ++round) {
        blocks::Spec spec = testing::randomSpec(random);
        spec.settings.board.height = random.between(6, 9);
        spec.settings.board.width = random.between(4, 6);
        const auto rules = compile(spec).orThrow();
        blocks::Board board = randomPit(*rules, random.between(2, 5), random);
        const ChanceOptions options{std::max(board.stackHeight(), 1), random.percent(70), 1};
        if (random.percent(25)) {
            board.set({random.below(board.width()), options.lines}, blocks::Cell::grey());
        }
        const blocks::Pattern pattern = parsePattern("***", *rules, "pattern");
        std::vector<std::uint32_t> failing;
        for (std::uint32_t i = 0; i < pattern.size(); ++i) {
            const bool clears =
                plainlyClears(*rules, board, pattern.queueAt(i), options.lines, options.hold);
            ++outcomes[clears ? 1 : 0];
            if (!clears) {
                failing.push_back(i);
            }
        }
        INFO("round " << round);
        REQUIRE(chanceOf(spec, board, "***", options).failing == failing);
    }
    CHECK(std::min(outcomes[0], outcomes[1]) > 100);
}

}  // namespace minolab::search
