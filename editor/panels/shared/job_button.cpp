#include "panels/shared/job_button.hpp"

#include <fmt/format.h>

namespace minolab::editor {

bool jobButton(const std::string& label, std::string_view help, Job& job, ButtonStyle style) {
    if (!job.running()) {
        style.width = kFullWidth;
        return button(label, help, style);
    }
    if (button("Cancel", {}, {.name = "Cancel " + label})) {
        job.cancel();
    }
    ImGui::SameLine();
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    gauge(fmt::format("Searching: {:.0f}%", job.fraction() * 100), job.fraction());
    return false;
}

void staleNotice() {
    text("Edited since; this answer may no longer hold.", palette().warning);
}

}  // namespace minolab::editor
