#include "widgets/curve_editor.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "widgets/controls.hpp"
#include "widgets/fields.hpp"
#include "widgets/fonts.hpp"
#include "widgets/landmarks.hpp"
#include "widgets/round_steps.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

/// What lasts from frame to frame, in ImGui's storage.
struct CurveGrip {
    int point = 0;
    bool isDragged = false;
    // The axes stay still during a drag.
    float lastPosition = 0;
    float highest = 0;

    static CurveGrip recall() {
        const ImGuiStorage& storage = *ImGui::GetStateStorage();
        return {storage.GetInt(ImGui::GetID("point")), storage.GetBool(ImGui::GetID("dragged")),
                storage.GetFloat(ImGui::GetID("last")), storage.GetFloat(ImGui::GetID("highest"))};
    }

    void keep() const {
        ImGuiStorage& storage = *ImGui::GetStateStorage();
        storage.SetInt(ImGui::GetID("point"), point);
        storage.SetBool(ImGui::GetID("dragged"), isDragged);
        storage.SetFloat(ImGui::GetID("last"), lastPosition);
        storage.SetFloat(ImGui::GetID("highest"), highest);
    }
};

double highestFor(const Curve& curve) {
    const double highest = std::ranges::max(curve.steps, {}, &Step::value).value;
    const double wanted = std::max(highest * 1.15, curve.whole ? 4.0 : 0.1);
    const double step = roundAbove(wanted / 8);
    return std::min(std::ceil(wanted / step) * step, curve.range.max);
}

double lastPositionFor(const CurvePlot& plot) {
    double last = 20;
    for (const Curve& curve : plot.curves) {
        last = std::max(last, curve.steps.back().from * 1.1);
    }
    return std::min<double>(std::ceil(last), kMaxStepPosition);
}

/// Values rise by their square root, so that the small ones, which are the fast ones, have room.
struct CurveAxes {
    Box box;
    double lastPosition = 1;
    double highest = 1;

    float xOf(double position) const {
        return box.x + static_cast<float>(position / lastPosition) * box.width;
    }
    float yOf(double value) const {
        return box.bottom() -
               static_cast<float>(std::sqrt(std::clamp(value / highest, 0.0, 1.0))) * box.height;
    }
    ImVec2 at(Step step) const { return {xOf(step.from), yOf(step.value)}; }
    int positionAt(float x) const {
        return static_cast<int>(std::lround(
            std::clamp<double>((x - box.x) / box.width * lastPosition, 0, kMaxStepPosition)));
    }
    double valueAt(float y, const Curve& curve) const {
        const double share = std::clamp<double>((box.bottom() - y) / box.height, 0, 10);
        const double exact = share * share * highest;
        // Two figures or so are as fine as a hand can be.
        const double fine = exact >= 1 ? 10 : 100;
        const double scale = curve.whole || exact >= 10 ? 1 : fine;
        return std::clamp(std::round(exact * scale) / scale, curve.range.min, curve.range.max);
    }
};

void drawAxisNote(ImVec2 at, float alignX, const std::string& words) {
    const ImVec2 size = ImGui::CalcTextSize(words.c_str());
    ImGui::GetWindowDrawList()->AddText(
        {std::floor(at.x - size.x * alignX), std::floor(at.y - size.y / 2)},
        toU32(palette().dimText), words.c_str());
}

void drawCurveAxes(const CurveAxes& axes, const CurvePlot& plot) {
    const FontScope small(Font::Small);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Box box = axes.box;
    const ImU32 grid = toU32({palette().line, 0.6F});
    list.AddRectFilled({box.x, box.y}, {box.right(), box.bottom()}, toU32(palette().backdrop));
    const double low = roundAbove(axes.highest / 25);
    const double middle = roundAbove(axes.highest / 5);
    for (const double value : {0.0, low, middle, axes.highest}) {
        const float y = std::floor(axes.yOf(value));
        list.AddLine({box.x, y}, {box.right(), y}, grid);
        drawAxisNote({box.x - em(0.4F), y}, 1, fmt::format("{:g}", value));
    }
    const auto step = static_cast<int>(roundAbove(axes.lastPosition * em(3) / box.width));
    for (int position = 0; axes.xOf(position) < box.right() - em(2.8F);
         position += std::max(step, 1)) {
        const float x = std::floor(axes.xOf(position));
        list.AddLine({x, box.y}, {x, box.bottom()}, grid);
        drawAxisNote({x, box.bottom() + em(0.7F)}, 0.5F, std::to_string(position));
    }
    drawAxisNote({box.right(), box.bottom() + em(0.7F)}, 1, plot.noun);
    if (plot.present && *plot.present <= axes.lastPosition) {
        const float x = std::floor(axes.xOf(*plot.present));
        list.AddLine({x, box.y}, {x, box.bottom()}, toU32({palette().text, 0.45F}));
    }
}

