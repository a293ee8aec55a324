#include "panels/shared/fault_list.hpp"

#include <algorithm>
#include <utility>

#include "base/diagnostic.hpp"
#include "model/action.hpp"
#include "widgets/controls.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {

template <Playable G>
Draw withFaults(const Session<G>& session, Draw panel) {
    return [&session, panel = std::move(panel), contentHeight = 0.0F](Actions& actions) mutable {
        const Diagnostics& faults = session.faults();
        const bool rulesDiffer = session.isWatching() && session.stateRules() != session.rules() &&
                                 session.stateRules()->spec != session.rules()->spec;
        const bool anyFault = rulesDiffer || !faults.empty();
        // Below the panel, so that a fault which comes and goes never moves a slider under the
        // pointer.
        const float height =
            anyFault ? std::min(contentHeight + em(0.7F), ImGui::GetWindowHeight() / 3) : 0;
        ImGui::BeginChild("Fields", {0, -height});
        panel(actions);
        ImGui::EndChild();
        if (!anyFault) {
            return;
        }
        ImGui::Separator();
        ImGui::BeginChild("Faults");
        faultList(faults);
        if (rulesDiffer) {
            text("The game on show has other rules than these.", palette().warning);
        }
        if (hasErrors(faults)) {
            dimText("The game keeps the last valid rules until this is mended.");
        }
        contentHeight = ImGui::GetCursorPosY();
        ImGui::EndChild();
    };
}

template Draw withFaults(const BlocksSession&, Draw);
template Draw withFaults(const FruitSession&, Draw);

}  // namespace minolab::editor
