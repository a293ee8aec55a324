#include "widgets/canvas.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>

namespace minolab::editor {
namespace {

void renderScene(const ImDrawList* /*list*/, const ImDrawCmd* command) {
    const ImGuiIO& io = ImGui::GetIO();
    const ImVec4 clip = command->ClipRect;
    ui().renderer.draw(*static_cast<const Scene*>(command->UserCallbackData),
                       {{io.DisplaySize.x, io.DisplaySize.y},
                        io.DisplayFramebufferScale.x,
                        {clip.x, clip.y, clip.z - clip.x, clip.w - clip.y}});
}

}  // namespace

Canvas::Canvas(const std::string& name, ImVec2 size) : scene_(ui().scenes.emplace_back()) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 left = ImGui::GetContentRegionAvail();
    area_ = {corner.x, corner.y, std::max(1.0F, size.x > 0 ? size.x : left.x),
             std::max(1.0F, size.y > 0 ? size.y : left.y)};
    ImGui::InvisibleButton(name.c_str(), {area_.width, area_.height},
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
    mark(name);
    hovered_ = ImGui::IsItemHovered();
    active_ = ImGui::IsItemActive();
    deactivated_ = ImGui::IsItemDeactivated();
    if (ImGui::IsItemVisible()) {
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.PushClipRect(corner, {area_.right(), area_.bottom()}, true);
        list.AddCallback(renderScene, &scene_);
        list.AddCallback(ImDrawCallback_ResetRenderState, nullptr);  // NOLINT(performance-*)
        list.PopClipRect();
    }
}

Canvas::~Canvas() {
    const Fonts& fonts = ui().fonts;
    for (const scene::Text& line : scene_.texts) {
        // The large fonts end with Latin-1.
        const bool isLatin =
            std::ranges::all_of(line.words, [](unsigned char byte) { return byte < 0xC4; });
        const Font large = line.box.height > fonts.size(Font::Large) ? Font::Huge : Font::Large;
        const Font bold = isLatin && line.box.height > fonts.size(Font::Bold) ? large : Font::Bold;
        const Font font = line.bold ? bold : Font::Small;
        const float width =
            fonts.get(font)->CalcTextSizeA(line.box.height, FLT_MAX, 0, line.words.c_str()).x;
        const float height =
            line.box.height * std::min(1.0F, line.box.width / std::max(width, 1.0F));
        const float across = static_cast<float>(line.align) / 2;
        draw({line.box.x + line.box.width * across, line.box.centre().y}, line.words, line.paint,
             font, height, {across, 0.5F});
    }
}

void Canvas::text(Pixel at, std::string_view words, Paint paint, Font font, Anchor anchor) {
    draw(at, words, paint, font, ui().fonts.size(font), anchor);
}

void Canvas::textOfSize(Pixel at, std::string_view words, Paint paint, float height,
                        Anchor anchor) {
    const Fonts& fonts = ui().fonts;
    const Font larger = height <= fonts.size(Font::Large) ? Font::Large : Font::Huge;
    draw(at, words, paint, height <= fonts.size(Font::Bold) ? Font::Bold : larger, height, anchor);
}

void Canvas::draw(Pixel at, std::string_view words, Paint paint, Font font, float height,
                  Anchor anchor) {
    if (words.empty()) {
        return;
    }
    ui().fonts.require(words);
    ImFont* face = ui().fonts.get(font);
    const char* end = words.data() + words.size();
    const ImVec2 size = face->CalcTextSizeA(height, FLT_MAX, 0, words.data(), end);
    const ImVec2 corner{std::round(at.x - size.x * anchor.x), std::round(at.y - size.y * anchor.y)};
    const ImVec4 clip{area_.x, area_.y, area_.right(), area_.bottom()};
    ImGui::GetWindowDrawList()->AddText(face, height, corner, toU32(paint), words.data(), end, 0,
                                        &clip);
    mark(words, {corner.x, corner.y, size.x, size.y});
}

Pixel Canvas::pointer() const {
    const ImVec2 at = ImGui::GetIO().MousePos;
    return {at.x, at.y};
}

bool Canvas::pressed(ImGuiMouseButton button) const {
    return active_ && ImGui::IsMouseClicked(button);
}

bool Canvas::held(ImGuiMouseButton button) const {
    return active_ && ImGui::IsMouseDown(button);
}

bool Canvas::released(ImGuiMouseButton button) const {
    return deactivated_ && ImGui::IsMouseReleased(button);
}

void markGrid(const std::string& name, const GridView& view) {
    mark(name + " origin", view.boxOf(Point{}));
}

}  // namespace minolab::editor
