#include "app/panes.hpp"

#include <glad/gl.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include "base/text.hpp"
#include "model/workspace.hpp"
#include "widgets/controls.hpp"
#include "widgets/landmarks.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

constexpr float kPaneGap = 4;
constexpr const char* kDraggedPanel = "panel";

/// By `Pane`. An empty pane has no width.
using PaneBoxes = std::array<Box, kPaneNames.size()>;

void splitSide(const Layout& layout, Box side, Pane upper, Pane lower, float split,
               PaneBoxes& boxes) {
    const bool hasUpper = !layout.tabsIn(upper).empty();
    const bool hasLower = !layout.tabsIn(lower).empty();
    const float height = std::floor(side.height * std::clamp(split, 0.1F, 0.9F));
    if (hasUpper && hasLower) {
        boxes.at(indexOf(upper)) = {side.x, side.y, side.width, height};
        boxes.at(indexOf(lower)) = {side.x, side.y + height + kPaneGap, side.width,
                                    side.height - height - kPaneGap};
    } else if (hasUpper || hasLower) {
        boxes.at(indexOf(hasUpper ? upper : lower)) = side;
    }
}

PaneBoxes tilePanes(const Layout& layout, const std::vector<Panel>& panels, Box area) {
    const PaneSizes& sizes = layout.sizes();
    const auto widthOfSide = [&](Pane upper, Pane lower, float size) {
        for (const Panel& each : panels) {
            if (each.name == layout.chosenIn(upper) || each.name == layout.chosenIn(lower)) {
                size = std::max(size, each.leastShare * area.width / em());
            }
        }
        return layout.tabsIn(upper).empty() && layout.tabsIn(lower).empty() ? 0
                                                                            : em(size) + kPaneGap;
    };
    float left = widthOfSide(Pane::Left, Pane::LowerLeft, sizes.left);
    float right = widthOfSide(Pane::Right, Pane::LowerRight, sizes.right);
    // In a small window the sides give way, and the centre keeps a share.
    const float squeeze = std::min(1.0F, area.width * 0.72F / std::max(left + right, 1.0F));
    left = std::floor(left * squeeze);
    right = std::floor(right * squeeze);

    PaneBoxes boxes;
    splitSide(layout, {area.x, area.y, left - kPaneGap, area.height}, Pane::Left, Pane::LowerLeft,
              sizes.leftSplit, boxes);
    splitSide(layout, {area.right() - right + kPaneGap, area.y, right - kPaneGap, area.height},
              Pane::Right, Pane::LowerRight, sizes.rightSplit, boxes);
    Box centre{area.x + left, area.y, area.width - left - right, area.height};
    if (const std::vector<std::string>& tabs = layout.tabsIn(Pane::Bottom); !tabs.empty()) {
        const float height = std::floor(std::min(em(sizes.bottom), area.height * 0.6F));
        boxes.at(indexOf(Pane::Bottom)) = {centre.x, centre.bottom() - height, centre.width,
                                           height};
        centre.height -= height + kPaneGap;
    }
    boxes.at(indexOf(Pane::Centre)) = centre;
    return boxes;
}

