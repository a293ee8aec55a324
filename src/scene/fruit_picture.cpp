#include <fmt/format.h>

#include <cmath>

#include "fruit/tick.hpp"
#include "scene/fruit_scene.hpp"
#include "scene/picture.hpp"

namespace minolab::scene {
namespace {

// These are in ems. The margin leaves room to start a drag outside the board.
constexpr float kTrayMargin = 1;
constexpr float kStripHeight = 3.5F;
constexpr float kStripGap = 0.8F;
constexpr float kNarrowestStrip = 20;
constexpr float kTrayFoot = 0.9F;
constexpr float kLargestFruit = 6;

/// The gauge warns when less of the time is left.
constexpr float kLowTime = 0.15F;

struct StripFigure {
    std::string title;
    std::string value;
    Colour colour;
};

/// Side by side, from edge to edge.
void drawStripFigures(Scene& scene, Box strip, const std::vector<StripFigure>& figures,
                      const Style& style) {
    const float width = strip.width / static_cast<float>(figures.size());
    float x = strip.x;
    for (const StripFigure& figure : figures) {
        const Align inner = &figure == &figures.back() ? Align::Right : Align::Centre;
        const Align align = &figure == &figures.front() ? Align::Left : inner;
        scene.caption({x, strip.y, width, std::round(style.em * 0.8125F)}, figure.title,
                      style.palette.dimText, align);
        scene.write({x, strip.y + style.em * 0.95F, width, std::round(style.em * 1.75F)},
                    figure.value, figure.colour, align);
        x += width;
    }
}

}  // namespace

Layout layoutOf(Box area, const fruit::Rules& /*rules*/, const fruit::State& state, float em) {
    const Box inner = area.inset(em * kTrayMargin);
    const float head = em * (kStripHeight + kStripGap);
    Box room{inner.x, inner.y + head, inner.width, inner.height - head - em * kTrayFoot};
    const Size size = state.grid.size();
    const float widest = std::min(room.width, em * kLargestFruit * static_cast<float>(size.width));
    room = {room.centre().x - widest / 2, room.y, widest, room.height};
    const GridView grid = GridView::fitted(size, room);
    const Box board = grid.bounds();
    const float width = std::min(inner.width, std::max(board.width, em * kNarrowestStrip));
    const float left = board.centre().x - width / 2;
    return {.grid = grid,
            .figures = {left, board.y - head, width, em * kStripHeight},
            .labels = {left, board.bottom() + em * 0.7F, width, em}};
}

Pixel roomFor(float cell, const fruit::Rules& /*rules*/, const fruit::State& state, float em) {
    const Size size = state.grid.size();
    return {std::ceil(std::max(cell * static_cast<float>(size.width), em * kNarrowestStrip) +
                      em * 2 * kTrayMargin + 1),
            std::ceil(cell * static_cast<float>(size.height) + 0.01F +
                      em * (2 * kTrayMargin + kStripHeight + kStripGap + kTrayFoot))};
}

void drawBoard(Scene& scene, const GridView& grid, const fruit::Rules& rules,
               const fruit::State& state, const Style& style, const Options& options) {
    static const Feedback kNone;
    const Feedback& feedback = options.feedback != nullptr ? *options.feedback : kNone;
    drawTray(scene, grid, style.palette);
    drawFruit(scene, feedback.fruitOf(grid, state.grid), rules.settings().board.fruit);
    feedback.drawFlashes(scene, grid, style.palette);
}

void drawSides(Scene& scene, const Layout& layout, const fruit::Rules& rules,
               const fruit::State& state, const Style& style, const Options& options) {
    const Palette& palette = style.palette;
    const fruit::GoalRules& goal = rules.settings().goal;
    const std::string score = goal.score > 0 ? fmt::format("{} of {}", state.score, goal.score)
                                             : std::to_string(state.score);
    std::vector<StripFigure> figures = {{"SCORE", score, palette.text}};
    if (!options.best.empty()) {
        figures.push_back({"BEST", options.best, palette.dimText});
    }
    figures.push_back({"MAKE", std::to_string(rules.target()), palette.accent});
    const int fruitLeft = state.grid.tally().count;
    if (goal.clearBoard) {
        figures.push_back({"FRUIT LEFT", std::to_string(fruitLeft), palette.text});
    }
    if (const std::optional<int> drags = dragsLeft(rules, state)) {
        figures.push_back({"DRAGS LEFT", std::to_string(*drags), palette.text});
    }
    const std::optional<Frame> left = framesLeft(rules, state);
    const Frame frames = left ? *left + fruit::kFrameRate - 1 : state.frame;
    const float share = left ? static_cast<float>(*left) / static_cast<float>(rules.lastFrame) : 1;
    const bool isLow = share < kLowTime;
    figures.push_back({left ? "TIME LEFT" : "TIME", fmt::format("{} s", frames / fruit::kFrameRate),
                       isLow ? palette.bad : palette.text});
    const Box strip = layout.figures;
    drawStripFigures(scene, strip, figures, style);

    if (left) {
        const float height = std::round(style.em * 0.45F);
        Box gauge{strip.x, std::round(strip.bottom()) - height, strip.width, height};
        scene.rounded(gauge, palette.control, height / 2);
        gauge.width = std::round(gauge.width * share);
        scene.rounded(gauge, isLow ? palette.bad : palette.good, std::min(gauge.width, height) / 2);
    }
    if (state.legalMoves == 0 && fruitLeft > 0) {
        scene.write(layout.labels,
                    fmt::format("No move is left: no rectangle adds up to {}", rules.target()),
                    palette.warning, Align::Centre);
    }
}

}  // namespace minolab::scene
