#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

void setSizes(ImGuiStyle& style) {
    style.WindowPadding = {em(0.67F), em(0.54F)};
    style.FramePadding = {em(0.47F), em(0.21F)};
    style.ItemSpacing = {em(0.41F), em(0.34F)};
    style.ItemInnerSpacing = {em(0.41F), em(0.27F)};
    style.CellPadding = {em(0.27F), em(0.14F)};
    style.IndentSpacing = em(0.9F);
    style.ScrollbarSize = em(0.7F);
    style.GrabMinSize = em(0.55F);
    style.FrameRounding = style.GrabRounding = style.TabRounding = em(0.27F);
    style.PopupRounding = style.WindowRounding = em(0.4F);
    style.ScrollbarRounding = em();
    style.WindowBorderSize = style.PopupBorderSize = 1;
}

void setColours(ImGuiStyle& style, const Palette& colours) {
    const auto set = [&](std::initializer_list<ImGuiCol> slots, Paint paint) {
        for (const ImGuiCol slot : slots) {
            style.Colors[slot] = toVec4(paint);
        }
    };
    const Colour hovered = mix(colours.control, colours.accent, 0.22F);
    const Colour active = mix(colours.control, colours.accent, 0.4F);
    set({ImGuiCol_Text}, colours.text);
    set({ImGuiCol_TextDisabled}, colours.dimText);
    set({ImGuiCol_WindowBg, ImGuiCol_MenuBarBg}, colours.window);
    set({ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_Tab, ImGuiCol_TableRowBg}, {{}, 0});
    set({ImGuiCol_PopupBg}, mix(colours.window, colours.control, 0.3F));
    set({ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_ScrollbarGrab, ImGuiCol_TableBorderLight,
         ImGuiCol_TableBorderStrong},
        colours.line);
    set({ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive,
         ImGuiCol_TableHeaderBg},
        colours.control);
    set({ImGuiCol_TableRowBgAlt}, {colours.control, 0.35F});
    set({ImGuiCol_FrameBgHovered, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered,
         ImGuiCol_TabHovered, ImGuiCol_ScrollbarGrabHovered},
        hovered);
    set({ImGuiCol_FrameBgActive, ImGuiCol_ButtonActive, ImGuiCol_HeaderActive,
         ImGuiCol_ScrollbarGrabActive},
        active);
    set({ImGuiCol_Header}, mix(colours.window, colours.accent, 0.28F));
    set({ImGuiCol_CheckMark, ImGuiCol_SliderGrabActive, ImGuiCol_PlotLines,
         ImGuiCol_SeparatorHovered, ImGuiCol_SeparatorActive},
        colours.accent);
    set({ImGuiCol_SliderGrab, ImGuiCol_PlotHistogram}, {colours.accent, 0.7F});
    set({ImGuiCol_TextSelectedBg}, {colours.accent, 0.4F});
    set({ImGuiCol_ModalWindowDimBg}, {{}, 0.5F});
    shim::setTabColours(style, toVec4(active));
}

}  // namespace

void applyTheme() {
    ImGuiStyle& style = ImGui::GetStyle();
    setSizes(style);
    setColours(style, palette());
}

}  // namespace minolab::editor
