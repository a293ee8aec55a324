#include "panels/blocks/paint_tools.hpp"

#include "widgets/controls.hpp"

namespace minolab::editor {

void PaintTools::draw() {
    if (!section("Paint")) {
        return;
    }
    std::vector<blocks::Cell> inks{blocks::Cell::grey()};
    for (const blocks::Piece& piece : session_.rules()->pieces) {
        inks.emplace_back(piece.id);
    }
    const float side = em(1.6F);
    for (const blocks::Cell ink : inks) {
        Canvas swatch(std::string("Ink ") + ink.symbol(), {side, side});
        swatch.scene().block(swatch.area().inset(2),
                             palette().shown(session_.state().colourOf(ink)));
        if (ink == ink_) {
            swatch.scene().outline(swatch.area(), palette().text, 1, em(0.25F));
        }
        ink_ = swatch.pressed() ? ink : ink_;
        ImGui::SameLine(0, 0);
        if (ImGui::GetContentRegionAvail().x < side || ink == inks.back()) {
            ImGui::NewLine();
        }
    }
    dimText("Left button paints, right erases.");
}

void PaintTools::useOn(FieldView& field) {
    const Point at = field.pointedCell();
    if (field.pointerTaken || !field.state.board.size().contains(at)) {
        return;
    }
    if (field.canvas.hovered()) {
        field.canvas.scene().outline(field.grid.boxOf(at), {palette().text, 0.6F}, 1);
    }
    if (field.canvas.held()) {
        paint(at, ink_);
    } else if (field.canvas.held(ImGuiMouseButton_Right)) {
        paint(at, {});
    }
}

void PaintTools::paint(Point at, blocks::Cell cell) {
    if (session_.isEditingStart()) {
        session_.edit("Paint", [&](io::BlocksDocument& level) { level.start.board.set(at, cell); });
    } else {
        session_.apply("Paint in the game", blocks::PaintCell{at, cell});
    }
}

}  // namespace minolab::editor
