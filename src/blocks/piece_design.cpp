#include "blocks/piece_design.hpp"

#include <fmt/format.h>

#include "base/painting.hpp"
#include "base/text.hpp"
#include "blocks/polyominoes.hpp"

namespace minolab::blocks {
namespace {

constexpr int kHues = 360;

Colour colourOfHue(int hue) {
    constexpr int kDarkest = 70;
    constexpr int kBrightest = 235;
    const auto channel = [hue](int peak) {
        const int away = std::abs((hue - peak + kHues + kHues / 2) % kHues - kHues / 2);
        const int strength = std::clamp(120 - away, 0, 60);
        return static_cast<std::uint8_t>(kDarkest + (kBrightest - kDarkest) * strength / 60);
    };
    return {channel(0), channel(120), channel(240)};
}

/// The hue that is least like any colour in use.
Colour freeColour(const Spec& spec) {
    Colour best;
    int bestDistance = -1;
    for (int hue = 0; hue < kHues; hue += 3) {
        const Colour colour = colourOfHue(hue);
        int distance = 3 * 256;
        for (const PieceSpec& piece : spec.pieces) {
            distance = std::min(distance, std::abs(colour.red - piece.colour.red) +
                                              std::abs(colour.green - piece.colour.green) +
                                              std::abs(colour.blue - piece.colour.blue));
        }
        if (distance > bestDistance) {
            bestDistance = distance;
            best = colour;
        }
    }
    return best;
}

std::string commonestKickTable(const Spec& spec) {
    const auto users = [&](const PieceSpec& piece) {
        return std::ranges::count(spec.pieces, piece.kicks, &PieceSpec::kicks);
    };
    return spec.pieces.empty() ? "" : std::ranges::max(spec.pieces, {}, users).kicks;
}

bool hasShape(const PieceSpec& piece, const Drawing& drawing) {
    if (!isDrawn(piece)) {
        return false;
    }
    const Shape own = Shape::of(piece.drawings[0].cells());
    return std::ranges::any_of(shapesOf({.drawings = {drawing}}),
                               [&](const Shape& shape) { return shape.sameCellsAs(own); });
}

/// Draws all four in one box, which grows to the left and upward if turned cells lie there.
void drawOrientations(PieceSpec& piece) {
    const std::array<Shape, 4> shapes = shapesOf(piece);
    const Pivot pivot = pivotOf(piece);
    const Size boxBefore = piece.drawings[0].box;
    const Rect area = sweepOf(piece);
    const Size box{std::min(area.width(), kMaxShapeSide), std::min(area.height(), kMaxShapeSide)};
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        // A far pivot swings a shape further than a box can hold: it stops at the edge.
        const Shape& shape = shapes[i];
        const int column = std::min(shape.left - area.left, box.width - shape.width);
        const int row = std::min(area.top - shape.top(), box.height - shape.height);
        piece.drawings[i] =
            Drawing::of(shape.cells({column - shape.left, -row - shape.top()}), box);
    }
    if (box != boxBefore) {
        constexpr int kLast = 2 * (kMaxShapeSide - 1);
        const Pivot moved{pivot.halfColumns - 2 * area.left, pivot.halfRows + 2 * area.top};
        const bool inBox = moved.halfColumns <= kLast && moved.halfRows <= kLast;
        piece.pivot = inBox ? std::optional(moved) : std::nullopt;
    }
}

}  // namespace

std::optional<PieceSpec> newPiece(const Spec& spec, const Drawing& drawing) {
    return duplicated(spec, {.drawings = {drawing}, .kicks = commonestKickTable(spec)});
}

std::optional<PieceSpec> duplicated(const Spec& spec, const PieceSpec& piece) {
    const auto isFree = [&](char symbol) {
        return std::ranges::count(spec.pieces, pieceId(symbol), &PieceSpec::id) == 0;
    };
    const auto symbol = std::ranges::find_if(kPieceSymbols, isFree);
    if (spec.pieces.size() >= kMaxPieces || symbol == kPieceSymbols.end()) {
        return std::nullopt;
    }
    PieceSpec copy = piece;
    copy.id = pieceId(*symbol);
    copy.name = std::string(1, *symbol);
    copy.colour = freeColour(spec);
    return copy;
}

PieceSpec mirrored(PieceSpec piece) {
    const int width = piece.drawings[0].box.width;
    const Pivot pivot = pivotOf(piece);
    const Pivot flipped{std::max(2 * (width - 1) - pivot.halfColumns, pivot.halfColumns % 2),
                        pivot.halfRows};
    if (flipped != pivot) {
        piece.pivot = flipped;
    }
    for (Drawing& drawing : piece.drawings) {
        if (drawing.box.width > 0) {
            drawing.box.width = std::max(drawing.box.width, width);
        }
        for (auto& row : drawing.filled) {
            std::reverse(row.begin(), row.begin() + drawing.box.width);
        }
    }
    std::swap(piece.drawings[indexOf(Orientation::Right)],
              piece.drawings[indexOf(Orientation::Left)]);
    piece.spawnOffset.x = -piece.spawnOffset.x;
    return piece;
}

