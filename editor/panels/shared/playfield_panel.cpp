#include "panels/shared/playfield_panel.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "model/diagram_edits.hpp"
#include "model/level_edits.hpp"
#include "model/playback.hpp"
#include "model/workspace.hpp"
#include "panels/command_names.hpp"
#include "panels/diagram/diagram_panel.hpp"
#include "panels/play/play_commands.hpp"
#include "scene/palette.hpp"
#include "widgets/controls.hpp"
#include "widgets/fonts.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {

template <Playable G>
void PlayfieldPanel<G>::draw(Actions& actions) {
    // A canvas writes its figures when it ends, which must be before a card covers them.
    const Box underCard = drawField(actions);
    drawBar(actions);
    drawCard(underCard, actions);
}

template <Playable G>
Box PlayfieldPanel<G>::drawField(Actions& actions) {
    const float barHeight = ImGui::GetFrameHeightWithSpacing();
    Canvas canvas("Playfield", {0, ImGui::GetContentRegionAvail().y - barHeight});
    Box area = canvas.area();
    if (comparing()) {
        area.width /= 2;
        canvas.text({area.centre().x, area.y}, "This game", palette().dimText, Font::Normal,
                    {0.5F, 0});
        area.y += em(1.2F);
        area.height -= em(1.2F);
        comparison(canvas, {area.right(), area.y, area.width, area.height});
    }
    if (std::exchange(timesOpened_, file_.timesOpened()) != file_.timesOpened() || comparing()) {
        camera_.fit();
    } else {
        camera_.takePointer(canvas);
    }
    const Box board = playfield(canvas, camera_.areaFor(area), actions);
    camera_.settle(area, board);
    return camera_.isFitted() ? board : area;
}

template <Playable G>
void PlayfieldPanel<G>::drawBar(Actions& actions) {
    const bool begun = session_.timeline().frame() > 0 && !session_.isEditingStart() &&
                       !G::isOver(session_.state());
    const std::string resting = begun ? "Resume" : "Play";
    if (button(session_.isPlaying() ? "Pause" : resting,
               withKey("Play or pause", command_name::kPlayOrPause), {.width = em(4.4F)})) {
        actions.add([](Playback<G>& playback) { playback.togglePlay(); });
    }
    ImGui::SameLine();
    drawViewButton(actions);
    if (!camera_.isFitted()) {
        camera_.drawButton();
        ImGui::SameLine();
    }
    if (session_.isEditingStart()) {
        label(ellipsised(withKey("Painting the level's start. Play it", command_name::kEditOrPlay),
                         ImGui::GetContentRegionAvail().x),
              palette().dimText);
    } else if (sandbox_.painter.isActive() ||
               (session_.hasPaintedGame() && layout_.has(panel::kTools))) {
        drawPaintNotice(actions);
    } else {
        controls(actions);
    }
}

template <Playable G>
void PlayfieldPanel<G>::drawViewButton(Actions& actions) const {
    if (!layout_.solo().empty()) {
        if (button("Editor", withKey("Leave the play-only view", command_name::kPlayOnly))) {
            actions.add([](Layout& layout, OpenFile& file) { togglePlayOnly(layout, file); });
        }
        ImGui::SameLine();
        if (button("Controls…", "Keys, gamepad, DAS, ARR and volume")) {
            openControls(actions);
        }
        ImGui::SameLine();
    } else if (isFumenPage(file_) && session_.timeline().lastFrame() == 0) {
        if (button("Edit the diagram",
                   withKey("Step through the pages, and edit them as fumen does",
                           command_name::kEditDiagram))) {
            actions.show(DiagramPanel::kName);
        }
        ImGui::SameLine();
    }
}

template <Playable G>
void PlayfieldPanel<G>::drawPaintNotice(Actions& actions) {
    if (button("Keep as the start",
               withKey("Make the position on show the level's start, which is saved",
                       command_name::kKeepAsStart),
               {.emphasis = Emphasis::Primary})) {
        actions.add([](Session<G>& session) { takePositionAsStart(session); });
    }
    ImGui::SameLine();
    label(ellipsised("Paint in this game is not saved.", ImGui::GetContentRegionAvail().x),
          palette().warning);
}

