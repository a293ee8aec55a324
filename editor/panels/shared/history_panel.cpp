#include "panels/shared/history_panel.hpp"

#include <string>
#include <utility>

#include "model/open_file.hpp"
#include "widgets/controls.hpp"
#include "widgets/landmarks.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

void goToStep(OpenFile& file, std::size_t done) {
    while (file.history().done() > done) {
        file.undo();
    }
    while (file.history().done() < done && file.history().canRedo()) {
        file.redo();
    }
}

void scrollToNewStep(const History& history) {
    const auto done = static_cast<int>(history.done());
    if (std::exchange(*ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("Done")), done) != done) {
        scrollToRow(history.steps().size() - history.done(), ImGui::GetTextLineHeightWithSpacing());
    }
}

}  // namespace

void drawHistory(const History& history, Actions& actions) {
    scrollToNewStep(history);
    drawVisibleRows(history.steps().size() + 1, [&](std::size_t row) {
        const std::size_t done = history.steps().size() - row;
        const IdScope id(done);
        const std::string number = done == 0 ? "" : std::to_string(done);
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        mark("Step " + std::to_string(done), {corner.x, corner.y, em(), em()});
        if (listRow(done == 0 ? "As it was opened" : history.steps()[done - 1].label,
                    done == history.done(), number,
                    done > history.done() ? palette().dimText : palette().text)) {
            actions.add([done](OpenFile& file) { goToStep(file, done); });
        }
    });
}

}  // namespace minolab::editor
