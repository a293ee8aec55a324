#include "panels/fruit/playfield.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "widgets/controls.hpp"
#include "widgets/fonts.hpp"
#include "widgets/landmarks.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

constexpr double kEffectSeconds = 0.45;
/// The gauge warns when less of the time is left.
constexpr float kLowTime = 0.15F;

/// The score on the left, the seconds on the right, and the gauge between them.
void drawScoreAndClock(Canvas& canvas, Box strip, const fruit::Rules& rules,
                       const fruit::State& state) {
    const int goal = rules.settings().goal.score;
    const std::string score =
        goal > 0 ? fmt::format("{} of {}", state.score, goal) : std::to_string(state.score);
    const float figures = strip.y + em(0.95F);
    canvas.text({strip.x, strip.y}, "SCORE", palette().dimText, Font::Small);
    canvas.text({strip.x, figures}, score, palette().text, Font::Large);

    const std::optional<Frame> left = framesLeft(rules, state);
    const Frame frames = left ? *left + fruit::kFrameRate - 1 : state.frame;
    const float share = left ? static_cast<float>(*left) / static_cast<float>(rules.lastFrame) : 1;
    const bool isLow = share < kLowTime;
    canvas.text({strip.right(), strip.y}, left ? "TIME LEFT" : "TIME", palette().dimText,
                Font::Small, {1, 0});
    canvas.text({strip.right(), figures}, fmt::format("{} s", frames / fruit::kFrameRate),
                isLow ? palette().bad : palette().text, Font::Large, {1, 0});

    const float middle = strip.centre().x;
    canvas.text({middle, strip.y}, "MAKE", palette().dimText, Font::Small, {0.5F, 0});
    canvas.text({middle, figures}, std::to_string(rules.target()), palette().accent, Font::Large,
                {0.5F, 0});
    if (left) {
        Box gauge{strip.x, strip.bottom() - em(0.45F), strip.width, em(0.45F)};
        canvas.scene().rounded(gauge, palette().control, gauge.height / 2);
        gauge.width *= share;
        canvas.scene().rounded(gauge, isLow ? palette().bad : palette().good,
                               std::min(gauge.width, gauge.height) / 2);
        mark("Time gauge", gauge);
    }
}

/// All but the fruit.
GridView drawSurroundings(Canvas& canvas, Box area, const fruit::Rules& rules,
                          const fruit::State& state) {
    // The margin leaves room to start a drag outside the board.
    const Box inner = area.inset(em());
    const float head = em(3.5F);
    const float gap = em(0.8F);
    const float foot = em(0.9F);
    GridView grid = GridView::fitted(state.grid.size(), {inner.x, inner.y + head + gap, inner.width,
                                                         inner.height - head - gap - foot});
    if (const float largest = em(6); grid.cell > largest) {
        const Pixel centre = grid.bounds().centre();
        const float width = largest * static_cast<float>(grid.size.width);
        grid = GridView::fitted(
            grid.size, {centre.x - width / 2, centre.y - inner.height / 2, width, inner.height});
    }
    const Box board = grid.bounds();
    const float width = std::min(inner.width, std::max(board.width, em(20)));
    drawScoreAndClock(canvas, {board.centre().x - width / 2, board.y - head - gap, width, head},
                      rules, state);
    drawTray(canvas.scene(), grid, palette());
    return grid;
}

