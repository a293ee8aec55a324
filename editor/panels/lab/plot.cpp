#include "panels/lab/plot.hpp"

#include <algorithm>
#include <cmath>

#include "widgets/canvas.hpp"

namespace minolab::editor {
namespace {

ImVec2 sizeOfWords(std::string_view words) {
    return ImGui::CalcTextSize(words.data(), words.data() + words.size());
}

/// It is moved sideways to stay within `bounds`. Returns its right edge.
float drawNote(ImVec2 at, Anchor anchor, std::string_view words, Colour colour, Box bounds) {
    ui().fonts.require(words);
    const ImVec2 size = sizeOfWords(words);
    const float left =
        std::max(bounds.x, std::min(at.x - anchor.x * size.x, bounds.right() - size.x));
    ImGui::GetWindowDrawList()->AddText({std::floor(left), std::floor(at.y - anchor.y * size.y)},
                                        toU32(colour), words.data(), words.data() + words.size());
    return left + size.x;
}

}  // namespace

Plot::Plot(const std::string& name, float height, lab::Axis x, lab::Axis y)
    : x_(std::move(x)), y_(std::move(y)) {
    for (lab::Axis* axis : {&x_, &y_}) {
        axis->max = axis->max > axis->min ? axis->max : axis->min + axis->step;
    }
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    whole_ = {corner.x, corner.y, std::max(ImGui::GetContentRegionAvail().x, em(8)), height};
    clicked_ = ImGui::InvisibleButton(name.c_str(), {whole_.width, whole_.height});
    hovered_ = ImGui::IsItemHovered();

    const FontScope small(Font::Small);
    float margin = em(2.2F);
    for (const double tick : y_.ticks()) {
        margin = std::max(margin, sizeOfWords(y_.text(tick)).x);
    }
    margin += em(0.4F);
    inner_ = {whole_.x + margin, whole_.y + em(0.5F), whole_.width - margin - em(0.3F),
              height - em(1.7F)};
    mark(name, inner_);
    drawAxes();
}

ImVec2 Plot::at(double x, double y) const {
    return {inner_.x + static_cast<float>(x_.shareAt(x)) * inner_.width,
            inner_.bottom() - static_cast<float>(y_.shareAt(y)) * inner_.height};
}

void Plot::drawAxes() const {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImU32 grid = toU32({palette().line, 0.6F});
    list.AddRectFilled(at(x_.min, y_.max), at(x_.max, y_.min), toU32(palette().backdrop));
    for (const double tick : y_.ticks()) {
        const float y = std::floor(at(0, tick).y);
        list.AddLine({inner_.x, y}, {inner_.right(), y}, grid);
        drawNote({inner_.x - em(0.3F), y}, {1, 0.5F}, y_.text(tick), palette().dimText, whole_);
    }
    float freeFrom = whole_.x;
    for (const double tick : x_.ticks()) {
        const float x = std::floor(at(tick, 0).x);
        const std::string words = x_.text(tick);
        const float width = sizeOfWords(words).x;
        list.AddLine({x, inner_.y}, {x, inner_.bottom()}, grid);
        if (std::min(x - width / 2, whole_.right() - width) >= freeFrom) {
            freeFrom = em(0.4F) + drawNote({x, inner_.bottom() + em(0.15F)}, {0.5F, 0}, words,
                                           palette().dimText, whole_);
        }
    }
}

void Plot::curve(std::span<const PlotPoint> points, Colour colour) const {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    // Smoothed edges would show as seams between the band's parts.
    const ImDrawListFlags flags = list.Flags;
    list.Flags &= ~ImDrawListFlags_AntiAliasedFill;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const PlotPoint& a = points[i - 1];
        const PlotPoint& b = points[i];
        list.AddQuadFilled(at(a.x, a.high), at(b.x, b.high), at(b.x, b.low), at(a.x, a.low),
                           toU32({colour, 0.25F}));
    }
    list.Flags = flags;
    for (const PlotPoint& point : points) {
        list.PathLineTo(at(point.x, point.y));
    }
    list.PathStroke(toU32(colour), 0, em() / 9);
}

void Plot::dot(const PlotPoint& point, Colour colour) const {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddLine(at(point.x, point.low), at(point.x, point.high), toU32(colour));
    list.AddCircleFilled(at(point.x, point.y), em(0.24F), toU32(colour));
}

Box Plot::bar(double from, double to, double height, Paint paint) const {
    const ImVec2 top = at(from, height);
    const float right = at(to, 0).x - 1;
    // A single game must show, however tall the other bars are.
    const float y = height > 0 ? std::min(top.y, inner_.bottom() - 2) : inner_.bottom();
    ImGui::GetWindowDrawList()->AddRectFilled({top.x, y}, {right, inner_.bottom()}, toU32(paint));
    return {top.x, y, right - top.x, inner_.bottom() - y};
}

void Plot::markY(double y, std::string_view words, Colour colour) const {
    const FontScope small(Font::Small);
    const ImVec2 left = at(x_.min, y);
    ImGui::GetWindowDrawList()->AddLine(left, at(x_.max, y), toU32(colour));
    const bool isLow = left.y > inner_.y + em();
    drawNote({left.x + em(0.25F), left.y}, {0, isLow ? 1.0F : 0.0F}, words, colour, inner_);
}

std::optional<double> Plot::pointerX() const {
    const float along = (ImGui::GetIO().MousePos.x - inner_.x) / inner_.width;
    return hovered_ ? std::optional(std::lerp(x_.min, x_.max, std::clamp<double>(along, 0, 1)))
                    : std::nullopt;
}

}  // namespace minolab::editor
