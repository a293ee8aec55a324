#include "panels/fruit/playfield.hpp"

#include <fmt/format.h>

#include "panels/play/picture_options.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

void drawTraceStep(const FruitFieldView& view, const TraceStep<fruit::Moment>& step) {
    const fruit::Moment& moment = step.moment;
    const std::optional<Rect> area = moment.area ? view.board.clip(*moment.area) : std::nullopt;
    if (!area) {
        return;
    }
    const Colour verdict = step.kind == StepKind::Failed ? palette().bad : palette().good;
    const bool isJudged = step.kind == StepKind::Failed || step.kind == StepKind::Passed;
    const Colour colour = isJudged ? verdict : palette().accent;
    view.frame(*area, colour);
    if (moment.fruit) {
        view.canvas.scene().outline(view.grid.boxOf(*moment.fruit), palette().text, 2,
                                    view.grid.cell / 2);
    }
    view.badge(view.grid.boxOf(*area), fmt::format("Sum {}", moment.sum), colour);
}

std::string describeFruitCell(const fruit::Grid& board, Point at) {
    const int digit = board.at(at);
    return fmt::format("Cell ({},{}): {}", at.x, at.y,
                       digit == fruit::kGap ? "gap" : std::to_string(digit));
}

}  // namespace

void FruitFieldView::frame(Rect cells, Colour colour) const {
    const float corner = grid.cell / 5;
    canvas.scene().rounded(grid.boxOf(cells), {colour, 0.16F}, corner);
    canvas.scene().outline(grid.boxOf(cells), colour, em(0.16F), corner);
}

void FruitFieldView::badge(Box box, const std::string& words, Colour colour) const {
    drawBadge(canvas.scene(), box, canvas.area(), words, colour, pictureStyle());
}

void drawFruitPicture(Canvas& canvas, Box area, const fruit::Rules& rules,
                      const fruit::State& state) {
    drawGame(canvas.scene(), area, rules, state, pictureStyle());
}

Box FruitPlayfield::draw(Canvas& canvas, Box area, Actions& actions) {
    const FruitSession& session = sandbox_.session;
    const TraceStep<fruit::Moment>* step = sandbox_.debugger.shownStep();
    std::optional<fruit::State> traced;
    if (step != nullptr) {
        traced.emplace(session.state()).grid = step->moment.grid;
    }
    const fruit::State& state = traced ? *traced : session.state();
    const fruit::Grid& board = state.grid;
    const fruit::Rules& rules = *session.stateRules();
    const GridView grid = drawGame(canvas.scene(), area, rules, state, pictureStyle(),
                                   pictureOptions(sandbox_, layout_))
                              .grid;
    const FruitFieldView view{canvas, actions, grid, rules, board};
    markGrid("Board", grid);
    if (step != nullptr) {
        drawTraceStep(view, *step);
    }
    const Box bounds = grid.bounds();
    if (session.isEditingStart()) {
        canvas.scene().outline(bounds.inset(-em(0.5F)), palette().accent, 2, em(0.8F));
    }
    if (canvas.hovered() && board.size().contains(view.pointedCell())) {
        ui().pointerHint = describeFruitCell(board, view.pointedCell());
    }
    for (const auto& layer : layers) {
        layer(view);
    }
    return bounds;
}

}  // namespace minolab::editor
