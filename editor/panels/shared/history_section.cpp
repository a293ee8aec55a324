#include "panels/shared/history_section.hpp"

#include "widgets/controls.hpp"

namespace minolab::editor {
namespace {

void goToStep(Workspace& workspace, std::size_t done) {
    while (workspace.history().done() > done) {
        workspace.undo();
    }
    while (workspace.history().done() < done && workspace.history().canRedo()) {
        workspace.redo();
    }
}

void scrollToNewStep(const History& history) {
    const auto done = static_cast<int>(history.done());
    if (std::exchange(*ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("Done")), done) != done) {
        scrollToRow(history.steps().size() - history.done(), ImGui::GetTextLineHeightWithSpacing());
    }
}

}  // namespace

void drawHistory(Context& context) {
    if (!section("History")) {
        return;
    }
    const History& history = context.workspace.history();
    ImGui::BeginChild("Steps", {0, std::max(ImGui::GetContentRegionAvail().y, em(3))});
    scrollToNewStep(history);
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(history.steps().size()) + 1);
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            const std::size_t done = history.steps().size() - row;
            const IdScope id(done);
            const std::string number = done == 0 ? "" : std::to_string(done);
            const ImVec2 corner = ImGui::GetCursorScreenPos();
            mark("Step " + std::to_string(done), {corner.x, corner.y, em(), em()});
            if (listRow(done == 0 ? "As it was opened" : history.steps()[done - 1].label,
                        done == history.done(), number,
                        done > history.done() ? palette().dimText : palette().text)) {
                context.later([&context, done] { goToStep(context.workspace, done); });
            }
        }
    }
    ImGui::EndChild();
}

}  // namespace minolab::editor
