#include "panels/blocks/paint_tools.hpp"

#include <fmt/format.h>

#include <cmath>

#include "base/painting.hpp"
#include "base/text.hpp"
#include "model/level_edits.hpp"
#include "panels/blocks/tool_table.hpp"
#include "render/blocks_scene.hpp"
#include "widgets/fields.hpp"

namespace minolab::editor {
namespace {

void drawToolIcon(Canvas& tile, std::string_view icon, Colour colour) {
    const GridView dots =
        GridView::fitted({kToolIconSide, kToolIconSide}, tile.area().inset(em(0.3F)));
    for (const Point dot : cellsIn(boundsOf(dots.size))) {
        if (icon[(kToolIconSide - 1 - dot.y) * (kToolIconSide + 1) + dot.x] == '#') {
            tile.scene().fill(dots.boxOf(dot), colour);
        }
    }
}

/// Small tiles that share the pane's width, and wrap.
class TileRows {
public:
    explicit TileRows(float leastWidth)
        : columns_(std::max(1, static_cast<int>(ImGui::GetContentRegionAvail().x / leastWidth))),
          size_{std::floor(ImGui::GetContentRegionAvail().x / static_cast<float>(columns_)),
                em(1.8F)} {}

    ImVec2 next() {
        if (count_ % columns_ != 0) {
            ImGui::SameLine(0, 0);
        } else if (count_ > 0) {
            ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y);
        }
        ++count_;
        return size_;
    }

private:
    int columns_;
    ImVec2 size_;
    int count_ = 0;
};

}  // namespace

void PaintTools::draw() {
    if (section("Paint")) {
        drawToolButtons();
        drawInks();
        {
            const FontScope small(Font::Small);
            // Always as tall as the longest hint, so that the buttons below stay where they are.
            ImGui::BeginChild("Hint", {0, 2 * ImGui::GetTextLineHeight() + 1}, 0,
                              ImGuiWindowFlags_NoScrollbar);
            dimText(painter_.isPasting() ? "Click to lay the cells down. Escape gives up."
                                         : kTools[static_cast<std::size_t>(painter_.tool())].hint);
            ImGui::EndChild();
        }
        drawBoardButtons();
    }
    drawResizePopup();
}

void PaintTools::drawToolButtons() {
    TileRows rows(ImGui::GetContentRegionAvail().x / 5.5F);
    for (const ToolInfo& info : kTools) {
        const bool chosen = info.tool == painter_.tool();
        Canvas tile("Tool " + nameOf(info.tool), rows.next());
        tooltip(fmt::format("{} ({})\n{}", nameOf(info.tool), info.key, info.hint));
        const Colour resting = mix(palette().control, palette().text, tile.hovered() ? 0.15F : 0);
        tile.scene().rounded(tile.area().inset(1), chosen ? palette().accent : resting, em(0.25F));
        drawToolIcon(tile, info.icon, chosen ? palette().board : palette().text);
        if (tile.pressed()) {
            painter_.chooseTool(info.tool);
        }
    }
}

std::vector<blocks::Cell> PaintTools::inks() const {
    std::vector<blocks::Cell> all{blocks::Cell::grey()};
    for (const blocks::Piece& piece : session_.stateRules()->pieces) {
        all.emplace_back(piece.id);
    }
    return all;
}

void PaintTools::drawInks() {
    const blocks::Rules& rules = *session_.stateRules();
    const std::vector<blocks::Cell> all = inks();
    constexpr std::size_t kMostInView = 24;
    const float side = std::max(em(1.3F), ImGui::GetContentRegionAvail().x / 8.5F);
    const bool scrolls = all.size() > kMostInView;
    if (scrolls) {
        ImGui::BeginChild("Inks", {0, 3 * side});
    }
    TileRows rows(side);
    for (const blocks::Cell ink : all) {
        Canvas swatch(std::string("Ink ") + ink.symbol(), rows.next());
        tooltip(fmt::format("{} (D takes the next colour)",
                            ink.isGrey() ? "Grey" : rules.nameOf(ink.piece())));
        const Box box = swatch.area();
        const Colour colour = palette().shown(session_.state().colourOf(ink));
        if (painter_.tool() == Tool::Stamp && !ink.isGrey()) {
            drawShapeIn(swatch.scene(), box.inset(2), rules.piece(ink.piece()).body.shapes[0],
                        colour, box.width);
        } else {
            swatch.scene().rounded(box.inset(3), colour, em(0.15F));
        }
        if (ink == painter_.ink()) {
            swatch.scene().outline(box, palette().text, 1, em(0.25F));
        }
        if (swatch.pressed()) {
            painter_.chooseInk(ink);
        }
    }
    if (scrolls) {
        ImGui::EndChild();
    }
}

