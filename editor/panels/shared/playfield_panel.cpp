#include "panels/shared/playfield_panel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <string>

#include "base/text.hpp"
#include "model/level_edits.hpp"
#include "model/playback.hpp"
#include "model/workspace.hpp"
#include "render/palette.hpp"
#include "widgets/controls.hpp"
#include "widgets/fonts.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {

template <Playable G>
void PlayfieldPanel<G>::draw(Actions& actions) {
    const float barHeight = ImGui::GetFrameHeightWithSpacing();
    Canvas canvas("Playfield", {0, ImGui::GetContentRegionAvail().y - barHeight});
    Box area = canvas.area();
    if (comparing && comparing()) {
        area.width /= 2;
        canvas.text({area.centre().x, area.y}, "This game", palette().dimText, Font::Normal,
                    {0.5F, 0});
        area.y += em(1.2F);
        area.height -= em(1.2F);
        comparison(canvas, {area.right(), area.y, area.width, area.height});
    }
    if (std::exchange(timesOpened_, file_.timesOpened()) != file_.timesOpened() ||
        (comparing && comparing())) {
        camera_.fit();
    } else {
        camera_.takePointer(canvas);
    }
    const Box board = playfield(canvas, camera_.areaFor(area), actions);
    camera_.settle(area, board);
    drawBar(actions);
    drawCard(camera_.isFitted() ? board : area, actions);
}

template <Playable G>
void PlayfieldPanel<G>::drawBar(Actions& actions) {
    const bool begun = session_.timeline().frame() > 0 && !session_.isEditingStart() &&
                       !G::isOver(session_.state());
    const std::string resting = begun ? "Resume" : "Play";
    if (button(session_.isPlaying() ? "Pause" : resting, "Play or pause (P)",
               {.width = em(4.4F)})) {
        actions.add([](Playback<G>& playback) { playback.togglePlay(); });
    }
    ImGui::SameLine();
    if (!camera_.isFitted()) {
        camera_.drawButton();
        ImGui::SameLine();
    }
    if (session_.isEditingStart()) {
        label(ellipsised("Painting the level's start. Tab plays it.",
                         ImGui::GetContentRegionAvail().x),
              palette().dimText);
    } else if (sandbox_.painter.isActive() ||
               (session_.hasPaintedGame() && layout_.has(panel::kTools))) {
        drawPaintNotice(actions);
    } else if (controls) {
        controls(actions);
    } else {
        ImGui::NewLine();
    }
}

template <Playable G>
void PlayfieldPanel<G>::drawPaintNotice(Actions& actions) {
    if (button("Keep as the start",
               "Make the position on show the level's start, which is saved (Shift+Tab)",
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
    const bool boardIsStudied =
        layout_.workspace() == Workspace::Debug || (showsAids && showsAids());
    const bool hasRoom = ImGui::GetWindowWidth() > em(26);
    return session_.timeline().lastFrame() == 0 && session_.isJustLoaded() && !isBarePage &&
           !boardIsStudied && hasRoom;
}

template <Playable G>
void PlayfieldPanel<G>::drawCard(Box board, Actions& actions) {
    const bool ended = G::isOver(session_.state());
    const bool endIsStudied = session_.isWatching() && layout_.workspace() == Workspace::Debug;
    const bool wanted = ended ? !endIsStudied : introducesLevel();
    if (session_.mode() != Mode::Paused ||
        dismissedGame_ == std::pair(session_.gameNumber(), ended) ||
        sandbox_.debugger.shownStep() != nullptr || !wanted || sandbox_.painter.isActive()) {
        return;
    }
    const float width = std::min(em(15), ImGui::GetWindowWidth() - em(0.5F));
    const ImVec2 cursor = ImGui::GetCursorScreenPos();
    ImGui::SetCursorScreenPos({std::round(board.centre().x - width / 2),
                               std::round(board.y + board.height * 0.4F - cardHeight_ / 2)});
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
    {
        const FontScope large(Font::Large);
        const char* victory = session_.isWatching() ? "Solved" : "You win";
        text(G::isWon(state) ? victory : "Game over",
             G::isWon(state) ? palette().good : palette().text);
    }
    dimText(capitalised(describe(state.ending)) + ".");
    heading(fmt::format("Score {}", state.score));
    ImGui::Spacing();
    for (const Draw& drawButton : endButtons) {
        drawButton(actions);
    }
    const float width = shareOfLine(2);
    if (button("New game", "Start again (N)",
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
    constexpr std::size_t kLongestNotes = 400;
    const io::Document<G>& document = session_.document();
    heading(document.title.empty() ? file_.name() : document.title);
    if (!document.notes.empty()) {
        dimText(document.notes.size() > kLongestNotes ? ellipsised(document.notes, em(60))
                                                      : document.notes);
    }
    ImGui::Spacing();
    const float width = shareOfLine(2);
    if (button("Play (P)", {}, {.emphasis = Emphasis::Primary, .width = width})) {
        actions.add([](Playback<G>& playback) { playback.play(); });
    }
    ImGui::SameLine();
    drawDismissButton(width);
}

template class PlayfieldPanel<blocks::Game>;
template class PlayfieldPanel<fruit::Game>;

}  // namespace minolab::editor