void drawSteps(const CurveAxes& axes, const Steps& steps, Paint paint) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto line = [&](float x0, float y0, float x1, float y1) {
        list.AddRectFilled({std::floor(x0) - 1, std::floor(std::min(y0, y1)) - 1},
                           {std::floor(x1) + 1, std::floor(std::max(y0, y1)) + 1}, toU32(paint));
    };
    ImVec2 from{axes.box.x, axes.yOf(steps.front().value)};
    for (const Step& step : steps) {
        const ImVec2 to{std::min(axes.xOf(step.from), axes.box.right()), axes.yOf(step.value)};
        line(from.x, from.y, to.x, from.y);
        line(to.x, from.y, to.x, to.y);
        from = to;
    }
    line(from.x, from.y, axes.box.right(), from.y);
}

std::optional<int> pointUnder(ImVec2 pointer, const CurveAxes& axes, const Steps& steps) {
    const auto distance = [&](const Step& step) {
        return std::hypot(axes.at(step).x - pointer.x, axes.at(step).y - pointer.y);
    };
    const auto nearest = std::ranges::min_element(steps, {}, distance);
    return distance(*nearest) < em(0.55F) ? std::optional(static_cast<int>(nearest - steps.begin()))
                                          : std::nullopt;
}

/// The positions between a point's neighbours.
Range roomOf(const Steps& steps, int point) {
    return {point == 0 ? 0.0 : steps[point - 1].from + 1,
            point + 1 == std::ssize(steps) ? kMaxStepPosition : steps[point + 1].from - 1.0};
}

/// Gives the point at that position, which is new if there was none and there is room.
int putPoint(Steps& steps, Step step) {
    auto place = std::ranges::lower_bound(steps, step.from, {}, &Step::from);
    if (place != steps.end() && place->from == step.from) {
        place->value = step.value;
    } else if (steps.size() < kMaxListLength) {
        place = steps.insert(place, step);
    }
    return static_cast<int>(std::min(place - steps.begin(), std::ssize(steps) - 1));
}

/// For the plot's item, which is the last one.
void takeCurvePointer(const CurveAxes& axes, const Curve& curve, Steps& steps, CurveGrip& grip) {
    const ImVec2 pointer = ImGui::GetIO().MousePos;
    const Step pointed{axes.positionAt(pointer.x), axes.valueAt(pointer.y, curve)};
    const std::optional<int> under =
        ImGui::IsItemHovered() ? pointUnder(pointer, axes, steps) : std::nullopt;
    if (ImGui::IsItemHovered()) {
        ui().pointerHint =
            under ? "Drag to move this point; right-click to remove it" : "Click to add a point";
    }
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right) && under && steps.size() > 1) {
        steps.erase(steps.begin() + *under);
    } else if (ImGui::IsItemClicked()) {
        grip.point = under ? *under : putPoint(steps, pointed);
    } else if (ImGui::IsItemActive() &&
               (grip.isDragged || ImGui::IsMouseDragging(ImGuiMouseButton_Left, 2))) {
        const Range room = roomOf(steps, grip.point);
        steps[grip.point] = {static_cast<int>(std::clamp<double>(pointed.from, room.min, room.max)),
                             pointed.value};
        grip.isDragged = true;
    }
    grip.isDragged = grip.isDragged && ImGui::IsItemActive();
}

