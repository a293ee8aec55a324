#include "tetrominoes.hpp"

#include "base/text.hpp"
#include "blocks/board_text.hpp"

namespace minolab::search::testing {
namespace {

/// Each anticlockwise turn undoes a clockwise one, test by test.
blocks::KickTable mirroredTable(std::string name,
                                const std::array<std::array<Point, 4>, 4>& clockwise) {
    blocks::KickTable table{.name = std::move(name)};
    for (const blocks::Orientation from : blocks::kOrientations) {
        const blocks::Orientation to = turned(from, blocks::Turn::Clockwise);
        for (const Point offset : clockwise[indexOf(from)]) {
            table.turns.of(from, blocks::Turn::Clockwise).push_back({offset});
            table.turns.of(to, blocks::Turn::Anticlockwise).push_back({Point{} - offset});
        }
    }
    return table;
}

}  // namespace

blocks::Spec tetrominoSpec() {
    blocks::Spec spec;
    blocks::Settings& settings = spec.settings;
    settings.board.hiddenRows = 20;
    settings.spawn.row = blocks::SpawnRow::Above;
    settings.turn.anticlockwise = true;
    settings.turn.spins = blocks::SpinRule::Corners;
    settings.drop.soft = blocks::SoftDrop::Multiply;
    settings.lock = {.when = blocks::LockWhen::AfterDelay, .reset = blocks::LockReset::Move};
    settings.deal.method = blocks::DealMethod::Bag;
    settings.deal.hold = true;
    spec.kickTables = {mirroredTable("three", {{{{{-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}},
                                                {{{1, 0}, {1, -1}, {0, 2}, {1, 2}}},
                                                {{{1, 0}, {1, 1}, {0, -2}, {1, -2}}},
                                                {{{-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}}}}),
                       mirroredTable("four", {{{{{-2, 0}, {1, 0}, {-2, -1}, {1, 2}}},
                                               {{{-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},
                                               {{{2, 0}, {-1, 0}, {2, 1}, {-1, -2}}},
                                               {{{1, 0}, {-2, 0}, {1, -2}, {-2, 1}}}}})};
    const auto add = [&](char symbol, std::string_view drawing, std::string kicks) {
        spec.pieces.push_back({.id = blocks::pieceId(symbol),
                               .name = {symbol},
                               .drawings = {*blocks::parseDrawing(drawing)},
                               .kicks = std::move(kicks),
                               .spins = symbol == 'T'});
    };
    add('I', "..../####/..../....", "four");
    add('O', "##/##", "");
    add('T', ".#./###/...", "three");
    add('S', ".##/##./...", "three");
    add('Z', "##./.##/...", "three");
    add('J', "#../###/...", "three");
    add('L', "..#/###/...", "three");
    return spec;
}

blocks::Board boardOf(const blocks::Spec& spec, const std::vector<std::string>& rows) {
    return readBoard(join(rows, "\n"), *compile(spec).orThrow(), {"board"});
}

}  // namespace minolab::search::testing
