#include "panels/paint/cell_looks.hpp"

#include "base/colour.hpp"
#include "blocks/rules.hpp"
#include "model/painter.hpp"
#include "scene/blocks_scene.hpp"
#include "scene/fruit_scene.hpp"
#include "widgets/controls.hpp"
#include "widgets/fonts.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {

void drawPaintedCell(Scene& scene, Box box, const BlocksSession& session, blocks::Cell cell,
                     float opacity) {
    scene.block(box, {palette().shown(session.state().colourOf(cell)), opacity});
    if (cell.isMarked()) {
        scene.disc(box.inset(box.width / 3), {palette().text, opacity});
    }
}

void drawPaintedCell(Scene& scene, Box box, const FruitSession& session, fruit::Digit cell,
                     float opacity) {
    drawFruit(scene, {{cell, box.inset(box.width / 14), opacity}},
              session.rules()->settings().board.fruit);
}

std::string inkName(blocks::Cell ink) {
    return std::string("Ink ") + ink.symbol();
}

std::string inkName(fruit::Digit ink) {
    return ink == FruitPainter::Medium::kAnyDigit ? "Ink random" : "Ink " + std::to_string(ink);
}

void drawInk(Canvas& swatch, const BlocksSession& session, blocks::Cell ink, Tool tool) {
    const blocks::Rules& rules = *session.stateRules();
    tooltip(ink.isGrey() ? "Grey" : rules.nameOf(ink.piece()));
    const Box box = swatch.area();
    const Colour colour = palette().shown(session.state().colourOf(ink));
    if (tool == Tool::Stamp && !ink.isGrey()) {
        drawShapeIn(swatch.scene(), box.inset(2), rules.piece(ink.piece()).body.shapes[0], colour,
                    box.width);
    } else {
        swatch.scene().rounded(box.inset(3), colour, em(0.15F));
    }
}

void drawInk(Canvas& swatch, const FruitSession& session, fruit::Digit ink, Tool /*tool*/) {
    const Pixel centre = swatch.area().centre();
    const Box box = Box{centre.x, centre.y}.inset(2 - swatch.area().height / 2);
    if (ink != FruitPainter::Medium::kAnyDigit) {
        drawPaintedCell(swatch.scene(), box, session, ink, 1);
        return;
    }
    tooltip("A random digit, by the rules' weights");
    swatch.scene().outline(box.inset(2), palette().dimText, 1, box.width / 2 - 2);
    swatch.text(centre, "?", palette().text, Font::Bold, kCentred);
}

}  // namespace minolab::editor
