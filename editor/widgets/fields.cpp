#include "widgets/fields.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "base/text.hpp"
#include "widgets/controls.hpp"
#include "widgets/fonts.hpp"
#include "widgets/landmarks.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

ImGuiID fieldId(const std::string& name) {
    const IdScope id(name);
    return ImGui::GetID("##field");
}

/// Three figures are as fine as a hand on a slider can be.
double roundedForSlider(double value, bool whole) {
    if (value == 0) {
        return 0;
    }
    const int places = 2 - static_cast<int>(std::floor(std::log10(std::abs(value))));
    const double scale = std::pow(10.0, std::abs(places));
    if (places <= 0) {
        return std::round(value / scale) * scale;
    }
    return whole ? std::round(value) : std::round(value * scale) / scale;
}

/// A wide range gives its low end more of the slider, since that is where most values lie.
class SliderScale {
public:
    explicit SliderScale(Range range) : range_(range) {}

    float toPosition(double value) const {
        return static_cast<float>(warp(value - range_.min) / warp(range_.max - range_.min));
    }
    double toValue(float position) const {
        const double warped = position * warp(range_.max - range_.min);
        return range_.min + (isWide() ? std::expm1(warped) * knee() : warped);
    }

private:
    bool isWide() const { return range_.max - range_.min > 150; }
    double knee() const { return std::min((range_.max - range_.min) / 100, 100.0); }
    double warp(double offset) const { return isWide() ? std::log1p(offset / knee()) : offset; }

    Range range_;
};

std::optional<double> slider(const std::string& name, double value, const NumberStyle& style) {
    const SliderScale scale(style.range);
    float position = scale.toPosition(value);
    const IdScope id(name);
    const bool moved =
        ImGui::SliderFloat("##slider", &position, 0, 1, "",
                           ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat);
    mark(name);
    const FontScope small(Font::Small);
    const ImVec2 size = ImGui::CalcTextSize(style.aside.c_str());
    const ImVec2 least = ImGui::GetItemRectMin();
    const ImVec2 most = ImGui::GetItemRectMax();
    const float x = position < 0.5F ? most.x - size.x - em(0.3F) : least.x + em(0.3F);
    if (size.x < most.x - least.x - em(0.3F)) {
        ImGui::GetWindowDrawList()->AddText({x, (least.y + most.y - size.y) / 2},
                                            toU32(palette().dimText), style.aside.c_str());
    }
    const double slid = std::clamp(roundedForSlider(scale.toValue(position), style.whole),
                                   style.range.min, style.range.max);
    return moved && slid != value ? std::optional(slid) : std::nullopt;
}

std::string plainNumberText(double value) {
    return fmt::format("{:.10g}", value);
}

template <class Number>
bool anyNumberRow(const std::string& label, Number& value, Range range, std::string_view help) {
    fieldLabel(label, help);
    const std::optional<double> edited =
        numberField(label, value, {label, range, std::is_integral_v<Number>});
    showRefusal();
    value = static_cast<Number>(edited.value_or(value));
    return edited.has_value();
}

}  // namespace

void fieldLabel(std::string_view words, std::string_view help, float reserve,
                std::optional<Colour> colour) {
    const float left = ImGui::GetCursorPosX();
    const float width = std::floor(std::min(ImGui::GetContentRegionAvail().x * 0.39F, em(12)));
    ImGui::PushTextWrapPos(left + width - em(0.2F));
    label(words, colour);
    ImGui::PopTextWrapPos();
    tooltip(help);
    ImGui::SameLine();
    ImGui::SetCursorPosX(left + width);
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x - reserve);
}

std::optional<double> numberField(const std::string& name, double value, const NumberStyle& style) {
    const float gap = em(0.25F);
    const std::string unit(toText(style.range.unit));
    const float numberWidth = textWidth(plainNumberText(value));
    // The box must not change its size under a drag, or the slider would move under the pointer.
    const float boxWidth =
        style.range.max > 1e6 || (numberWidth > em(2.9F) && style.range.max < 1e3) ? em(5.4F)
                                                                                   : em(3.9F);
    const float unitWidth = em(2.6F);
    const float right = ImGui::GetCursorPosX() + ImGui::CalcItemWidth();
    ImGui::SetNextItemWidth(
        std::max(em(), ImGui::CalcItemWidth() - boxWidth - unitWidth - 2 * gap));
    const std::optional<double> slid = slider(name, value, style);
    ImGui::SameLine(0, gap);
    ImGui::SetNextItemWidth(boxWidth);
    const std::optional<double> typed = numberBox(name + " value", value, style);
    if (slid && ui().refusal.isInRow) {
        ui().refusal = {};
    }
    ImGui::SameLine(0, gap);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::Dummy({std::max(1.0F, right - ImGui::GetCursorPosX()), ImGui::GetFrameHeight()});
    const FontScope small(Font::Small);
    ImGui::GetWindowDrawList()->AddText(
        {corner.x, corner.y + (ImGui::GetItemRectSize().y - ImGui::GetFontSize()) / 2},
        toU32(palette().dimText), unit == "frames/s" ? "fps" : unit.c_str());
    return slid ? slid : typed;
}