void drawPoints(const CurveAxes& axes, const CurvePlot& plot, const Steps& steps, int chosen) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    // Points as many as a formula's would hide the curve, so they wait for the pointer.
    const bool showsAll = ImGui::IsItemHovered() || ImGui::IsItemActive() ||
                          static_cast<float>(steps.size()) * em(0.6F) < axes.box.width;
    for (int i = 0; i < std::ssize(steps); ++i) {
        const ImVec2 at = axes.at(steps[i]);
        if (showsAll || i == chosen) {
            list.AddCircleFilled(
                at, em(i == chosen ? 0.36F : 0.22F),
                toU32(i == chosen ? palette().text : plot.curves[plot.chosen].colour), 10);
        }
        if (ui().landmarks.recording) {
            mark(fmt::format("{} point {}", plot.name, i + 1), Box{at.x, at.y}.inset(-2));
        }
    }
}

void drawPointFields(const CurvePlot& plot, Steps& steps, int& point) {
    const Curve& curve = plot.curves[plot.chosen];
    const auto small = [&](const char* words, const char* help, bool enabled, const char* name) {
        return button(
            words, help,
            {.enabled = enabled, .width = ImGui::GetFrameHeight(), .name = plot.name + name});
    };
    const int shown = point;
    point -= small("←", "The point before", shown > 0, " previous") ? 1 : 0;
    ImGui::SameLine(0, 1);
    point += small("→", "The point after", shown + 1 < std::ssize(steps), " next") ? 1 : 0;
    ImGui::SameLine();
    label("From " + plot.noun, palette().dimText);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(em(2.7F));
    const auto from = numberBox(plot.name + " from", steps[shown].from,
                                {"This point's " + plot.noun, roomOf(steps, shown)});
    ImGui::SameLine();
    ImGui::SetNextItemWidth(em(4.2F));
    const auto value = numberBox(plot.name + " value", steps[shown].value,
                                 {curve.label, curve.range, curve.whole});
    steps[shown] = {static_cast<int>(from.value_or(steps[shown].from)),
                    value.value_or(steps[shown].value)};
    ImGui::SameLine();
    if (ImGui::GetContentRegionAvail().x > em(6.4F)) {
        label(toText(curve.range.unit), palette().dimText);
        ImGui::SameLine();
    }
    const Step next{steps[shown].from + 1, steps[shown].value};
    const bool hasRoom = next.from <= (shown + 1 < std::ssize(steps) ? steps[shown + 1].from - 1
                                                                     : kMaxStepPosition) &&
                         steps.size() < kMaxListLength;
    if (small("+", "Add a point after this one", hasRoom, " add")) {
        point = putPoint(steps, next);
    }
    ImGui::SameLine(0, 1);
    if (iconButton(Icon::Remove, plot.name + " remove", "Remove this point", steps.size() > 1)) {
        steps.erase(steps.begin() + shown);
    }
    showRefusal();
}

}  // namespace

std::optional<Steps> editCurve(const CurvePlot& plot) {
    const Curve& curve = plot.curves[plot.chosen];
    const IdScope id(plot.name);
    Steps steps = curve.steps;
    CurveGrip grip = CurveGrip::recall();
    const auto keepOnCurve = [&] {
        grip.point = std::clamp(grip.point, 0, static_cast<int>(steps.size()) - 1);
    };
    keepOnCurve();

    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size{std::max(ImGui::GetContentRegionAvail().x, em(8)),
                      std::clamp(ImGui::GetIO().DisplaySize.y / 5.5F, em(7), em(13))};
    ImGui::InvisibleButton("Plot", size);
    if (!ImGui::IsItemActive() || grip.highest == 0) {
        grip.lastPosition = static_cast<float>(lastPositionFor(plot));
        grip.highest = static_cast<float>(highestFor(curve));
    }
    const CurveAxes axes{
        {corner.x + em(2.6F), corner.y + em(0.5F), size.x - em(3), size.y - em(1.7F)},
        grip.lastPosition,
        grip.highest};
    mark(plot.name + " plot", axes.box);
    takeCurvePointer(axes, curve, steps, grip);
    keepOnCurve();

    drawCurveAxes(axes, plot);
    for (const Curve& other : plot.curves) {
        if (&other != &curve) {
            drawSteps({axes.box, axes.lastPosition, highestFor(other)}, other.steps,
                      mix(palette().backdrop, other.colour, 0.5F));
        }
    }
    drawSteps(axes, steps, curve.colour);
    drawPoints(axes, plot, steps, grip.point);
    drawPointFields(plot, steps, grip.point);
    grip.keep();
    return steps != curve.steps ? std::optional(steps) : std::nullopt;
}

}  // namespace minolab::editor
