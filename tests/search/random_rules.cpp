#include "random_rules.hpp"

#include "search/placements/route.hpp"

namespace minolab::search::testing {
namespace {

blocks::Drawing randomDrawing(Random& random) {
    constexpr std::array kDrawings = {"..../####/..../....",
                                      "##/##",
                                      ".#./###/...",
                                      ".##/##./...",
                                      "#../###/...",
                                      ".../###/..#",
                                      "#",
                                      "##./.##/.#.",
                                      "#.#/###/...",
                                      ".#./###/.#.",
                                      "...../...../#####/...../.....",
                                      "..../####/#.../....",
                                      "#../.../..#",
                                      "##./###/..#"};
    return *blocks::parseDrawing(kDrawings[random.below(kDrawings.size())]);
}

blocks::KickTable randomKicks(Random& random) {
    blocks::KickTable table{.name = "kicks"};
    const int reach = random.percent(10) ? 5 : 2;
    const bool inPlaceFirst = random.percent(80);
    for (const blocks::Orientation from : blocks::kOrientations) {
        for (const blocks::Turn turn : blocks::kTurns) {
            blocks::Kicks& kicks = table.turns.of(from, turn);
            if (!inPlaceFirst && random.percent(50)) {
                kicks.front().offset = {random.between(-1, 1), random.between(-1, 1)};
            }
            for (int more = random.below(6); more > 0; --more) {
                kicks.push_back({{random.between(-reach, reach), random.between(-reach, reach)}});
            }
        }
    }
    return table;
}

}  // namespace

blocks::Spec randomSpec(Random& random) {
    blocks::Spec spec;
    blocks::Settings& settings = spec.settings;
    settings.board.width = random.percent(80) ? random.between(4, 12) : random.between(13, 32);
    settings.board.height = random.percent(90) ? random.between(6, 24) : random.between(50, 60);
    settings.board.hiddenRows = random.between(0, 4);
    settings.board.ceiling = random.percent(50) ? blocks::Ceiling::Open : blocks::Ceiling::Solid;
    settings.spawn.row = random.percent(70) ? blocks::SpawnRow::Top : blocks::SpawnRow::Above;
    settings.turn.clockwise = random.percent(90);
    settings.turn.anticlockwise = random.percent(70);
    settings.turn.half = random.percent(30);
    spec.kickTables = {randomKicks(random)};
    for (const char symbol : {'A', 'B', 'C'}) {
        spec.pieces.push_back({
            .id = blocks::pieceId(symbol),
            .name = {symbol},
            .turning = random.percent(80) ? blocks::Turning::Pivot : blocks::Turning::Corner,
            .drawings = {randomDrawing(random)},
            .kicks = random.percent(85) ? "kicks" : "",
            .centreColumnRule = random.percent(30),
        });
    }
    return spec;
}

blocks::Board randomBoard(Size size, int mostRows, Random& random) {
    blocks::Board board(size);
    const int rows = random.between(0, std::min(mostRows, size.height));
    const int density = random.between(10, 55);
    for (int y = 0; y < rows; ++y) {
        for (int x = 0; x < size.width; ++x) {
            if (random.percent(density)) {
                board.set({x, y}, blocks::Cell::grey());
            }
        }
    }
    return board;
}

CellSets plainPlacements(const blocks::Rules& rules, const blocks::Board& board,
                         blocks::PieceId piece, blocks::Pose from) {
    std::set<std::vector<Point>> sets;
    for (const Arrival& arrival : Mover(rules, board, piece).restingArrivals(from)) {
        const blocks::Shape& shape = rules.piece(piece).body.shape(arrival.pose.orientation);
        sets.insert(shape.cells(arrival.pose.origin));
    }
    return {sets.begin(), sets.end()};
}

blocks::Board afterLock(const blocks::Rules& rules, blocks::Board board,
                        const std::vector<Point>& cells) {
    for (const Point cell : cells) {
        board.set(cell, blocks::Cell::grey());
    }
    if (rules.settings().board.clearLines) {
        board.removeRows(board.fullRows());
    }
    return board;
}

}  // namespace minolab::search::testing
