#include "widgets/code_field.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include "widgets/controls.hpp"
#include "widgets/fields.hpp"
#include "widgets/landmarks.hpp"

namespace minolab::editor {
namespace {

constexpr const char* kCodeBox = "##field";

/// ImGui keeps the scroll position in a child window, which can be entered again by its name.
float scrollOfCodeBox() {
    ImGui::BeginChild(kCodeBox);
    const float scroll = ImGui::GetScrollY();
    ImGui::EndChild();
    return scroll;
}

/// Where ImGui's caret is, in bytes, and how far from the start of its line that is drawn.
struct Caret {
    int place = -1;
    float x = 0;
};

int noteCaret(ImGuiInputTextCallbackData* data) {
    const std::string_view before(data->Buf, static_cast<std::size_t>(data->CursorPos));
    *static_cast<Caret*>(data->UserData) = {data->CursorPos,
                                            textWidth(before.substr(before.rfind('\n') + 1))};
    return 0;
}

/// Only when it has moved, so that the scrollbar can leave it behind.
void scrollToCaret(Caret caret, float shownWidth) {
    int& lastPlace = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("Caret"), -1);
    if (std::exchange(lastPlace, caret.place) != caret.place && caret.place >= 0) {
        const float least = caret.x + em(3) - shownWidth;
        ImGui::SetScrollX(std::max(least, std::min(ImGui::GetScrollX(), caret.x - em())));
    }
}

void drawLineNumbers(ImVec2 corner, ImVec2 size, float gutter, float scroll, int lines,
                     const Diagnostics& faults) {
    ImDrawList& drawing = *ImGui::GetWindowDrawList();
    drawing.PushClipRect(corner, {corner.x + size.x, corner.y + size.y}, true);
    const float lineHeight = ImGui::GetFontSize();
    const int first = std::max(static_cast<int>(scroll / lineHeight), 1);
    const int last = std::min(first + static_cast<int>(size.y / lineHeight) + 1, lines);
    for (int line = first; line <= last; ++line) {
        const float top = corner.y + ImGui::GetStyle().FramePadding.y - scroll +
                          static_cast<float>(line - 1) * lineHeight;
        Colour ink = palette().dimText;
        if (const auto fault = std::ranges::find(faults, line, &Diagnostic::lineInValue);
            fault != faults.end()) {
            ink = fault->severity == Severity::Error ? palette().bad : palette().warning;
            drawing.AddRectFilled({corner.x, top}, {corner.x + size.x, top + lineHeight},
                                  toU32({ink, 0.25F}));
        }
        const std::string number = std::to_string(line);
        const float left = corner.x + gutter - textWidth(number) - em(0.2F);
        drawing.AddText({left, top}, toU32(ink), number.c_str());
    }
    drawing.PopClipRect();
}

}  // namespace

std::optional<std::string> codeField(const std::string& name, const std::string& code, ImVec2 size,
                                     const Diagnostics& faults) {
    const FontScope font(Font::Code);
    const IdScope id(name);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float gutter = ImGui::CalcTextSize("000").x + em(0.3F);
    ImGui::GetWindowDrawList()->AddRectFilled(corner, {corner.x + size.x, corner.y + size.y},
                                              toU32(palette().backdrop));
    ImGui::SetCursorScreenPos({corner.x + gutter, corner.y});

    // ImGui's box has no horizontal scrollbar, so it lies in a window that has one. It grows as
    // that
    // scrolls, which keeps its own vertical scrollbar in view.
    ImGui::SetNextWindowContentSize({textWidth(code) + em(3), 0});
    ImGui::BeginChild("Lines", {size.x - gutter, size.y}, false,
                      ImGuiWindowFlags_HorizontalScrollbar);
    const ImVec2 shown{ImGui::GetWindowWidth(), ImGui::GetContentRegionAvail().y};
    std::string typed = code;
    Caret caret;
    ImGui::PushStyleColor(ImGuiCol_FrameBg, IM_COL32_BLACK_TRANS);
    const bool edited = editText(typed, [&](std::string* buffer) {
        return ImGui::InputTextMultiline(kCodeBox, buffer, {shown.x + ImGui::GetScrollX(), shown.y},
                                         ImGuiInputTextFlags_AllowTabInput |
                                             ImGuiInputTextFlags_NoHorizontalScroll |
                                             ImGuiInputTextFlags_CallbackAlways,
                                         noteCaret, &caret);
    });
    ImGui::PopStyleColor();
    scrollToCaret(caret, shown.x);
    const float scroll = scrollOfCodeBox();
    ImGui::EndChild();
    mark(name);
    ui().fonts.require(typed);

    const auto lines = static_cast<int>(std::ranges::count(typed, '\n')) + 1;
    drawLineNumbers(corner, {size.x, shown.y}, gutter, scroll, lines, faults);
    return edited ? std::optional(typed) : std::nullopt;
}

}  // namespace minolab::editor