void drawTraceStep(const TrayView& view, const TraceStep<fruit::Moment>& step) {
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

void TrayView::frame(Rect cells, Colour colour) const {
    const float corner = grid.cell / 5;
    canvas.scene().rounded(grid.boxOf(cells), {colour, 0.16F}, corner);
    canvas.scene().outline(grid.boxOf(cells), colour, em(0.16F), corner);
}

void TrayView::badge(Box box, const std::string& words, Colour colour) const {
    const FontScope bold(Font::Bold);
    const Box room = canvas.area();
    Box plate{0, 0, ImGui::CalcTextSize(words.c_str()).x + em(), em(1.4F)};
    plate.x = std::min(box.centre().x - plate.width / 2, room.right() - plate.width);
    plate.x = std::round(std::max(plate.x, room.x));
    plate.y = std::round(std::max(box.y - plate.height - em(0.2F), room.y));
    canvas.scene().rounded(plate, colour, plate.height / 2);
    canvas.text(plate.centre(), words, palette().board, Font::Bold, kCentred);
}

void drawFruitPicture(Canvas& canvas, Box area, const fruit::Rules& rules,
                      const fruit::State& state) {
    const GridView grid = drawSurroundings(canvas, area, rules, state);
    drawFruit(canvas.scene(), fruitAtRest(grid, state.grid), rules.settings().board.fruit);
}

void FruitPlayfield::update(double seconds) {
    const fruit::State& state = session_.state();
    const fruit::Drag& drag = state.lastDrag;
    if (effect_) {
        effect_->phase += static_cast<float>(seconds / kEffectSeconds);
        if (effect_->phase >= 1 || effect_->drag != drag || effect_->clearing.after != state.grid) {
            effect_.reset();
        }
    }
    // A drag that a jump along the timeline has passed is not shown.
    const bool isRecent = session_.isPlaying() || state.frame == drag.frame;
    if (session_.gameNumber() == seenGame_ && drag.frame > seenFrame_ && isRecent) {
        const Playhead<fruit::Game> before = session_.timeline().at(drag.frame - 1);
        effect_ = {drag, {before.state.grid, state.grid, drag.area, before.rules->settings().gaps}};
    }
    seenGame_ = session_.gameNumber();
    seenFrame_ = state.frame;
}

Box FruitPlayfield::draw(Canvas& canvas, Box area, Actions& actions) {
    const TraceStep<fruit::Moment>* step = debugger_.shownStep();
    const fruit::Grid& board = step != nullptr ? step->moment.grid : session_.state().grid;
    const RulesPtr<fruit::Game>& rules = session_.stateRules();
    const TrayView view{canvas, actions, drawSurroundings(canvas, area, *rules, session_.state()),
                        *rules, board};
    markGrid("Board", view.grid);

    const bool animates = effect_ && step == nullptr && effect_->clearing.after == board;
    ui().animating = ui().animating || effect_.has_value();
    drawFruit(canvas.scene(),
              animates && effect_->drag.cleared
                  ? fruitInMotion(view.grid, effect_->clearing, effect_->phase)
                  : fruitAtRest(view.grid, board),
              rules->settings().board.fruit);
    if (step != nullptr) {
        drawTraceStep(view, *step);
    } else if (animates) {
        drawVerdict(view);
    }

    const Box bounds = view.grid.bounds();
    if (session_.isEditingStart()) {
        canvas.scene().outline(bounds.inset(-em(0.5F)), palette().accent, 2, em(0.8F));
    }
    if (session_.state().legalMoves == 0 && board.tally().count > 0) {
        canvas.text({bounds.centre().x, bounds.bottom() + em(0.7F)},
                    fmt::format("No move is left: no rectangle adds up to {}", rules->target()),
                    palette().warning, Font::Bold, {0.5F, 0});
    }
    if (canvas.hovered() && board.size().contains(view.pointedCell())) {
        ui().pointerHint = describeFruitCell(board, view.pointedCell());
    }
    for (const auto& layer : layers) {
        layer(view);
    }
    return bounds;
}

void FruitPlayfield::drawVerdict(const TrayView& view) const {
    const fruit::Drag& drag = effect_->drag;
    const float phase = effect_->phase;
    const Box box = view.grid.boxOf(drag.area);
    if (drag.cleared) {
        view.canvas.text({box.centre().x, box.centre().y - em(1.2F) * phase},
                         fmt::format("+{}", drag.points),
                         {palette().good, 1 - phase * phase * phase}, Font::Large, kCentred);
    } else {
        view.canvas.scene().outline(box, {palette().bad, 1 - phase}, em(0.16F), view.grid.cell / 5);
    }
}

}  // namespace minolab::editor
