// NullpoMino's shapes are SRS's, each direction slid by an offset. Its y grows downward.
#include <fmt/format.h>

#include "io/exchange/kick_tables.hpp"
#include "io/rul/rul_file.hpp"

namespace minolab::io {
namespace {

struct RulPiece {
    char symbol;
    std::string_view shape;
};

/// By NullpoMino's number. It has four smaller pieces after these.
constexpr std::array<RulPiece, 7> kRulPieces = {{
    {'I', "..../####/..../...."},
    {'L', "..#/###/..."},
    {'O', "##/##"},
    {'Z', "##./.##/..."},
    {'T', ".#./###/..."},
    {'J', "#../###/..."},
    {'S', ".##/##./..."},
}};
constexpr int kRulPieceCount = 11;

/// From 1: grey, red, orange, yellow, green, cyan, blue, purple.
constexpr std::array<std::uint32_t, 8> kRulColours = {0xB4B9C2, 0xE5484D, 0xF08C2E, 0xF2CF3B,
                                                      0x4CC25B, 0x35C4E0, 0x3F6FE8, 0xB053D6};

int spawnDirection(RulFile& file, std::size_t number) {
    const std::string key = fmt::format("pieceDefaultDirection.{}", number);
    const int direction = file.whole(key, 0);
    if (direction < 0 || direction > 3) {
        file.notCarried(key, "the piece always spawns in direction 0, never at random");
        return 0;
    }
    return direction;
}

blocks::PieceSpec importPiece(RulFile& file, std::size_t number, int boardWidth) {
    const RulPiece& source = kRulPieces.at(number);
    const blocks::Drawing base = blocks::parseDrawing(source.shape).value();
    const int colour =
        file.wholeWithin(fmt::format("pieceColor.{}", number), 1, 1, kRulColours.size());
    blocks::PieceSpec piece{.id = blocks::pieceId(source.symbol),
                            .name = std::string(1, source.symbol),
                            .colour = Colour::fromRgb(kRulColours.at(colour - 1)),
                            .drawings = {base},
                            .spins = source.symbol == 'T'};

    // Offsets this large still leave all four directions in one box.
    const int reach = (blocks::kMaxShapeSide - base.box.width) / 2;
    std::array<blocks::Shape, 4> shapes = shapesOf(piece);
    std::vector<Point> allCells;
    for (std::size_t direction = 0; direction < shapes.size(); ++direction) {
        const auto offset = [&](char axis) {
            return file.wholeWithin(fmt::format("pieceOffset{}.{}.{}", axis, number, direction), 0,
                                    -reach, reach);
        };
        shapes[direction].left += offset('X');
        shapes[direction].bottom -= offset('Y');
        shapes[direction].forEachCell({}, [&](Point cell) { allCells.push_back(cell); });
    }
    const blocks::Shape box = blocks::Shape::of(allCells);
    const int first = spawnDirection(file, number);
    piece.turning = blocks::Turning::Drawn;
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        piece.drawings[i] =
            blocks::Drawing::of(shapes[(first + i) % shapes.size()].cells({-box.left, -box.top()}),
                                {box.width, box.height});
    }

    const auto spawnShift = [&](char axis) {
        constexpr int kReach = blocks::kMaxSpawnOffset / 2;
        return file.wholeWithin(fmt::format("pieceSpawn{}.{}.{}", axis, number, first), 0, -kReach,
                                kReach);
    };
    const int left = (boardWidth - shapes[first].width + 2) / 2 - 1 + spawnShift('X') + box.left;
    piece.spawnOffset = {left - (boardWidth - box.width) / 2, -spawnShift('Y')};
    return piece;
}

blocks::TurnKicks fromSpawnDirection(const blocks::TurnKicks& byDirection, int first) {
    blocks::TurnKicks kicks;
    for (const blocks::Orientation from : blocks::kOrientations) {
        const blocks::Orientation direction = blocks::kOrientations[(indexOf(from) + first) % 4];
        for (const blocks::Turn turn : blocks::kTurns) {
            kicks.of(from, turn) = byDirection.of(direction, turn);
        }
    }
    return kicks;
}

void ignoreUnusedPieceKeys(RulFile& file) {
    int unused = file.ignoreAll("pieceSpawnXBig.") + file.ignoreAll("pieceSpawnYBig.");
    for (int number = kRulPieces.size(); number < kRulPieceCount; ++number) {
        for (const std::string_view name : {"OffsetX", "OffsetY", "Color", "DefaultDirection"}) {
            unused += file.ignoreAll(fmt::format("piece{}.{}", name, number));
        }
    }
    // Only a piece's spawn direction has a spawn place.
    file.ignoreAll("pieceSpawnX.");
    file.ignoreAll("pieceSpawnY.");
    if (unused > 0) {
        file.noteOnFile(
            "the settings of double-size pieces and of pieces 7 to 10 are not carried over: only "
            "some of NullpoMino's modes use them");
    }
}

}  // namespace

void importRulPieces(RulFile& file, blocks::Spec& spec) {
    spec.pieces.clear();
    for (std::size_t number = 0; number < kRulPieces.size(); ++number) {
        spec.pieces.push_back(importPiece(file, number, spec.settings.board.width));
    }
    std::vector<blocks::TurnKicks> kicks = importRulKicks(file, spec);
    for (std::size_t number = 0; number < kicks.size(); ++number) {
        const auto& drawings = spec.pieces[number].drawings;
        const bool neverMoves = std::ranges::count(drawings, drawings[0]) == 4;
        kicks[number] = neverMoves
                            ? blocks::TurnKicks{}
                            : fromSpawnDirection(kicks[number], spawnDirection(file, number));
    }
    shareKickTables(spec, kicks);
    ignoreUnusedPieceKeys(file);
}

}  // namespace minolab::io
