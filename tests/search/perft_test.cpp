#include "search/perft/perft.hpp"

#include "random_rules.hpp"
#include "search/placements/route.hpp"
#include "support/catch.hpp"
#include "tetrominoes.hpp"

namespace minolab::search {
namespace {

std::uint64_t plainPerft(const blocks::Rules& rules, const blocks::Board& board,
                         std::span<const blocks::PieceId> queue) {
    const blocks::Piece& piece = rules.piece(queue.front());
    std::uint64_t paths = 0;
    for (const auto& cells : testing::plainPlacements(rules, board, piece.id, {piece.spawn})) {
        paths += queue.size() == 1
                     ? 1
                     : plainPerft(rules, testing::afterLock(rules, board, cells), queue.subspan(1));
    }
    return paths;
}

testing::CellSets cellSetsInLane(const PiecePlan& plan, const LanePlacements& found, int lane) {
    testing::CellSets sets;
    for (int index = 0; index < kForms; ++index) {
        const Form& form = plan.forms[index];
        for (int x = 0; x < form.columns; ++x) {
            for (unsigned rows = found[index][x].lanes[lane]; rows != 0; rows &= rows - 1) {
                const int y = kLaneRows - 1 - std::countr_zero(rows);
                sets.insert(form.shape.cells(form.originOf({x, y})));
            }
        }
    }
    return sets;
}

}  // namespace

TEST_CASE("Perft gives the known counts for SRS") {
    const auto rules = compile(testing::tetrominoSpec()).orThrow();
    const auto count = [&](std::string_view queue) {
        Progress progress;
        return perft(*rules, {}, parsePattern(queue, *rules, "queue").queueAt(0), progress);
    };
    CHECK(count("") == 1);
    CHECK(count("I") == 17);
    CHECK(count("IOLJ") == 188374);
    CHECK(count("IOLJS") == 3497187);
    CHECK_THROWS_WITH(count(std::string(65, 'O')), test::contains("at most 64"));
}

TEST_CASE("Perft gives no count under a mechanic that it does not model") {
    blocks::Spec spec = testing::tetrominoSpec();
    spec.settings.board.clearGravity = blocks::ClearGravity::Sticky;
    Progress progress;
    CHECK_THROWS_WITH(perft(*compile(spec).orThrow(), {}, {blocks::pieceId('T')}, progress),
                      Catch::Contains("does not model cascade"));
}

TEST_CASE("Each lane kernel finds what the plain search finds, under any rules") {
    Random random(Seed{21});
    int compared = 0;
    for (int round = 0; round < 60; ++round) {
        const auto rules = compile(testing::randomSpec(random)).orThrow();
        const blocks::Piece& piece = rules->pieces.front();
        const PiecePlan plan = planPiece(*rules, piece.id);
        const int highest = highestStackInLanes(plan);
        if (highest < 0) {
            continue;
        }
        LaneBoards boards{};
        std::vector<testing::CellSets> expected;
        int total = 0;
        for (int lane = 0; lane < kLanes; ++lane) {
            const blocks::Board board = testing::randomBoard(plan.board, highest, random);
            const Field field(board);
            for (int x = 0; x < field.width(); ++x) {
                boards[x].lanes[lane] = shortened(field.column(x));
            }
            expected.push_back(testing::plainPlacements(*rules, board, piece.id, plan.spawn));
            total += static_cast<int>(expected.back().size());
        }
        for (const LaneKernel& kernel : laneKernels()) {
            INFO("round " << round << ", kernel " << static_cast<int>(kernel.instructions));
            LanePlacements found{};
            kernel.list(plan, boards, found);
            for (int lane = 0; lane < kLanes; ++lane) {
                REQUIRE(cellSetsInLane(plan, found, lane) == expected[lane]);
            }
            REQUIRE(kernel.count(plan, found) == total);
        }
        ++compared;
    }
    CHECK(compared > 20);
}

TEST_CASE("Perft is the same by every path, under any rules") {
    Random random(Seed{22});
    Progress progress;
    for (int round = 0; round < 300; ++round) {
        blocks::Spec spec = testing::randomSpec(random);
        spec.settings.board.width = random.between(4, 8);
        spec.settings.board.clearLines = random.percent(90);
        const auto rules = compile(spec).orThrow();
        const blocks::Board board = testing::randomBoard(spec.boardSize(), 15, random);
        const blocks::Queue queue = parsePattern("***", *rules, "queue").sample(random);
        const std::uint64_t alone = perft(*rules, board, queue, progress, std::nullopt);
        INFO("round " << round);
        if (round % 20 == 0) {
            REQUIRE(alone == plainPerft(*rules, board, queue));
        }
        for (const LaneKernel& kernel : laneKernels()) {
            REQUIRE(perft(*rules, board, queue, progress, kernel) == alone);
        }
    }
}

}  // namespace minolab::search
