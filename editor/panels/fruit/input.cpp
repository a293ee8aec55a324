#include "panels/fruit/input.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <string>

#include "model/debugger.hpp"
#include "model/playback.hpp"
#include "model/workspace.hpp"
#include "panels/command_names.hpp"
#include "panels/play/picture_options.hpp"
#include "scene/fruit_scene.hpp"
#include "widgets/canvas.hpp"
#include "widgets/controls.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

Box boxBetween(Pixel a, Pixel b) {
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x), std::abs(a.y - b.y)};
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

void FruitInput::useOn(const FruitFieldView& view) {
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
    if (canvas.held()) {
        drawDragOutline(view.canvas.scene(), view.grid, view.rules, view.board, outline,
                        canvas.area(), pictureStyle());
        return;
    }
    anchor_.reset();
    const fruit::Selection selection = view.rules.settings().board.select;
    if (const std::optional<Rect> cells = cellsSelected(view.grid, outline, selection)) {
        letGo(*cells, view.actions);
    } else if (std::min(outline.width, outline.height) > view.grid.cell / 4) {
        view.actions.say(
            fmt::format("A fruit counts only when {} inside the rectangle",
                        selection == fruit::Selection::Whole ? "it is wholly" : "its centre is"));
    }
}

void FruitInput::press(Pixel at, Actions& actions) {
    anchor_ = at;
    actions.add([](FruitDebugger& debugger) { debugger.chooseStep(std::nullopt); });
    // The first touch starts the clock, unless the user is here to step.
    const bool isFresh = session_.timeline().lastFrame() == 0;
    if (isFresh && !session_.isPlaying() && !layout_.isDebugging()) {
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
        fmt::format("Drag around fruit that add up to {}.", session_.stateRules()->target());
    if (session_.state().isOver()) {
        advice = withKey("The game is over. Start another", command_name::kNewGame);
    } else if (!session_.timeline().atEnd()) {
        advice = "This is a recording. A drag takes over from here.";
    } else if (!session_.isPlaying() && session_.timeline().frame() > 0) {
        advice = "The clock is stopped. Each drag plays one frame.";
    }
    label(ellipsised(advice, ImGui::GetContentRegionAvail().x), palette().dimText);
}

}  // namespace minolab::editor
