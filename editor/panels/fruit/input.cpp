#include "panels/fruit/input.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <string>

#include "model/debugger.hpp"
#include "model/playback.hpp"
#include "model/workspace.hpp"
#include "render/fruit_scene.hpp"
#include "widgets/canvas.hpp"
#include "widgets/controls.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

Box boxBetween(Pixel a, Pixel b) {
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x), std::abs(a.y - b.y)};
}

void drawDragOutline(const TrayView& view, Box outline, std::optional<Rect> cells) {
    const fruit::Tally tally = cells ? view.board.tally(*cells) : fruit::Tally{};
    const bool signals = view.rules.settings().board.signalTarget;
    const Colour colour =
        signals && tally.sum == view.rules.target() ? palette().good : palette().accent;
    Scene& scene = view.canvas.scene();
    scene.rounded(outline, {colour, 0.12F}, 0);
    scene.outline(outline, colour, em(0.14F));
    if (tally.count == 0) {
        return;
    }
    fruit::forEachCell(*cells, [&](Point cell) {
        if (view.board.at(cell) != fruit::kGap) {
            const Box ring = fruitBox(view.grid, cell).inset(-view.grid.cell / 16);
            scene.outline(ring, palette().text, std::max(1.0F, view.grid.cell / 24),
                          ring.width / 2);
        }
    });
    view.badge(outline, fmt::format("Sum {}", tally.sum), colour);
}

}  // namespace

Controls<fruit::Game> FruitInput::controls() {
    const auto next = [this] { return take(); };
    return {next, next, "drag"};
}

TimelinePanel<fruit::Game>::Lanes FruitInput::lanes() {
    // A drag can be struck out of the lane, but only the playfield can make one.
    return {{"Drag", [](fruit::Input input) { return input.area().has_value(); },
             [](fruit::Input input, bool on) { return on ? input : fruit::Input{}; }}};
}

fruit::Input FruitInput::take() {
    if (game_ != session_.gameNumber()) {
        waiting_.clear();
    }
    if (waiting_.empty()) {
        return {};
    }
    const Rect cells = waiting_.front();
    waiting_.pop_front();
    return fruit::Input::drag(cells);
}

void FruitInput::useOn(const TrayView& view) {
    const Canvas& canvas = view.canvas;
    if (canvas.pressed()) {
        press(canvas.pointer(), view.actions);
    }
    const bool isGivenUp = canvas.pressed(ImGuiMouseButton_Right) ||
                           !(canvas.held() || canvas.released()) || !ImGui::IsMousePosValid();
    if (isGivenUp || session_.state().isOver()) {
        anchor_.reset();
    }
    if (!anchor_) {
        return;
    }
    const Box outline = boxBetween(*anchor_, canvas.pointer());
    const std::optional<Rect> cells = cellsWhollyIn(view.grid, outline);
    if (canvas.held()) {
        drawDragOutline(view, outline, cells);
        return;
    }
    anchor_.reset();
    if (cells) {
        letGo(*cells, view.actions);
    } else if (std::min(outline.width, outline.height) > view.grid.cell / 4) {
        view.actions.say("A fruit counts only when it is wholly inside the rectangle");
    }
}

void FruitInput::press(Pixel at, Actions& actions) {
    anchor_ = at;
    actions.add([](FruitDebugger& debugger) { debugger.chooseStep(std::nullopt); });
    // The first touch starts the clock, unless the user is here to step.
    const bool isFresh = session_.timeline().lastFrame() == 0;
    if (isFresh && !session_.isPlaying() && layout_.workspace() != Workspace::Debug) {
        actions.add([](FruitPlayback& playback) { playback.play(); });
    }
}

void FruitInput::letGo(Rect cells, Actions& actions) {
    if (game_ != session_.gameNumber() || !session_.isPlaying()) {
        waiting_.clear();
    }
    game_ = session_.gameNumber();
    waiting_.push_back(cells);
    if (!session_.isPlaying()) {
        actions.add(
            [this](FruitDebugger& debugger) { debugger.stepFrame(Direction::Forward, take()); });
    }
}

bool FruitInput::onKey(KeyEvent event) {
    const bool cancels = anchor_ && event.place == Key::Escape && event.action == KeyAction::Press;
    if (cancels) {
        anchor_.reset();
    }
    return cancels;
}

void FruitInput::drawAdvice() const {
    std::string advice =
        fmt::format("Drag around whole fruit that add up to {}.", session_.stateRules()->target());
    if (session_.state().isOver()) {
        advice = "The game is over. N starts another.";
    } else if (!session_.timeline().atEnd()) {
        advice = "This is a recording. A drag takes over from here.";
    } else if (!session_.isPlaying() && session_.timeline().frame() > 0) {
        advice = "The clock is stopped. Each drag plays one frame.";
    }
    label(ellipsised(advice, ImGui::GetContentRegionAvail().x), palette().dimText);
}

}  // namespace minolab::editor
