#include "panels/blocks/shape_editor.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include "base/painting.hpp"
#include "blocks/piece_design.hpp"
#include "model/workspace.hpp"
#include "scene/blocks_scene.hpp"
#include "widgets/controls.hpp"
#include "widgets/fields.hpp"
#include "widgets/fonts.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

using blocks::PieceSpec;

constexpr Size kShapeGrid{blocks::kMaxShapeSide, blocks::kMaxShapeSide};
/// Where the top-left cell of a piece's box lies on the grid.
constexpr Point kBoxCorner{0, blocks::kMaxShapeSide - 1};

Pixel placeOfPivot(const GridView& view, blocks::Pivot pivot) {
    const Pixel first = view.boxOf(kBoxCorner).centre();
    return {first.x + view.cell * static_cast<float>(pivot.halfColumns) / 2,
            first.y + view.cell * static_cast<float>(pivot.halfRows) / 2};
}

/// Of the middles and corners of the cells in the box.
blocks::Pivot nearestPivot(const GridView& view, Size box, Pixel pointer) {
    const auto distance = [&](blocks::Pivot pivot) {
        const Pixel at = placeOfPivot(view, pivot);
        return std::hypot(at.x - pointer.x, at.y - pointer.y);
    };
    blocks::Pivot best;
    for (const Point halves : cellsIn(boundsOf({2 * box.width - 1, 2 * box.height - 1}))) {
        const blocks::Pivot pivot{halves.x, halves.y};
        if ((halves.x + halves.y) % 2 == 0 && distance(pivot) < distance(best)) {
            best = pivot;
        }
    }
    return best;
}

void drawPivot(Scene& scene, Pixel at, float radius, float opacity) {
    const Box box{at.x - radius, at.y - radius, 2 * radius, 2 * radius};
    scene.disc(box, {palette().board, opacity});
    scene.disc(box.inset(radius / 3), {palette().text, opacity});
}

}  // namespace

void ShapeEditor::draw(Actions& actions) {
    const float side = std::min(em(11), ImGui::GetContentRegionAvail().x * 0.45F);
    drawGrid(side, actions);
    ImGui::SameLine();
    ImGui::BeginGroup();
    drawTurning(actions);
    drawBoxSize(actions);
    drawOrientations();
    ImGui::EndGroup();
    showRefusal();
}

blocks::Orientation ShapeEditor::shown() const {
    return picker_.piece().turning == blocks::Turning::Drawn ? orientation_
                                                             : blocks::Orientation::Spawn;
}

void ShapeEditor::drawGrid(float side, Actions& actions) {
    Canvas canvas("Shape", {side, side});
    const GridView view = GridView::fitted(kShapeGrid, canvas.area());
    markGrid("Shape", view);
    usePointer(canvas, view, actions);

    const PieceSpec& piece = picker_.piece();
    const blocks::Drawing& drawing = piece.drawings[indexOf(shown())];
    const Box box =
        view.boxOf(movedBy({0, 1 - drawing.box.height, drawing.box.width - 1, 0}, kBoxCorner));
    Scene& scene = canvas.scene();
    scene.fill(view.bounds(), {palette().board, 0.5F});
    scene.fill(box, palette().board);
    drawGridLines(scene, view, kShapeGrid.height, palette().line);
    scene.outline(box, palette().dimText, 1);
    for (const Point cell : drawing.cells()) {
        scene.block(view.boxOf(cell + kBoxCorner), palette().shown(piece.colour));
    }
    if (piece.turning != blocks::Turning::Corner) {
        drawPivot(scene, placeOfPivot(view, pivotOf(piece)), view.cell / 5, 1);
    }
    const Point pointed = view.cellAt(canvas.pointer());
    if (canvas.hovered() && placingPivot_) {
        drawPivot(scene, placeOfPivot(view, nearestPivot(view, drawing.box, canvas.pointer())),
                  view.cell / 5, 0.6F);
        ui().pointerHint = "Click the middle or a corner of a cell to rotate about it";
    } else if (canvas.hovered() && kShapeGrid.contains(pointed)) {
        scene.outline(view.boxOf(pointed), palette().text, 1);
        ui().pointerHint = "Click or drag to fill and empty cells";
    }
}

