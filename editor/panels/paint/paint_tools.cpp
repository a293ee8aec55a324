#include "panels/paint/paint_tools.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <string_view>
#include <type_traits>

#include "base/colour.hpp"
#include "base/geometry.hpp"
#include "base/painting.hpp"
#include "blocks/game.hpp"
#include "fruit/game.hpp"
#include "model/diagram_edits.hpp"
#include "model/paint_media.hpp"
#include "panels/command_names.hpp"
#include "panels/paint/cell_looks.hpp"
#include "panels/paint/paint_commands.hpp"
#include "panels/paint/tool_table.hpp"
#include "scene/palette.hpp"
#include "widgets/controls.hpp"
#include "widgets/fonts.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

void drawToolIcon(Canvas& tile, std::string_view icon, Colour colour) {
    const GridView dots =
        GridView::fitted({kToolIconSide, kToolIconSide}, tile.area().inset(em(0.3F)));
    for (const Point dot : cellsIn(boundsOf(dots.size))) {
        if (icon[(kToolIconSide - 1 - dot.y) * (kToolIconSide + 1) + dot.x] == '#') {
            tile.scene().fill(dots.boxOf(dot), colour);
        }
    }
}

/// Small tiles that share the pane's width, and wrap.
class TileRows {
public:
    explicit TileRows(float leastWidth)
        : columns_(std::max(1, static_cast<int>(ImGui::GetContentRegionAvail().x / leastWidth))),
          size_{std::floor(ImGui::GetContentRegionAvail().x / static_cast<float>(columns_)),
                em(2)} {}

    ImVec2 next() {
        if (count_ % columns_ != 0) {
            ImGui::SameLine(0, 0);
        } else if (count_ > 0) {
            ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y);
        }
        ++count_;
        return size_;
    }

private:
    int columns_;
    ImVec2 size_;
    int count_ = 0;
};

/// Choosing a tool or an ink stops the game, and starts the painting.
template <Playable G>
void takeUpTools(Actions& actions) {
    actions.add([](Session<G>& session, Painter<G>& painter) {
        if (session.isPlaying()) {
            session.setMode(Mode::Paused);
        }
        painter.pickUp();
    });
}

/// Fruit Box is played with the pointer, so it is never painted and played at once.
template <Playable G>
constexpr bool kPlaysWithPointer = std::is_same_v<G, fruit::Game>;

}  // namespace

template <Playable G>
void PaintTools<G>::update(Session<G>& session, Painter<G>& painter, Layout& layout) {
    if (painter.isActive() && !layout.has(panel::kTools)) {
        if (wasPainting_) {
            session.setMode(session.isPlaying() ? Mode::Playing : Mode::Paused);
            painter.putDown();
        } else {
            layout.show(panel::kTools);
        }
    }
    if (kPlaysWithPointer<G> && session.isPlaying() && painter.isActive()) {
        painter.putDown();
    }
    painter.update();
    wasPainting_ = painter.isActive();
}

template <Playable G>
void PaintTools<G>::draw(Actions& actions) {
    drawTarget(actions);
    drawToolButtons(actions);
    drawInks(actions);
    {
        const FontScope small(Font::Small);
        // Always as tall as the longest hint, so that the buttons below stay where they are.
        ImGui::BeginChild("Hint", {0, 2 * ImGui::GetTextLineHeight() + 1}, 0,
                          ImGuiWindowFlags_NoScrollbar);
        dimText(painter_.isPasting()
                    ? "Click to lay the cells down. Escape gives up."
                    : kToolInfos.at(static_cast<std::size_t>(painter_.tool())).hint);
        ImGui::EndChild();
    }
    drawBoardButtons(actions);
    resize_.draw(actions);
}

template <Playable G>
void PaintTools<G>::drawTarget(Actions& actions) const {
    const float width = shareOfLine(2);
    if (toggleButton("The start", session_.isEditingStart(),
                     withKey("Paint the starting board, which is saved with the level",
                             command_name::kEditOrPlay),
                     width)) {
        actions.add([](Session<G>& session) { session.setMode(Mode::EditingStart); });
    }
    ImGui::SameLine();
    if (toggleButton("This game", painter_.isActive() && !session_.isEditingStart(),
                     "Paint the game under way, from the frame on show. The level stays as it is.",
                     width)) {
        actions.add([](Painter<G>& painter) { painter.paintGame(); });
    }
}

template <Playable G>
void PaintTools<G>::drawToolButtons(Actions& actions) const {
    TileRows rows(std::min(em(3), ImGui::GetContentRegionAvail().x / 5.5F));
    for (const Tool tool : PaintMedium<G>::kTools) {
        const ToolInfo& info = kToolInfos.at(static_cast<std::size_t>(tool));
        const bool chosen = tool == painter_.tool();
        Canvas tile("Tool " + nameOf(tool), rows.next());
        tooltip(fmt::format("{}\n{}", withKey(nameOf(tool), nameOf(tool)), info.hint));
        const Colour resting = mix(palette().control, palette().text, tile.hovered() ? 0.15F : 0);
        tile.scene().rounded(tile.area().inset(1), chosen ? palette().accent : resting, em(0.25F));
        drawToolIcon(tile, info.icon, chosen ? palette().board : palette().text);
        if (tile.pressed()) {
            takeUpTools<G>(actions);
            actions.add([tool](Painter<G>& painter) { painter.chooseTool(tool); });
        }
    }
}

