#include "app/layout.hpp"

#include <cmath>

#include "app/bars.hpp"
#include "panels/shared/history_section.hpp"
#include "panels/shared/library_panel.hpp"
#include "widgets/controls.hpp"

namespace minolab::editor {
namespace {

constexpr ImGuiWindowFlags kFixed =
    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

void drawPane(const char* name, Box box, ImGuiWindowFlags flags, const Draw& content) {
    ImGui::SetCursorScreenPos({box.x, box.y});
    if (shim::beginPaddedChild(name, {std::max(1.0F, box.width), std::max(1.0F, box.height)},
                               flags)) {
        content();
    }
    ImGui::EndChild();
}

/// Gives how far it was dragged, in font heights.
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
    return (upright ? moved.x : moved.y) / em();
}

void drawLeftPane(Context& context, const Desk& desk) {
    if (section("Library")) {
        // It gives way in a low window, so that the tools and some history fit below.
        const float height = ImGui::GetWindowHeight();
        drawLibrary(context, std::clamp(height - em(desk.toolsHeight + 9), em(5),
                                        std::max(em(5), height / 2)));
    }
    for (const Draw& tool : desk.tools) {
        tool();
    }
    drawHistory(context);
}

void drawTabs(Context& context, const Desk& desk) {
    const auto named = std::ranges::find(desk.tabs, context.preferences.tab, &Tab::name);
    const Tab& chosen = named != desk.tabs.end() ? *named : desk.tabs.front();
    std::vector<std::string> labels;
    for (const Tab& tab : desk.tabs) {
        labels.push_back(labelOf(tab.name));
    }
    if (const auto clicked = tabStrip("Tab ", labels, &chosen - desk.tabs.data())) {
        context.showTab(desk.tabs[*clicked].name);
    }
    ImGui::Separator();

    const Diagnostics faults = context.workspace.visit([](auto& sandbox) {
        const auto& session = sandbox.session;
        Diagnostics all = session.faults();
        if (session.isWatching() && session.stateRules()->spec != session.rules()->spec) {
            all.push_back({.message = "the game on show has other rules than these tabs",
                           .severity = Severity::Warning});
        }
        return all;
    });
    // Below the panel, so that a fault which comes and goes never moves a slider under the pointer.
    float& contentHeight = *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID("Faults height"));
    const float faultsHeight =
        faults.empty() ? 0 : std::min(contentHeight + em(0.7F), ImGui::GetWindowHeight() / 3);
    ImGui::BeginChild(labelOf(chosen.name).c_str(), {0, -faultsHeight});
    chosen.draw();
    ImGui::EndChild();
    if (!faults.empty()) {
        ImGui::Separator();
        ImGui::BeginChild("Faults");
        faultList(faults);
        if (hasErrors(faults)) {
            dimText("The game keeps the last valid rules until this is mended.");
        }
        contentHeight = ImGui::GetCursorPosY();
        ImGui::EndChild();
    }
}

void drawPanes(Context& context, const Desk& desk, Box area) {
    PaneSizes& sizes = context.preferences.panes;
    const float gap = 4;
    // In a small window the panes give way, and the playfield keeps a share.
    const float left =
        sizes.showsLeft ? std::floor(std::min(em(sizes.left), area.width * 0.22F)) : 0;
    const float right = std::floor(std::min(em(sizes.right), std::max(em(24), area.width * 0.42F)));
    const float timeline = std::min(em(sizes.timeline) * desk.timelineScale, area.height * 0.4F);
    const float low = sizes.showsTimeline ? std::floor(timeline) : 0;
    const float middle = area.width - left - right - 2 * gap;
    const float upper = area.height - low - gap;

    if (sizes.showsLeft) {
        drawPane("Left", {area.x, area.y, left, area.height}, 0,
                 [&] { drawLeftPane(context, desk); });
    }
    ImGui::PushStyleColor(ImGuiCol_ChildBg, toVec4(palette().stage));
    ImGui::SetCursorScreenPos({left + gap, area.y});
    shim::beginPaddedChild("Stage", {middle, upper}, kFixed);
    ImGui::PopStyleColor();
    desk.playfield();
    ImGui::EndChild();
    if (sizes.showsTimeline) {
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
        ImGui::SetCursorScreenPos({left + gap, area.y + upper + gap});
        shim::beginPaddedChild("Time", {middle, low}, kFixed);
        ImGui::PopStyleVar();
        desk.timeline();
        ImGui::EndChild();
    }
    drawPane("Right", {area.right() - right, area.y, right, area.height}, kFixed,
             [&] { drawTabs(context, desk); });

    const auto resize = [](float& size, float shown, float change, float least) {
        size = change == 0 ? size : std::max(least, shown / em() + change);
    };
    resize(sizes.left, left, splitter("Left splitter", {left, area.y, gap, area.height}), 9);
    resize(sizes.right, right,
           -splitter("Right splitter", {area.right() - right - gap, area.y, gap, area.height}), 24);
    resize(sizes.timeline, low / desk.timelineScale,
           -splitter("Timeline splitter", {left + gap, area.y + upper, middle, gap}) /
               desk.timelineScale,
           7);
}

}  // namespace

void drawLayout(Context& context, const Desk& desk, const std::vector<const Command*>& commands) {
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({});
    ImGui::SetNextWindowSize(display);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {em(0.47F), em(0.3F)});
    // With no background of its own: clearing the window paints that, and costs less.
    ImGui::Begin("Minolab", nullptr,
                 kFixed | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_MenuBar | ImGuiWindowFlags_NoBackground |
                     ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoNav);
    ImGui::PopStyleVar(4);
    drawMenuBar(context, desk, commands);

    const float top = ImGui::GetCursorScreenPos().y + 1;
    const float statusTop = display.y - ImGui::GetFrameHeight() - 3;
    drawPanes(context, desk, {0, top, display.x, statusTop - top});
    for (const float y : {top - 1, statusTop}) {
        ImGui::GetWindowDrawList()->AddRectFilled({0, y}, {display.x, y + 1},
                                                  toU32(palette().line));
    }
    ImGui::SetCursorScreenPos({em(0.67F), statusTop + 2});
    ImGui::BeginChild("Status", {-em(0.3F), 0}, 0, kFixed);
    drawStatusBar(context);
    ImGui::EndChild();
    ImGui::End();
}

void runCommand(Context& context, const Command& command) {
    context.later([&context, run = command.run] {
        context.workspace.endGesture();
        run();
        context.workspace.endGesture();
    });
}

}  // namespace minolab::editor