template <Playable G>
bool PlayfieldPanel<G>::introducesLevel() const {
    const bool isBarePage =
        !session_.document().fumenPage.empty() && session_.document().notes.empty();
    const bool boardIsStudied = layout_.isDebugging() || (showsAids && showsAids());
    const bool hasRoom = ImGui::GetWindowWidth() > em(26);
    const bool isNews = session_.isJustLoaded() && !isBarePage && !boardIsStudied;
    return session_.timeline().lastFrame() == 0 && hasRoom && (isNews || !layout_.solo().empty());
}

template <Playable G>
void PlayfieldPanel<G>::drawCard(Box board, Actions& actions) {
    const bool ended = G::isOver(session_.state());
    const bool endIsStudied = session_.isWatching() && layout_.isDebugging();
    const bool wanted = ended ? !endIsStudied : introducesLevel();
    if (session_.mode() != Mode::Paused ||
        dismissedGame_ == std::pair(session_.gameNumber(), ended) ||
        sandbox_.debugger.shownStep() != nullptr || !wanted || sandbox_.painter.isActive()) {
        return;
    }
    const float width = std::min(em(16), ImGui::GetWindowWidth() - em(0.5F));
    const ImVec2 cursor = ImGui::GetCursorScreenPos();
    ImGui::SetCursorScreenPos({std::round(board.centre().x - width / 2),
                               std::round(std::max(board.y + board.height * 0.42F - cardHeight_ / 2,
                                                   ImGui::GetWindowPos().y))});
    ImGui::PushStyleColor(ImGuiCol_ChildBg,
                          toVec4({mix(palette().window, palette().control, 0.4F), 1}));
    ImGui::PushStyleVar(ImGuiStyleVar_ChildRounding, em(0.5F));
    shim::beginPaddedChild("Card", {width, std::max(cardHeight_, em())},
                           ImGuiWindowFlags_NoScrollbar);
    if (ended) {
        drawEnding(actions);
    } else {
        drawOpening(actions);
    }
    const float height = ImGui::GetCursorPosY() + em(0.3F);
    ui().animating = ui().animating || height != cardHeight_;
    cardHeight_ = height;
    ImGui::EndChild();
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    ImGui::SetCursorScreenPos({cursor.x, cursor.y - ImGui::GetStyle().ItemSpacing.y});
    ImGui::Dummy({});
}

template <Playable G>
void PlayfieldPanel<G>::drawEnding(Actions& actions) {
    const typename G::State& state = session_.state();
    cards_.drawEnd();
    for (const Draw& drawButton : endButtons) {
        drawButton(actions);
    }
    const float width = shareOfLine(2);
    if (button("New game", withKey("Start again", command_name::kNewGame),
               {.emphasis = G::isWon(state) ? Emphasis::Plain : Emphasis::Primary,
                .width = width,
                .name = "Play again"})) {
        actions.add([](Playback<G>& playback) { playback.playNewGame(); });
    }
    ImGui::SameLine();
    drawDismissButton(width);
}

template <Playable G>
void PlayfieldPanel<G>::drawDismissButton(float width) {
    if (button("See the board", "Put this card away", {.width = width})) {
        dismissedGame_ = {session_.gameNumber(), G::isOver(session_.state())};
    }
}

template <Playable G>
void PlayfieldPanel<G>::drawOpening(Actions& actions) {
    const std::string& title = session_.document().title;
    cards_.drawStart(title.empty() ? file_.name() : title);
    const float width = shareOfLine(2);
    if (button(withKey("Play", command_name::kPlayOrPause), {},
               {.emphasis = Emphasis::Primary, .width = width})) {
        actions.add([](Playback<G>& playback) { playback.play(); });
    }
    ImGui::SameLine();
    drawDismissButton(width);
}

template class PlayfieldPanel<blocks::Game>;
template class PlayfieldPanel<fruit::Game>;

}  // namespace minolab::editor
