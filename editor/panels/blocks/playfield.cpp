#include "panels/blocks/playfield.hpp"

#include <fmt/format.h>

#include <string>

#include "panels/play/picture_options.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

std::string describeCell(const FieldView& field, Point at) {
    const blocks::Cell cell = field.state.board.at(at);
    const std::string filling = cell.isGrey() ? "grey" : field.rules.nameOf(cell.piece());
    return fmt::format("Cell ({},{}): {}{}", at.x, at.y, cell.isEmpty() ? "empty" : filling,
                       cell.isMarked() ? ", marked" : "");
}

}  // namespace

GridView drawBlocksPicture(Canvas& canvas, Box area, const blocks::Rules& rules,
                           const blocks::State& state) {
    return drawGame(canvas.scene(), area, rules, state, pictureStyle(), {.hiddenCells = true}).grid;
}

Box BlocksPlayfield::draw(Canvas& canvas, Box area, Actions& actions) {
    const BlocksSession& session = sandbox_.session;
    const TraceStep<blocks::Moment>* step = sandbox_.debugger.shownStep();
    const blocks::State& state = step != nullptr ? step->moment.state : session.state();
    const blocks::Rules& rules = *session.stateRules();
    const GridView grid = drawGame(canvas.scene(), area, rules, state, pictureStyle(),
                                   pictureOptions(sandbox_, layout_))
                              .grid;
    FieldView field{canvas, actions, grid, rules, state, step};
    markGrid("Board", field.grid);
    if (session.isEditingStart()) {
        canvas.scene().outline(field.grid.bounds().inset(-em(0.3F)), palette().accent, 2, em(0.3F));
    }
    if (canvas.hovered() && state.board.size().contains(field.pointedCell())) {
        ui().pointerHint = describeCell(field, field.pointedCell());
    }
    for (const auto& layer : layers) {
        layer(field);
    }
    return field.grid.bounds();
}

}  // namespace minolab::editor