void ShapeEditor::usePointer(const Canvas& canvas, const GridView& view, Actions& actions) {
    const blocks::Drawing& drawing = picker_.piece().drawings[indexOf(shown())];
    if (placingPivot_) {
        if (canvas.released()) {
            const blocks::Pivot pivot = nearestPivot(view, drawing.box, canvas.pointer());
            picker_.edit(actions, "Pivot", [pivot](PieceSpec& piece) { piece.pivot = pivot; });
            placingPivot_ = false;
        }
        return;
    }
    const Point at = view.cellAt(canvas.pointer());
    if (canvas.pressed() || canvas.pressed(ImGuiMouseButton_Right)) {
        strokeFills_ =
            canvas.pressed() && std::ranges::count(drawing.cells(), at - kBoxCorner) == 0;
        strokeAt_ = at;
    }
    if (!canvas.held() && !canvas.held(ImGuiMouseButton_Right)) {
        return;
    }
    const std::vector<Point> stroke = lineBetween(std::exchange(strokeAt_, at), at);
    picker_.edit(actions, "Shape",
                 [stroke, orientation = shown(), fills = strokeFills_](PieceSpec& piece) {
                     for (const Point cell : stroke) {
                         if (kShapeGrid.contains(cell)) {
                             piece = withCell(piece, orientation, cell - kBoxCorner, fills);
                         }
                     }
                 });
}

void ShapeEditor::drawTurning(Actions& actions) {
    // By `Turning`.
    const std::vector<std::string> ways{"Rotates about its pivot", "Rotates in its corner",
                                        "Each orientation is drawn"};
    const PieceSpec& piece = picker_.piece();
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    if (const auto picked =
            choice("Rotation", ways[static_cast<std::size_t>(piece.turning)], ways)) {
        picker_.edit(actions, "Rotation", [picked](PieceSpec& edited) {
            edited = withTurning(edited, static_cast<blocks::Turning>(*picked));
        });
    }
    tooltip(
        "How the other three orientations come about. In its corner, the top-left corner of the "
        "cells stays where it is.");

    const bool hasPivot = piece.turning != blocks::Turning::Corner;
    const float width = shareOfLine(2);
    if (button("Move pivot",
               "Then click on the grid. The pivot also decides which corners count for a spin.",
               {.enabled = hasPivot,
                .emphasis = placingPivot_ ? Emphasis::Primary : Emphasis::Plain,
                .width = width})) {
        placingPivot_ = !placingPivot_;
    }
    placingPivot_ = placingPivot_ && hasPivot;
    ImGui::SameLine();
    if (button("Centre it", "Keep the pivot in the middle of the box",
               {.enabled = hasPivot && piece.pivot, .width = width})) {
        picker_.edit(actions, "Pivot", [](PieceSpec& edited) { edited.pivot.reset(); });
    }
}

void ShapeEditor::drawBoxSize(Actions& actions) {
    constexpr Range kSides{1, blocks::kMaxShapeSide};
    const Size box = picker_.piece().drawings[0].box;
    label("Box");
    tooltip(
        "Its middle is the usual pivot, and its width decides the spawn column. It grows as you "
        "draw.");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(em(2));
    const auto width = numberBox("Box width", box.width, {"The box's width", kSides});
    ImGui::SameLine();
    label("×", palette().dimText);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(em(2));
    const auto height = numberBox("Box height", box.height, {"The box's height", kSides});
    if (width || height) {
        const Size wanted{static_cast<int>(width.value_or(box.width)),
                          static_cast<int>(height.value_or(box.height))};
        picker_.edit(actions, "Box",
                     [wanted](PieceSpec& piece) { piece = withBox(piece, wanted); });
    }
}

void ShapeEditor::drawOrientations() {
    const PieceSpec& piece = picker_.piece();
    const bool eachIsDrawn = piece.turning == blocks::Turning::Drawn;
    const float width = std::floor(std::min(ImGui::GetContentRegionAvail().x / 4, em(4)));
    for (const blocks::Orientation orientation : blocks::kOrientations) {
        const std::string name(1, symbolOf(orientation));
        if (orientation != blocks::Orientation::Spawn) {
            ImGui::SameLine(0, 0);
        }
        Canvas tile("Orientation " + name, {width, width + em(1)});
        const Box box = Box{tile.area().x, tile.area().y, width, width}.inset(1);
        tile.scene().rounded(box, palette().board, em(0.25F));
        if (isDrawn(piece)) {
            const Rect sweep = sweepOf(piece);
            drawBlocks(tile.scene(),
                       GridView::fitted({sweep.width(), sweep.height()}, box.inset(em(0.25F))),
                       shapesOf(piece)[indexOf(orientation)].cells({-sweep.left, -sweep.bottom}),
                       palette().shown(piece.colour));
        }
        if (eachIsDrawn && orientation == orientation_) {
            tile.scene().outline(box, palette().accent, 2, em(0.25F));
        }
        tile.text({box.centre().x, box.bottom()}, name, palette().dimText, Font::Small, {0.5F, 0});
        tooltip(eachIsDrawn ? "Click to draw this orientation"
                            : "Spawn (0), then each turn clockwise: R, 2 and L");
        orientation_ = tile.pressed() ? orientation : orientation_;
    }
}

}  // namespace minolab::editor