std::optional<double> numberBox(const std::string& name, double value, const NumberStyle& style) {
    const std::optional<std::string> typed =
        textField(name, plainNumberText(value), Commit::WhenDone);
    if (!typed) {
        return std::nullopt;
    }
    const std::optional<double> number = parseNumber(*typed);
    const Range range = style.range;
    if (number && *number >= range.min && *number <= range.max &&
        (!style.whole || std::trunc(*number) == *number)) {
        return number;
    }
    refuse(name, fmt::format("{} cannot be {}; it must be a {}number from {} to {}.", style.label,
                             trim(*typed).empty() ? "blank" : fmt::format("“{}”", *typed),
                             style.whole ? "whole " : "", plainNumberText(range.min),
                             plainNumberText(range.max)));
    return std::nullopt;
}

bool numberRow(const std::string& label, int& value, Range range, std::string_view help) {
    return anyNumberRow(label, value, range, help);
}

bool numberRow(const std::string& label, double& value, Range range, std::string_view help) {
    return anyNumberRow(label, value, range, help);
}

bool editText(std::string& text, const std::function<bool(std::string*)>& input) {
    std::string narrow = ui().standIns.toNarrow(text);
    ui().inTextField = true;
    const bool edited = input(&narrow);
    ui().inTextField = false;
    if (edited) {
        text = ui().standIns.toWide(narrow);
    }
    return edited;
}

std::optional<std::string> textField(const std::string& name, const std::string& value,
                                     Commit commit, const std::string& hint, int lines) {
    const ImGuiID field = fieldId(name);
    std::map<ImGuiID, std::string>& typing = ui().typing;
    std::string buffer = typing.contains(field) ? typing[field] : value;
    bool edited = false;
    {
        const IdScope id(name);
        const float height = ImGui::GetFrameHeight() + em(static_cast<float>(lines - 1));
        const bool selectsAll = commit != Commit::AtEachKey;
        if (ui().fieldToEnter == name) {
            ImGui::SetKeyboardFocusHere();
        }
        edited = editText(buffer, [&](std::string* narrow) {
            return lines > 1 ? ImGui::InputTextMultiline("##field", narrow, {0, height})
                             : ImGui::InputTextWithHint(
                                   "##field", hint.c_str(), narrow,
                                   selectsAll ? ImGuiInputTextFlags_AutoSelectAll : 0);
        });
    }
    mark(name);
    ui().fonts.require(buffer);

    Refusal& refusal = ui().refusal;
    if (refusal.field == field) {
        refusal = edited ? Refusal{} : Refusal{field, refusal.message, true};
    }
    if (commit != Commit::WhenDone) {
        return edited ? std::optional(buffer) : std::nullopt;
    }
    if (ImGui::IsItemActive()) {
        typing[field] = buffer;
        return std::nullopt;
    }
    const bool finished =
        typing.erase(field) > 0 && (ImGui::IsItemDeactivated() || ui().typingEnded);
    return finished && buffer != value ? std::optional(buffer) : std::nullopt;
}

std::optional<std::string> notesField(const std::string& name, const std::string& value) {
    // ImGui's box does not wrap, so it would cut off the notes for anyone who only reads them.
    constexpr int kLines = 4;
    enum class Phase { Reading, Opening, Editing };
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    const ImGuiID key = ImGui::GetID(name.c_str());
    const auto phase = static_cast<Phase>(storage.GetInt(key));
    const auto enter = [&](Phase next) { storage.SetInt(key, static_cast<int>(next)); };
    if (phase == Phase::Reading) {
        dimText(value.empty() ? "Click to add notes." : value);
        mark(name);
        tooltip("Click to edit the notes");
        if (ImGui::IsItemHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Left)) {
            enter(Phase::Opening);
        }
        return std::nullopt;
    }
    if (phase == Phase::Opening) {
        ImGui::SetKeyboardFocusHere();
    }
    std::optional<std::string> edited = textField(name, value, Commit::AtEachKey, {}, kLines);
    enter(ImGui::IsItemDeactivated() || ui().typingEnded ? Phase::Reading : Phase::Editing);
    return edited;
}

void refuse(const std::string& name, std::string message) {
    ui().refusal = {fieldId(name), std::move(message), true};
}

void showRefusal() {
    if (std::exchange(ui().refusal.isInRow, false)) {
        text(ui().refusal.message, palette().bad);
    }
}

}  // namespace minolab::editor
