#include "search/placements/placements.hpp"

#include <set>

#include "blocks/tick.hpp"
#include "random_rules.hpp"
#include "search/placements/presses.hpp"
#include "search/placements/route.hpp"
#include "support/catch.hpp"

namespace minolab::search {
namespace {

using testing::CellSets;
using testing::plainPlacements;

CellSets cellSetsOf(const blocks::Body& body, const std::vector<blocks::Pose>& poses) {
    CellSets sets;
    for (const blocks::Pose pose : poses) {
        sets.insert(body.shape(pose.orientation).cells(pose.origin));
    }
    return sets;
}

/// A game in which only buttons move the piece.
blocks::Spec withoutTime(blocks::Spec spec) {
    spec.settings.gravity.intervalMs = 10000;
    spec.settings.lock.when = blocks::LockWhen::AfterDelay;
    spec.settings.lock.delay = 600;
    return spec;
}

}  // namespace

TEST_CASE("The plain search makes the same moves as tick") {
    Random random(Seed{1});
    int kicks = 0;
    for (int round = 0; round < 300; ++round) {
        const auto rules = compile(withoutTime(testing::randomSpec(random))).orThrow();
        const blocks::Board board = testing::randomBoard(rules->spec.boardSize(), 64, random);
        blocks::State state = begin(*rules, {board}, Seed{random.next()});
        for (int step = 0; step < 100 && !state.isOver(); ++step) {
            const Move move = kMoves[random.below(kMoves.size())];
            const blocks::Pose before = state.piece->pose;
            const auto expected = Mover(*rules, board, state.piece->id).apply(before, move);
            tick(*rules, state, {buttonFor(move)});
            kicks += state.events.has(blocks::Event::Kick) ? 1 : 0;
            REQUIRE(state.piece->pose == (expected ? expected->pose : before));
            tick(*rules, state, {});
        }
    }
    CHECK(kicks > 100);
}

TEST_CASE("The generator finds what the plain search finds, under any rules") {
    Random random(Seed{2});
    std::vector<blocks::Pose> found;
    std::size_t total = 0;
    for (int round = 0; round < 500; ++round) {
        const auto rules = compile(testing::randomSpec(random)).orThrow();
        const PlacementFinder finder(*rules);
        const blocks::Board board = testing::randomBoard(rules->spec.boardSize(), 64, random);
        for (const blocks::Piece& piece : rules->pieces) {
            blocks::Pose from{piece.spawn};
            if (random.percent(30)) {
                from = {{random.between(-1, board.width()), random.between(0, board.height() + 2)},
                        blocks::kOrientations[random.below(kForms)]};
            }
            finder.find(Field(board), piece.id, from, found);
            INFO("round " << round << ", piece " << symbolOf(piece.id));
            REQUIRE(cellSetsOf(piece.body, found) ==
                    plainPlacements(*rules, board, piece.id, from));
            total += found.size();
        }
    }
    CHECK(total > 10000);
}

TEST_CASE("The presses for a placement lock the piece there") {
    Random random(Seed{3});
    std::vector<blocks::Pose> found;
    int played = 0;
    for (int round = 0; round < 30; ++round) {
        const auto rules = compile(withoutTime(testing::randomSpec(random))).orThrow();
        const blocks::Board board = testing::randomBoard(rules->spec.boardSize(), 8, random);
        const blocks::State start = begin(*rules, {board}, Seed{random.next()});
        const blocks::ActivePiece& piece = *start.piece;
        PlacementFinder(*rules).find(Field(board), piece.id, piece.pose, found);
        for (const blocks::Pose pose : found) {
            const auto presses = findPresses(*rules, start, {pose});
            REQUIRE(presses);
            blocks::State state = start;
            for (const blocks::Input input : *presses) {
                tick(*rules, state, input);
            }
            REQUIRE(state.piecesLocked == 1);
            REQUIRE(cellSetsOf(piece.body, {state.events.lockedAt}) ==
                    cellSetsOf(piece.body, {pose}));
            ++played;
        }
    }
    CHECK(played > 300);
}

TEST_CASE("Fast gravity and slow hands rule out the far columns") {
    blocks::Spec spec;
    spec.pieces.push_back(
        {.id = blocks::pieceId('O'), .name = "O", .drawings = {*blocks::parseDrawing("##/##")}});
    spec.settings.board.width = 30;
    spec.settings.gravity.curve = blocks::GravityCurve::FramesTable;
    spec.settings.gravity.framesTable = {{0, 1}};
    spec.settings.repeat = {.delay = 16, .interval = 6};
    const auto countInTime = [&](Hands hands) {
        const auto rules = compile(spec).orThrow();
        const blocks::State start = begin(*rules, {}, Seed{});
        std::vector<blocks::Pose> found;
        PlacementFinder(*rules).find(Field(start.board), start.piece->id, found);
        REQUIRE(found.size() == 29);
        const std::vector<bool> inTime = reachableInTime(*rules, start, found, hands);
        for (std::size_t i = 0; i < found.size(); ++i) {
            CHECK(findPresses(*rules, start, {found[i]}, hands).has_value() == inTime[i]);
        }
        return std::ranges::count(inTime, true);
    };
    // The piece falls 18 rows and locks in frame 19: ten taps each way, or four.
    CHECK(countInTime({.tapFrames = 2}) == 21);
    CHECK(countInTime({.tapFrames = 6}) == 9);
    spec.settings.repeat = {.delay = 10, .interval = 0};
    CHECK(countInTime({.tapFrames = 6}) > 9);
}

}  // namespace minolab::search
