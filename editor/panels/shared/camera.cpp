#include "panels/shared/camera.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "model/keys.hpp"
#include "widgets/controls.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {

void Camera::takePointer(const Canvas& canvas) {
    const ImGuiIO& io = ImGui::GetIO();
    if (canvas.hovered() && io.MouseWheel != 0 && !io.KeyShift) {
        zoomAbout(canvas.pointer(), io.MouseWheel);
    }
    if (canvas.held(ImGuiMouseButton_Middle) && !isFitted()) {
        pan_ = {pan_.x + io.MouseDelta.x, pan_.y + io.MouseDelta.y};
    }
}

Box Camera::areaFor(Box view) const {
    const Pixel centre = view.centre();
    const Pixel size{view.width * zoom_, view.height * zoom_};
    return {std::round(centre.x + pan_.x - size.x / 2), std::round(centre.y + pan_.y - size.y / 2),
            size.x, size.y};
}

void Camera::settle(Box view, Box board) {
    view_ = view;
    board_ = board;
    const Pixel before = pan_;
    // The margins round a board do not grow with it, so its place is known only once it is drawn.
    if (const std::optional<Pin> pin = std::exchange(pin_, std::nullopt)) {
        pan_.x += pin->at.x - (board.x + pin->share.x * board.width);
        pan_.y += pin->at.y - (board.y + pin->share.y * board.height);
    }
    const Pixel slack{view.width * (zoom_ - 1) / 2, view.height * (zoom_ - 1) / 2};
    pan_ = {std::clamp(pan_.x, -slack.x, slack.x), std::clamp(pan_.y, -slack.y, slack.y)};
    ui().animating = ui().animating || pan_.x != before.x || pan_.y != before.y;
}

void Camera::zoomAbout(Pixel at, float steps) {
    constexpr float kStep = 1.25F;
    constexpr float kClosest = 8;
    if (board_.width <= 0 || board_.height <= 0) {
        return;
    }
    const float zoom = std::min(zoom_ * std::pow(kStep, steps), kClosest);
    if (zoom < 1.01F) {
        fit();
        return;
    }
    const float growth = zoom / std::exchange(zoom_, zoom);
    const Pixel from{at.x - view_.centre().x, at.y - view_.centre().y};
    pan_ = {from.x - (from.x - pan_.x) * growth, from.y - (from.y - pan_.y) * growth};
    pin_ = {{(at.x - board_.x) / board_.width, (at.y - board_.y) / board_.height}, at};
}

void Camera::fit() {
    zoom_ = 1;
    pan_ = {};
    pin_.reset();
}

void Camera::addCommands(Commands& commands) {
    // About the floor, since that is where the stack is.
    const auto zoomBy = [this](float steps) {
        return [this, steps] {
            zoomAbout({view_.centre().x, std::min(board_.bottom(), view_.bottom())}, steps);
        };
    };
    commands.push_back({.menu = Menu::View,
                        .label = "Zoom in",
                        .shortcut = plain('='),
                        .run = zoomBy(1),
                        .repeats = true,
                        .startsGroup = true});
    commands.push_back({.menu = Menu::View,
                        .label = "Zoom out",
                        .shortcut = plain('-'),
                        .run = zoomBy(-1),
                        .repeats = true});
    commands.push_back({Menu::View, "Fit the playfield", {Key::F4}, [this] { fit(); }});
}

void Camera::drawButton() {
    if (button(fmt::format("Fit ({:.0f}%)", 100 * zoom_),
               "Show the whole board. The wheel zooms, and the middle button pans.",
               {.name = "Fit"})) {
        fit();
    }
}

}  // namespace minolab::editor