template <Playable G>
void PaintTools<G>::drawInks(Actions& actions) const {
    constexpr std::size_t kMostInView = 24;
    const auto inks = PaintMedium<G>::inks(*session_.stateRules());
    const auto chosen = painter_.ink();
    const bool scrolls = inks.size() > kMostInView;
    if (scrolls) {
        ImGui::BeginChild("Inks", {0, em(6)});
    }
    const float across = kPlaysWithPointer<G> ? 5.5F : 8.5F;
    TileRows rows(std::clamp(ImGui::GetContentRegionAvail().x / across, em(1.3F), em(3)));
    for (const auto ink : inks) {
        Canvas swatch(inkName(ink), rows.next());
        drawInk(swatch, session_, ink, painter_.tool());
        if (ink == chosen) {
            swatch.scene().outline(swatch.area(), palette().text, 1, em(0.25F));
        }
        if (swatch.pressed()) {
            takeUpTools<G>(actions);
            actions.add([ink](Painter<G>& painter) { painter.chooseInk(ink); });
        }
    }
    if (scrolls) {
        ImGui::EndChild();
    }
}

template <Playable G>
void PaintTools<G>::drawBoardButtons(Actions& actions) {
    const ButtonStyle half{.width = shareOfLine(2)};
    if (button("Mirror", withKey("Flip the selection, or the whole start", command_name::kMirror),
               half)) {
        actions.add([](OpenFile& file) { mirrorPainting(file); });
    }
    ImGui::SameLine();
    const Command fill = fillCommand(session_);
    if (button(fill.label, withKey(fill.label, fill.label), half)) {
        actions.add(fill.run);
    }
    if (button("Clear", "Erase the selection, or the whole board", half)) {
        actions.add([](OpenFile& file) { clearPainting(file); });
    }
    ImGui::SameLine();
    if (button("Resize…", "Change the board's width and height", half)) {
        resize_.open();
    }
}

template <Playable G>
void PaintTools<G>::addCommands(Commands& commands) {
    addPaintCommands(commands, session_, painter_);
    commands.push_back({Menu::Paint, "Resize…", {}, [this](Layout& layout) {
                            layout.show(panel::kTools);
                            resize_.open();
                        }});
}

template <Playable G>
void PaintTools<G>::useOn(Canvas& canvas, const GridView& grid, bool pointerTaken,
                          Actions& actions) const {
    if (!layout_.has(panel::kTools)) {
        return;
    }
    const Point pointed = grid.cellAt(canvas.pointer());
    const bool over = canvas.hovered() && grid.size.contains(pointed) && !pointerTaken;
    // A stroke that leaves the board runs along its edge.
    const Point at{std::clamp(pointed.x, 0, grid.size.width - 1),
                   std::clamp(pointed.y, 0, grid.size.height - 1)};
    const std::optional<Point> cell =
        over || painter_.inStroke() ? std::optional(at) : std::nullopt;
    if (cell != painter_.pointed()) {
        actions.add([cell](Painter<G>& painter) { painter.pointAt(cell); });
    }
    if (painter_.inStroke() && !canvas.held() && !canvas.held(ImGuiMouseButton_Right)) {
        actions.add([](Painter<G>& painter) { painter.release(); });
    } else if (over && !painter_.inStroke() &&
               (canvas.pressed() || canvas.pressed(ImGuiMouseButton_Right))) {
        actions.add([at, kind = canvas.pressed() ? StrokeKind::Put : StrokeKind::TakeAway](
                        Painter<G>& painter) { painter.press(at, kind); });
    }
    drawPreview(canvas, grid);
}

template <Playable G>
void PaintTools<G>::drawPreview(Canvas& canvas, const GridView& grid) const {
    using Cell = typename Painter<G>::Cell;
    Scene& scene = canvas.scene();
    if (const auto& preview = painter_.preview()) {
        const auto& board = PaintMedium<G>::boardOf(session_.state());
        const bool isFirm = painter_.inStroke();
        for (const Point at : cellsIn(boundsOf(grid.size))) {
            if (preview->at(at) == board.at(at)) {
                continue;
            }
            scene.fill(grid.boxOf(at), {palette().board, isFirm ? 1 : 0.75F});
            if (preview->at(at) != Cell{}) {
                drawPaintedCell(scene, grid.boxOf(at), session_, preview->at(at),
                                isFirm ? 1 : 0.6F);
            }
        }
    }
    if (const std::optional<Point> pointed = painter_.pointed()) {
        scene.outline(grid.boxOf(*pointed), {palette().text, 0.6F}, 1);
    }
    if (const std::optional<Rect> selection = painter_.selection()) {
        scene.fill(grid.boxOf(*selection), {palette().accent, 0.18F});
        scene.outline(grid.boxOf(*selection), palette().accent, 2);
    }
}

template class PaintTools<blocks::Game>;
template class PaintTools<fruit::Game>;

}  // namespace minolab::editor