/// Gives how far it was dragged, in pixels.
float splitter(const char* name, Box line) {
    const bool upright = line.height > line.width;
    ImGui::SetCursorScreenPos({line.x, line.y});
    ImGui::InvisibleButton(name, {std::max(1.0F, line.width), std::max(1.0F, line.height)});
    mark(name);
    const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    if (lit) {
        ImGui::SetMouseCursor(upright ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    }
    const Pixel middle = line.centre();
    const Box drawn =
        upright ? Box{middle.x, line.y, 1, line.height} : Box{line.x, middle.y, line.width, 1};
    ImGui::GetWindowDrawList()->AddRectFilled({drawn.x, drawn.y}, {drawn.right(), drawn.bottom()},
                                              toU32(lit ? palette().accent : palette().line));
    const ImVec2 moved = ImGui::IsItemActive() ? ImGui::GetIO().MouseDelta : ImVec2{};
    return upright ? moved.x : moved.y;
}

void drawSplitters(const Layout& layout, const PaneBoxes& boxes, Box area, Actions& actions) {
    PaneSizes sizes = layout.sizes();
    const auto resize = [](float& size, float shown, float change, float least) {
        size = change == 0 ? size : std::max(least, (shown + change) / em());
    };
    const Box centre = boxes.at(indexOf(Pane::Centre));
    if (centre.x > area.x) {
        resize(sizes.left, centre.x - area.x - kPaneGap,
               splitter("Left splitter", {centre.x - kPaneGap, area.y, kPaneGap, area.height}), 10);
    }
    if (centre.right() < area.right()) {
        resize(sizes.right, area.right() - centre.right() - kPaneGap,
               -splitter("Right splitter", {centre.right(), area.y, kPaneGap, area.height}), 10);
    }
    if (const Box bottom = boxes.at(indexOf(Pane::Bottom)); bottom.width > 0) {
        resize(sizes.bottom, bottom.height,
               -splitter("Bottom splitter", {centre.x, centre.bottom(), centre.width, kPaneGap}),
               2);
    }
    const auto resplit = [&](const char* name, Pane lower, float& split) {
        if (const Box box = boxes.at(indexOf(lower)); box.y > area.y) {
            const float change = splitter(name, {box.x, box.y - kPaneGap, box.width, kPaneGap});
            split = change == 0 ? split : std::clamp(split + change / area.height, 0.1F, 0.9F);
        }
    };
    resplit("Lower left splitter", Pane::LowerLeft, sizes.leftSplit);
    resplit("Lower right splitter", Pane::LowerRight, sizes.rightSplit);
    if (sizes != layout.sizes()) {
        actions.add([sizes](Layout& changed) { changed.resize(sizes); });
    }
}

/// For the tab that was just drawn: it can be dragged, and has a menu of the panes.
void offerToMove(const Layout& layout, const std::string& name, Actions& actions) {
    const IdScope id(name);
    if (ImGui::BeginDragDropSource()) {
        ImGui::SetDragDropPayload(kDraggedPanel, name.data(), name.size());
        label(name);
        ImGui::EndDragDropSource();
    }
    if (!ImGui::BeginPopupContextItem("Move")) {
        return;
    }
    ImGui::Dummy({em(11), 0});
    for (std::size_t i = 0; i < kPaneNames.size(); ++i) {
        const auto pane = static_cast<Pane>(i);
        const std::string words =
            pane == Pane::Hidden ? "Hide" : "Move to the " + lowerCase(kPaneNames.at(i));
        if (pane != layout.paneOf(name) && listRow(words, false)) {
            actions.add([name, pane](Layout& changed) { changed.move(name, pane); });
        }
    }
    if (ui().escapePressed) {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

void takeDroppedTab(Pane pane, Actions& actions) {
    if (!ImGui::BeginDragDropTarget()) {
        return;
    }
    if (const ImGuiPayload* payload = ImGui::AcceptDragDropPayload(kDraggedPanel)) {
        const std::string name(static_cast<const char*>(payload->Data), payload->DataSize);
        actions.add([name, pane](Layout& layout) { layout.move(name, pane); });
    }
    ImGui::EndDragDropTarget();
}

/// By a clear, which costs a software renderer far less than ImGui's blended rectangle.
void drawBackdrop(Box box) {
    const auto clear = [](const ImDrawList* /*list*/, const ImDrawCmd* command) {
        const ImGuiIO& io = ImGui::GetIO();
        const auto pixels = [&](float units) {
            return static_cast<GLint>(units * io.DisplayFramebufferScale.x);
        };
        const ImVec4 clip = command->ClipRect;
        const ImVec4 colour = toVec4(palette().backdrop);
        glScissor(pixels(clip.x), pixels(io.DisplaySize.y - clip.w), pixels(clip.z - clip.x),
                  pixels(clip.w - clip.y));
        glClearColor(colour.x, colour.y, colour.z, 1);
        glClear(GL_COLOR_BUFFER_BIT);
    };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect({box.x, box.y}, {box.right(), box.bottom()}, true);
    list.AddCallback(clear, nullptr);
    list.PopClipRect();
}

void drawPane(const Layout& layout, Pane pane, const Panel& shown, Box box, Actions& actions) {
    constexpr ImGuiWindowFlags kFixed =
        ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
    const std::vector<std::string>& tabs = layout.tabsIn(pane);
    const bool hasTabs = !shown.isBare || tabs.size() > 1;
    const bool isPlayfield = shown.name == panel::kPlayfield;
    ImGui::SetCursorScreenPos({box.x, box.y});
    if (isPlayfield) {
        drawBackdrop(box);
    }
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding,
                        hasTabs || isPlayfield ? ImVec2{em(0.6F), em(0.35F)} : ImVec2{});
    shim::beginPaddedChild(kPaneNames.at(indexOf(pane)),
                           {std::max(1.0F, box.width), std::max(1.0F, box.height)}, kFixed);
    ImGui::PopStyleVar();
    if (hasTabs) {
        const auto chosen =
            static_cast<std::size_t>(std::ranges::find(tabs, shown.name) - tabs.begin());
        if (const auto clicked = tabStrip("Tab ", tabs, chosen, [&](const std::string& name) {
                offerToMove(layout, name, actions);
            })) {
            actions.show(tabs[*clicked]);
        }
    }
    ImGui::BeginChild(shown.name.c_str(), {}, 0, shown.isBare ? kFixed : 0);
    shown.draw(actions);
    ImGui::EndChild();
    ImGui::EndChild();
    takeDroppedTab(pane, actions);
}

}  // namespace

void drawPanes(const Layout& layout, const std::vector<Panel>& panels, Box area, Actions& actions) {
    const PaneBoxes boxes = tilePanes(layout, panels, area);
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        const auto pane = static_cast<Pane>(i);
        const auto shown = std::ranges::find(panels, layout.chosenIn(pane), &Panel::name);
        if (shown != panels.end()) {
            drawPane(layout, pane, *shown, boxes.at(i), actions);
        }
    }
    drawSplitters(layout, boxes, area, actions);
}

}  // namespace minolab::editor
