#include <imgui_internal.h>

#include <string>
#include <string_view>

#include "render/scene.hpp"
#include "widgets/landmarks.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {

void mark(std::string_view name) {
    const ImVec2 corner = ImGui::GetItemRectMin();
    const ImVec2 size = ImGui::GetItemRectSize();
    mark(name, {corner.x, corner.y, size.x, size.y});
}

void mark(std::string_view name, Box box) {
    Landmarks& landmarks = ui().landmarks;
    if (!landmarks.recording) {
        return;
    }
    const ImVec2 least = ImGui::GetWindowDrawList()->GetClipRectMin();
    const ImVec2 most = ImGui::GetWindowDrawList()->GetClipRectMax();
    const bool visible = box.centre().y >= least.y && box.centre().y <= most.y;
    if (!visible && !name.empty() && name == landmarks.sought) {
        ImGui::SetScrollFromPosY(box.centre().y - ImGui::GetWindowPos().y);
    }
    landmarks.found.push_back({std::string(name), box, visible,
                               box.x < least.x - 1 || box.right() > most.x + 1,
                               !ImGui::GetCurrentContext()->BeginPopupStack.empty()});
}

}  // namespace minolab::editor
