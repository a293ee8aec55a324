#include "panels/blocks/kick_editor.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "scene/blocks_scene.hpp"
#include "widgets/controls.hpp"
#include "widgets/landmarks.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

Colour colourOfTest(const blocks::TurnTrial& trial, std::size_t index) {
    switch (index < trial.tests.size() ? trial.tests[index].result
                                       : blocks::TestResult::NotReached) {
        case blocks::TestResult::Blocked: return palette().bad;
        case blocks::TestResult::Taken: return palette().good;
        case blocks::TestResult::NotReached: break;
    }
    return palette().dimText;
}

/// One more than the furthest test, so that the grid grows as it is used.
int reachFor(const blocks::Kicks& kicks) {
    int reach = 3;
    for (const blocks::Kick& kick : kicks) {
        reach = std::max({reach, std::abs(kick.offset.x) + 1, std::abs(kick.offset.y) + 1});
    }
    return std::min(reach, blocks::kMaxKickDistance);
}

}  // namespace

std::optional<blocks::Kicks> KickEditor::draw(const blocks::Kicks& kicks,
                                              const blocks::TurnTrial& trial, bool withSpins) {
    blocks::Kicks edited = kicks;
    pointed_.reset();
    drawGrid(edited, trial);
    ImGui::SameLine();
    ImGui::BeginGroup();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {2, 2});
    for (std::size_t i = 0; i < edited.size(); ++i) {
        const IdScope id(i);
        drawRow(edited, i, colourOfTest(trial, i), withSpins);
    }
    ImGui::PopStyleVar();
    ImGui::EndGroup();
    return edited != kicks ? std::optional(edited) : std::nullopt;
}

void KickEditor::drawGrid(blocks::Kicks& kicks, const blocks::TurnTrial& trial) {
    const float side = std::min(em(11), ImGui::GetContentRegionAvail().x * 0.44F);
    Canvas canvas("Offsets", {side, side});
    if (!canvas.held()) {
        dragged_.reset();
        reach_ = reachFor(kicks);
    }
    const Point middle{reach_, reach_};
    const GridView view = GridView::fitted({2 * reach_ + 1, 2 * reach_ + 1}, canvas.area());
    mark("Offsets origin", view.boxOf(middle));
    Scene& scene = canvas.scene();
    scene.fill(view.bounds(), palette().board);
    drawGridLines(scene, view, view.size.height, palette().line);
    scene.outline(view.boxOf(middle), palette().dimText, 1);

    const Point cell = view.cellAt(canvas.pointer());
    if ((canvas.hovered() || canvas.held()) && view.size.contains(cell)) {
        scene.outline(view.boxOf(cell), palette().text, 1);
        usePointer(canvas, kicks, cell - middle);
    }
    for (std::size_t i = 0; i < kicks.size(); ++i) {
        // Of two tests in one cell, only the first can matter.
        if (std::ranges::find(kicks, kicks[i].offset, &blocks::Kick::offset) - kicks.begin() ==
            static_cast<int>(i)) {
            const Box box = view.boxOf(kicks[i].offset + middle);
            scene.rounded(box.inset(view.cell / 12), colourOfTest(trial, i), view.cell / 5);
            canvas.textOfSize(box.centre(), std::to_string(i + 1), palette().board,
                              std::min(em(), view.cell * 0.8F));
        }
    }
}

void KickEditor::usePointer(const Canvas& canvas, blocks::Kicks& kicks, Point offset) {
    const auto found = std::ranges::find(kicks, offset, &blocks::Kick::offset);
    const auto index = static_cast<std::size_t>(found - kicks.begin());
    const bool isFree = found == kicks.end();
    const bool hasRoom = kicks.size() < blocks::kMaxKickTests;
    const char* onFree =
        hasRoom ? "click to add a test" : "this rotation has all the tests it can hold";
    ui().pointerHint =
        fmt::format("Offset {}: {}", blocks::offsetText(offset),
                    isFree ? onFree : "drag to move this test, right-click to remove it");
    if (!isFree && canvas.pressed(ImGuiMouseButton_Right)) {
        kicks.erase(found);
        return;
    }
    if (canvas.pressed() && (!isFree || hasRoom)) {
        kicks.resize(std::max(kicks.size(), index + 1));
        dragged_ = index;
    }
    if (isFree && dragged_ && *dragged_ < kicks.size()) {
        kicks[*dragged_].offset = offset;
    }
    pointed_ = isFree ? dragged_ : index;
}

void KickEditor::drawRow(blocks::Kicks& kicks, std::size_t index, Colour colour, bool withSpins) {
    const float side = ImGui::GetFrameHeight();
    const float fullWidth = withSpins ? em(2.3F) : 0;
    const float left = ImGui::GetCursorPosX();
    const float buttons = left + ImGui::GetContentRegionAvail().x - 3 * (side + 2) - fullWidth;
    const std::string name = fmt::format("Test {}", index + 1);
    ImGui::BeginGroup();
    label(fmt::format("{}  {}", index + 1, blocks::offsetText(kicks[index].offset)), colour);
    ImGui::SameLine();
    ImGui::SetCursorPosX(buttons);
    if (withSpins) {
        if (button("full", "A spin by this test is a full one, never a mini",
                   {.emphasis = kicks[index].fullSpin ? Emphasis::Primary : Emphasis::Plain,
                    .width = fullWidth,
                    .name = name + " full"})) {
            kicks[index].fullSpin = !kicks[index].fullSpin;
        }
        ImGui::SameLine();
    }
    if (button("↑", "Try it earlier",
               {.enabled = index > 0, .width = side, .name = name + " earlier"})) {
        std::swap(kicks[index], kicks[index - 1]);
    }
    ImGui::SameLine();
    if (button("↓", "Try it later",
               {.enabled = index + 1 < kicks.size(), .width = side, .name = name + " later"})) {
        std::swap(kicks[index], kicks[index + 1]);
    }
    ImGui::SameLine();
    if (iconButton(Icon::Remove, name + " remove", "Remove this test")) {
        kicks.erase(kicks.begin() + static_cast<int>(index));
    }
    ImGui::EndGroup();
    mark(name);
    if (ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) {
        pointed_ = index;
    }
}

}  // namespace minolab::editor