PieceSpec withTurning(PieceSpec piece, Turning turning) {
    if (turning != Turning::Drawn) {
        piece.drawings = {piece.drawings[0]};
    } else if (isDrawn(piece)) {
        drawOrientations(piece);
    } else if (piece.turning != Turning::Drawn) {
        piece.drawings.fill(piece.drawings[0]);
    }
    piece.turning = turning;
    return piece;
}

PieceSpec withBox(PieceSpec piece, Size box) {
    const std::size_t used = piece.turning == Turning::Drawn ? piece.drawings.size() : 1;
    for (std::size_t i = 0; i < used; ++i) {
        piece.drawings[i] = Drawing::of(piece.drawings[i].cells(), box);
    }
    if (piece.pivot && !Size{2 * box.width - 1, 2 * box.height - 1}.contains(
                           {piece.pivot->halfColumns, piece.pivot->halfRows})) {
        piece.pivot.reset();
    }
    return piece;
}

bool isDrawn(const PieceSpec& piece) {
    const auto hasCells = [](const Drawing& drawing) { return !drawing.cells().empty(); };
    return piece.turning == Turning::Drawn ? std::ranges::all_of(piece.drawings, hasCells)
                                           : hasCells(piece.drawings[0]);
}

PieceSpec withCell(PieceSpec piece, Orientation orientation, Point cell, bool filled) {
    const std::size_t index = piece.turning == Turning::Drawn ? indexOf(orientation) : 0;
    const Size box = piece.drawings[index].box;
    if (filled && !box.contains({cell.x, -cell.y})) {
        Size grown{std::max(box.width, cell.x + 1), std::max(box.height, 1 - cell.y)};
        if (piece.turning == Turning::Pivot && box.width == box.height) {
            grown.width = grown.height = std::max(grown.width, grown.height);
        }
        piece = withBox(std::move(piece), grown);
    }
    piece.drawings[index].filled.at(-cell.y).at(cell.x) = filled;
    return piece;
}

void changeSymbol(Spec& spec, Start& start, PieceId from, PieceId to) {
    PieceSpec& piece = *std::ranges::find(spec.pieces, from, &PieceSpec::id);
    piece.id = to;
    if (piece.name == std::string(1, symbolOf(from))) {
        piece.name = std::string(1, symbolOf(to));
    }
    DealRules& deal = spec.settings.deal;
    for (std::string* symbols : {&deal.sequence, &deal.historyStart, &deal.neverFirst}) {
        std::ranges::replace(*symbols, symbolOf(from), symbolOf(to));
    }
    // A queue may also hold names, whose letters are not symbols.
    std::vector<std::string> items;
    for (const std::string_view item : split(start.queue, ',')) {
        std::string& changed = items.emplace_back(item);
        if (std::ranges::count(spec.pieces, trim(item), &PieceSpec::name) == 0) {
            std::ranges::replace(changed, symbolOf(from), symbolOf(to));
        }
    }
    start.queue = join(items, ",");
    start.held = start.held == from ? to : start.held;
    for (const Point at : cellsIn(boundsOf(start.board.size()))) {
        if (const Cell cell = start.board.at(at); cell.piece() == from) {
            start.board.set(at, Cell(to).withMark(cell.isMarked()));
        }
    }
}

std::vector<Drawing> missingPolyominoes(const Spec& spec, int cells) {
    std::vector<Drawing> drawings = polyominoes(cells);
    std::erase_if(drawings, [&](const Drawing& drawing) {
        return std::ranges::any_of(
            spec.pieces, [&](const PieceSpec& piece) { return hasShape(piece, drawing); });
    });
    return drawings;
}

Spec withPolyominoes(Spec spec, int cells) {
    for (const Drawing& drawing : missingPolyominoes(spec, cells)) {
        if (std::optional<PieceSpec> piece = newPiece(spec, drawing)) {
            spec.pieces.push_back(std::move(*piece));
        }
    }
    return spec;
}

Kicks mirrored(Kicks kicks) {
    for (Kick& kick : kicks) {
        kick.offset.x = -kick.offset.x;
    }
    return kicks;
}

Rect sweepOf(const PieceSpec& piece) {
    Rect area{0, 1 - piece.drawings[0].box.height, piece.drawings[0].box.width - 1, 0};
    for (const Shape& shape : shapesOf(piece)) {
        area = {std::min(area.left, shape.left), std::min(area.bottom, shape.bottom),
                std::max(area.right, shape.left + shape.width - 1),
                std::max(area.top, shape.top())};
    }
    return area;
}

TurnKicks nearbyKicks(int reach) {
    Kicks tests{Kick{}};
    for (int away = 1; away <= reach; ++away) {
        for (const Point offset : {Point{-away, 0}, Point{away, 0}, Point{0, -away}}) {
            tests.push_back({offset});
        }
    }
    for (int away = 1; away <= reach; ++away) {
        tests.push_back({{0, away}});
    }
    TurnKicks kicks;
    for (const Orientation from : kOrientations) {
        for (const Turn turn : kTurns) {
            kicks.of(from, turn) = turn == Turn::Anticlockwise ? mirrored(tests) : tests;
        }
    }
    return kicks;
}

std::string freeKickTableName(const Spec& spec, const std::string& wanted) {
    std::string name = wanted;
    for (int n = 2; std::ranges::count(spec.kickTables, name, &KickTable::name) > 0; ++n) {
        name = fmt::format("{}-{}", wanted, n);
    }
    return name;
}

}  // namespace minolab::blocks