void PaintTools::drawBoardButtons() {
    const ButtonStyle half{.width = shareOfLine(2)};
    if (button("Mirror", "Flip the selection, or the board with its queue (H)", half)) {
        painter_.mirror();
    }
    ImGui::SameLine();
    if (button("Garbage", "Push in four grey rows from below (Shift+G)", half)) {
        addGarbage();
    }
    if (button("Clear", "Erase the selection, or the whole board", half)) {
        painter_.erase("Clear");
    }
    ImGui::SameLine();
    resizeAsked_ = button("Resize…", "Change the board's width and height", half) || resizeAsked_;
}

void PaintTools::drawResizePopup() {
    if (std::exchange(resizeAsked_, false)) {
        const blocks::BoardRules& board = session_.rules()->settings().board;
        newField_ = {board.width, board.height};
        ImGui::OpenPopup("Resize");
    }
    ImGui::SetNextWindowSize({em(22), 0});
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({em(), display.y / 2}, ImGuiCond_Appearing);
    if (!ImGui::BeginPopup("Resize")) {
        return;
    }
    heading("Resize the board");
    numberRow("Columns", newField_.width, {blocks::kMinBoardSide, blocks::kMaxBoardWidth});
    numberRow("Rows", newField_.height, {blocks::kMinBoardSide, blocks::kMaxBoardHeight});
    const int cropped = cellsCroppedBy(session_, newField_);
    if (cropped > 0) {
        text(fmt::format("This crops {} away.", counted(cropped, "painted cell")),
             palette().warning);
    } else {
        dimText("No painted cell is lost.");
    }
    if (button(cropped > 0 ? "Crop and resize" : "Resize", {},
               {.emphasis = Emphasis::Primary, .width = shareOfLine(2)})) {
        context_.later([this] { resizeField(session_, newField_); });
        ImGui::CloseCurrentPopup();
    }
    ImGui::SameLine();
    if (button("Cancel", {}, {.width = kFullWidth})) {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

void PaintTools::useOn(FieldView& field) {
    const Point pointed = field.pointedCell();
    const Size shown = field.grid.size;
    const bool over = field.canvas.hovered() && shown.contains(pointed) && !field.pointerTaken;
    // A stroke that leaves the board runs along its edge.
    const Point at{std::clamp(pointed.x, 0, shown.width - 1),
                   std::clamp(pointed.y, 0, shown.height - 1)};
    pointedRow_ = over ? at.y : 0;
    if (over || painter_.inStroke()) {
        takePointer(field, at);
        drawPreview(field, at);
    }
    if (const std::optional<Rect> selection = painter_.selection()) {
        const Box box = field.grid.boxOf(*selection);
        field.canvas.scene().fill(box, {palette().accent, 0.18F});
        field.canvas.scene().outline(box, palette().accent, 2);
    }
}

void PaintTools::takePointer(FieldView& field, Point at) {
    const Canvas& canvas = field.canvas;
    if (painter_.inStroke()) {
        painter_.drag(at);
        if (!canvas.held() && !canvas.held(ImGuiMouseButton_Right)) {
            painter_.release();
        }
    } else if (canvas.pressed() || canvas.pressed(ImGuiMouseButton_Right)) {
        painter_.press(at, canvas.pressed() ? StrokeKind::Put : StrokeKind::TakeAway);
    }
    if (const float wheel = ImGui::GetIO().MouseWheel; wheel != 0) {
        painter_.turnStamp(wheel < 0 ? blocks::Turn::Clockwise : blocks::Turn::Anticlockwise);
    }
}

void PaintTools::drawPreview(FieldView& field, Point at) {
    Scene& scene = field.canvas.scene();
    // A resting pointer must not litter the board of someone who is playing.
    if (painter_.inStroke() || !session_.isPlaying()) {
        const blocks::Board preview = painter_.preview(at);
        for (const Point cell : cellsIn(boundsOf(field.grid.size))) {
            const blocks::Cell coming = preview.at(cell);
            if (coming.piece() == session_.state().board.at(cell).piece()) {
                continue;
            }
            scene.fill(field.grid.boxOf(cell), {palette().board, 0.75F});
            if (!coming.isEmpty()) {
                scene.block(field.grid.boxOf(cell),
                            {palette().shown(field.state.colourOf(coming)), 0.6F});
            }
        }
    }
    scene.outline(field.grid.boxOf(at), {palette().text, 0.6F}, 1);
}

void PaintTools::addGarbage() {
    constexpr int kRowsAtOnce = 4;
    painter_.addGarbage(kRowsAtOnce, freshSeed());
}

}  // namespace minolab::editor
