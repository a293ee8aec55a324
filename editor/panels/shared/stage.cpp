#include "panels/shared/stage.hpp"

#include <fmt/format.h>

#include <cmath>

#include "base/text.hpp"
#include "widgets/controls.hpp"

namespace minolab::editor {

template <Playable G>
void Stage<G>::draw() {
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
    const Box board = playfield(canvas, area);
    drawBar();
    drawCard(board);
}

template <Playable G>
void Stage<G>::drawBar() {
    Session<G>& session = sandbox_.session;
    const bool begun =
        session.timeline().frame() > 0 && !session.isEditingStart() && !G::isOver(session.state());
    const std::string resting = begun ? "Resume" : "Play";
    if (button(session.isPlaying() ? "Pause" : resting, "Play or pause (P)", {.width = em(4.4F)})) {
        sandbox_.transport.togglePlay();
    }
    ImGui::SameLine();
    if (toggleButton("Edit start", session.isEditingStart(),
                     "Paint the starting board, which is saved with the level (Tab). Otherwise, "
                     "painting changes only the game under way.")) {
        session.setMode(session.isEditingStart() ? Mode::Paused : Mode::EditingStart);
    }
    ImGui::SameLine(0, em());
    if (session.isEditingStart()) {
        label(ellipsised("Painting changes the level. Tab plays it.",
                         ImGui::GetContentRegionAvail().x),
              palette().dimText);
    } else if (controls) {
        controls();
    } else {
        ImGui::NewLine();
    }
}

template <Playable G>
bool Stage<G>::introducesLevel() const {
    const Session<G>& session = sandbox_.session;
    const bool isBarePage =
        !session.document().fumenPage.empty() && session.document().notes.empty();
    const bool boardIsStudied =
        context_.preferences.tab == TabName::Debug || (showsAids && showsAids());
    const bool hasRoom = ImGui::GetWindowWidth() > em(26);
    return session.timeline().lastFrame() == 0 && session.isJustLoaded() && !isBarePage &&
           !boardIsStudied && hasRoom;
}

template <Playable G>
void Stage<G>::drawCard(Box board) {
    const Session<G>& session = sandbox_.session;
    const bool ended = G::isOver(session.state());
    const bool endIsStudied = session.isWatching() && context_.preferences.tab == TabName::Debug;
    const bool wanted = ended ? !endIsStudied : introducesLevel();
    if (session.mode() != Mode::Paused ||
        dismissedGame_ == std::pair(session.gameNumber(), ended) ||
        sandbox_.transport.shownStep() != nullptr || !wanted) {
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
        drawEnding();
    } else {
        drawOpening();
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
void Stage<G>::drawEnding() {
    const typename G::State& state = sandbox_.session.state();
    {
        const FontScope large(Font::Large);
        const char* victory = sandbox_.session.isWatching() ? "Solved" : "You win";
        text(G::isWon(state) ? victory : "Game over",
             G::isWon(state) ? palette().good : palette().text);
    }
    dimText(capitalised(describe(state.ending)) + ".");
    heading(fmt::format("Score {}", state.score));
    ImGui::Spacing();
    for (const Draw& drawButton : endButtons) {
        drawButton();
    }
    const float width = shareOfLine(2);
    if (button("New game", "Start again (N)",
               {.emphasis = G::isWon(state) ? Emphasis::Plain : Emphasis::Primary,
                .width = width,
                .name = "Play again"})) {
        context_.later([this] { sandbox_.transport.playNewGame(); });
    }
    ImGui::SameLine();
    drawDismissButton(width);
}

template <Playable G>
void Stage<G>::drawDismissButton(float width) {
    if (button("See the board", "Put this card away", {.width = width})) {
        dismissedGame_ = {sandbox_.session.gameNumber(), G::isOver(sandbox_.session.state())};
    }
}

template <Playable G>
void Stage<G>::drawOpening() {
    constexpr std::size_t kLongestNotes = 400;
    const io::Document<G>& document = sandbox_.session.document();
    heading(document.title.empty() ? context_.workspace.name() : document.title);
    if (!document.notes.empty()) {
        dimText(document.notes.size() > kLongestNotes ? ellipsised(document.notes, em(60))
                                                      : document.notes);
    }
    ImGui::Spacing();
    const float width = shareOfLine(2);
    if (button("Play (P)", {}, {.emphasis = Emphasis::Primary, .width = width})) {
        sandbox_.transport.play();
    }
    ImGui::SameLine();
    drawDismissButton(width);
}

template class Stage<blocks::Game>;
template class Stage<fruit::Game>;

}  // namespace minolab::editor
