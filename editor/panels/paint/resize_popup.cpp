#include "panels/paint/resize_popup.hpp"

#include <fmt/format.h>

#include <array>
#include <string>
#include <type_traits>
#include <utility>

#include "base/geometry.hpp"
#include "base/rule_table.hpp"
#include "base/text.hpp"
#include "blocks/board.hpp"
#include "blocks/game.hpp"
#include "fruit/game.hpp"
#include "widgets/controls.hpp"
#include "widgets/fields.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {

template <Playable G>
void ResizePopup<G>::draw(Actions& actions) {
    if (std::exchange(isAsked_, false)) {
        resize_.field = fieldOf(session_.document());
        ImGui::OpenPopup("Resize");
    }
    ImGui::SetNextWindowSize({em(22), 0});
    ImGui::SetNextWindowPos({em(), ImGui::GetIO().DisplaySize.y / 3}, ImGuiCond_Appearing);
    if (!ImGui::BeginPopup("Resize")) {
        return;
    }
    heading("Resize the board");
    numberRow("Columns", resize_.field.width, findRule(G::ruleTable(), "board.width")->range);
    numberRow("Rows", resize_.field.height, findRule(G::ruleTable(), "board.height")->range);
    drawAnchor();
    const int cropped = cellsCroppedBy(session_, resize_);
    drawLosses(cropped);
    if (button(cropped > 0 ? "Crop and resize" : "Resize", {},
               {.emphasis = Emphasis::Primary, .width = shareOfLine(2)})) {
        actions.add([resize = resize_](Session<G>& session) { resizeField(session, resize); });
        ImGui::CloseCurrentPopup();
    }
    ImGui::SameLine();
    if (button("Cancel", {}, {.width = kFullWidth}) || ui().escapePressed) {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

template <Playable G>
void ResizePopup<G>::drawAnchor() {
    constexpr std::array kRows = {"bottom", "middle", "top"};
    constexpr std::array kColumns = {"left", "centre", "right"};
    fieldLabel("Anchor", "The part of the board that stays where it is");
    ImGui::BeginGroup();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {2, 2});
    for (int y = 2; y >= 0; --y) {
        for (int x = 0; x < 3; ++x) {
            const bool isChosen = resize_.anchor == Point{x, y};
            const std::string name = fmt::format("Anchor {} {}", kRows.at(y), kColumns.at(x));
            if (x > 0) {
                ImGui::SameLine();
            }
            if (button(isChosen ? "•" : "", name,
                       {.emphasis = isChosen ? Emphasis::Primary : Emphasis::Plain,
                        .width = ImGui::GetFrameHeight(),
                        .name = name})) {
                resize_.anchor = {x, y};
            }
        }
    }
    ImGui::PopStyleVar();
    ImGui::EndGroup();
}

template <Playable G>
void ResizePopup<G>::drawLosses(int cropped) const {
    if (cropped > 0) {
        text(fmt::format("This crops {} away.", counted(cropped, "painted cell")),
             palette().warning);
    } else {
        dimText("No painted cell is lost.");
    }
    if constexpr (std::is_same_v<G, blocks::Game>) {
        const int before = session_.document().spec.settings.board.hiddenRows;
        if (const int after = hiddenRowsAfter(session_, resize_.field); after != before) {
            text(
                fmt::format("The hidden rows go from {} to {}: a board has at most {} rows in all.",
                            before, after, blocks::kMaxBoardHeight),
                palette().warning);
        }
    }
}

template class ResizePopup<blocks::Game>;
template class ResizePopup<fruit::Game>;

}  // namespace minolab::editor
