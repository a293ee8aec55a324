#include "widgets/controls.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/text.hpp"
#include "scene/palette.hpp"
#include "widgets/fonts.hpp"
#include "widgets/landmarks.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

void plainText(std::string_view words, Colour colour) {
    ui().fonts.require(words);
    ImGui::PushStyleColor(ImGuiCol_Text, toVec4(colour));
    ImGui::TextUnformatted(words.empty() ? "" : words.data(),
                           words.empty() ? nullptr : words.data() + words.size());
    ImGui::PopStyleColor();
    mark(words);
}

void drawWords(ImVec2 at, std::string_view words, Colour colour) {
    if (words.empty()) {
        return;
    }
    ui().fonts.require(words);
    ImGui::GetWindowDrawList()->AddText(at, ImGui::GetColorU32(toVec4(colour)), words.data(),
                                        words.data() + words.size());
}

/// The label is drawn apart from the button, so that it may hold any text.
bool labelledButton(const std::string& name, const std::string& label, float width, Colour ink) {
    const float padding = ImGui::GetStyle().FramePadding.x;
    const float natural = textWidth(label) + 2 * padding;
    const float wanted = width == kFullWidth ? ImGui::GetContentRegionAvail().x : width;
    const IdScope id(name);
    const bool clicked =
        ImGui::Button("##button", {wanted > 0 ? wanted : natural, ImGui::GetFrameHeight()});
    const ImVec2 corner = ImGui::GetItemRectMin();
    const ImVec2 size = ImGui::GetItemRectSize();
    const std::string shown = ellipsised(label, size.x - 2);
    drawWords({corner.x + std::floor((size.x - textWidth(shown)) / 2),
               corner.y + ImGui::GetStyle().FramePadding.y},
              shown, ink);
    mark(name);
    return clicked;
}

void drawIcon(Icon icon, ImVec2 centre, float size) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImU32 ink = ImGui::GetColorU32(ImGuiCol_Text);
    const auto at = [&](float x, float y) {
        return ImVec2{centre.x + x * size, centre.y + y * size};
    };
    const auto arrow = [&](float base, float tip) {
        const float turn = tip > base ? 1 : -1;  // ImGui smooths only clockwise outlines.
        list.AddTriangleFilled(at(base, -turn), at(tip, 0), at(base, turn), ink);
    };
    const auto bar = [&](float x, float half) {
        list.AddRectFilled(at(x - half, -1), at(x + half, 1), ink);
    };
    switch (icon) {
        case Icon::Play: arrow(-0.7F, 1); break;
        case Icon::Pause:
            bar(-0.55F, 0.3F);
            bar(0.55F, 0.3F);
            break;
        case Icon::ToStart:
            bar(-1.2F, 0.18F);
            arrow(0.1F, -1);
            arrow(1.2F, 0.1F);
            break;
        case Icon::ToEnd:
            bar(1.2F, 0.18F);
            arrow(-0.1F, 1);
            arrow(-1.2F, -0.1F);
            break;
        case Icon::StepBack:
            bar(0.85F, 0.2F);
            arrow(0.3F, -1);
            break;
        case Icon::StepForward:
            bar(-0.85F, 0.2F);
            arrow(-0.3F, 1);
            break;
        case Icon::Revert:
            list.PathArcTo(centre, size * 0.9F, -2.4F, 2.4F);
            list.PathStroke(ink, 0, size / 3);
            list.AddTriangleFilled(at(-1.2F, -1.2F), at(-0.1F, -0.1F), at(-1.2F, -0.1F), ink);
            break;
        case Icon::Remove:
            list.AddLine(at(-0.8F, -0.8F), at(0.8F, 0.8F), ink, size / 3);
            list.AddLine(at(-0.8F, 0.8F), at(0.8F, -0.8F), ink, size / 3);
            break;
    }
}

constexpr std::size_t kMostWithoutSearch = 20;
constexpr const char* kListSearchHint = "Type to narrow the list";

/// Inside an open list. A long one can be narrowed by typing, and Enter then takes the first.
std::optional<std::size_t> drawOptions(std::string_view shown,
                                       const std::vector<std::string>& options) {
    std::string& search = ui().listSearch;
    const bool appearing = ImGui::IsWindowAppearing();
    bool entered = false;
    if (appearing) {
        search.clear();
    }
    if (options.size() > kMostWithoutSearch) {
        if (appearing) {
            ImGui::SetKeyboardFocusHere();
        }
        ImGui::SetNextItemWidth(kFullWidth);
        ImGui::InputTextWithHint("##search", kListSearchHint, &search);
        entered = ImGui::IsItemDeactivated() && !ImGui::IsAnyMouseDown() && !ui().escapePressed &&
                  !search.empty();
    }
    std::optional<std::size_t> picked;
    for (std::size_t i = 0; i < options.size(); ++i) {
        const IdScope row(i);
        if (matchesSearch(options[i], search) &&
            (listRow(options[i], options[i] == shown) || std::exchange(entered, false))) {
            picked = i;
            ImGui::CloseCurrentPopup();
        }
    }
    return picked;
}

}  // namespace

void text(std::string_view words) {
    text(words, palette().text);
}

void text(std::string_view words, Colour colour) {
    ImGui::PushTextWrapPos(0);
    plainText(words, colour);
    ImGui::PopTextWrapPos();
}

void dimText(std::string_view words) {
    text(words, palette().dimText);
}

void label(std::string_view words, std::optional<Colour> colour) {
    ImGui::AlignTextToFramePadding();
    plainText(words, colour.value_or(palette().text));
}

void heading(std::string_view words) {
    const FontScope bold(Font::Bold);
    text(words);
}

void tooltip(std::string_view words) {
    // Until the pointer moves on from a click, a tip would cover what the click brought up.
    const ImGuiIO& io = ImGui::GetIO();
    const bool justClicked = std::hypot(io.MousePos.x - io.MouseClickedPos[0].x,
                                        io.MousePos.y - io.MouseClickedPos[0].y) < em(0.3F);
    if (words.empty() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) ||
        ImGui::IsAnyItemActive() || justClicked) {
        return;
    }
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
    ImGui::BeginTooltip();
    {
        const FontScope normal(Font::Normal);
        ImGui::PushTextWrapPos(em(22));
        ui().fonts.require(words);
        ImGui::TextUnformatted(words.data(), words.data() + words.size());
        ImGui::PopTextWrapPos();
    }
    ImGui::EndTooltip();
    ImGui::PopStyleVar();
}

std::string withKey(std::string_view words, std::string_view command) {
    const std::string key = ui().keyOfCommand(command);
    return key.empty() ? std::string(words) : std::string(words).append(" (" + key + ")");
}

void faultList(const Diagnostics& faults) {
    for (const Diagnostic& fault : faults) {
        const bool startsWithKey = !fault.key.empty() && fault.message.starts_with(fault.key);
        text(startsWithKey ? fault.message : capitalised(fault.message),
             fault.severity == Severity::Error ? palette().bad : palette().warning);
    }
}

float textWidth(std::string_view words) {
    // ImGui takes the null end of an empty view to mean a C string.
    return words.empty() ? 0 : ImGui::CalcTextSize(words.data(), words.data() + words.size()).x;
}

std::string ellipsised(std::string_view words, float width) {
    constexpr std::size_t kLongerThanAnyLine = 600;
    const std::string_view line = words.substr(0, std::min(words.find('\n'), kLongerThanAnyLine));
    if (line.size() == words.size() && textWidth(line) <= width) {
        return std::string(line);
    }
    const char* end = nullptr;
    ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), std::max(1.0F, width - textWidth("…")), 0,
                                    line.data(), line.data() + line.size(), &end);
    return std::string(line.data(), end) + "…";
}

std::string wrappedAtBlanks(std::string_view words, float width) {
    std::string wrapped;
    std::size_t lineStart = 0;
    for (const std::string_view word : splitWords(words)) {
        if (!wrapped.empty()) {
            const bool fits =
                textWidth(wrapped.substr(lineStart).append(" ").append(word)) <= width;
            wrapped += fits ? ' ' : '\n';
            lineStart = fits ? lineStart : wrapped.size();
        }
        wrapped += word;
    }
    return wrapped;
}

bool button(const std::string& label, std::string_view help, const ButtonStyle& style) {
    const bool primary = style.emphasis == Emphasis::Primary;
    if (primary) {
        ImGui::PushStyleColor(ImGuiCol_Button, toVec4(palette().accent));
        ImGui::PushStyleColor(ImGuiCol_ButtonHovered,
                              toVec4(mix(palette().accent, palette().text, 0.2F)));
    }
    ImGui::BeginDisabled(!style.enabled);
    const bool clicked = labelledButton(style.name.empty() ? label : style.name, label, style.width,
                                        primary ? palette().board : palette().text);
    ImGui::EndDisabled();
    ImGui::PopStyleColor(primary ? 2 : 0);
    tooltip(help);
    return clicked;
}

bool toggleButton(const std::string& label, bool on, std::string_view help, float width) {
    return button(label, help,
                  {.emphasis = on ? Emphasis::Primary : Emphasis::Plain, .width = width});
}

bool checkbox(const std::string& label, bool& value, std::string_view help) {
    const bool changed = ImGui::Checkbox(label.c_str(), &value);
    mark(label);
    tooltip(help);
    return changed;
}

void sameLineIfFits(std::string_view nextLabel) {
    ImGui::SameLine();
    if (ImGui::GetContentRegionAvail().x <
        textWidth(nextLabel) + 2 * ImGui::GetStyle().FramePadding.x) {
        ImGui::NewLine();
    }
}

float shareOfLine(int count) {
    const auto items = static_cast<float>(count);
    const float gaps = ImGui::GetStyle().ItemSpacing.x * (items - 1);
    return std::floor((ImGui::GetContentRegionAvail().x - gaps) / items);
}

bool iconButton(Icon icon, const std::string& name, std::string_view help, bool enabled) {
    const bool isTransport = icon != Icon::Revert && icon != Icon::Remove;
    const float width = isTransport ? em(1.9F) : ImGui::GetFrameHeight();
    ImGui::BeginDisabled(!enabled);
    const bool clicked = labelledButton(name, "", width, {});
    const ImVec2 corner = ImGui::GetItemRectMin();
    drawIcon(icon, {corner.x + width / 2, corner.y + ImGui::GetFrameHeight() / 2}, em(0.32F));
    ImGui::EndDisabled();
    tooltip(help);
    return clicked;
}

bool listRow(std::string_view words, bool selected, std::string_view detail,
             std::optional<Colour> colour) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float detailWidth = detail.empty() ? 0 : textWidth(detail) + em(0.6F);
    const float width = ImGui::GetContentRegionAvail().x;
    const IdScope id{std::string(words)};
    const bool clicked = ImGui::Selectable("##row", selected);
    mark(words, {corner.x, corner.y, width, ImGui::GetTextLineHeight()});
    drawWords(corner, ellipsised(words, width - detailWidth), colour.value_or(palette().text));
    drawWords({corner.x + width - textWidth(detail), corner.y}, detail, palette().dimText);
    return clicked;
}

bool section(const std::string& title, bool openAtFirst) {
    const FontScope bold(Font::Bold);
    ImGui::PushStyleColor(ImGuiCol_Header, toVec4({palette().control, 0.55F}));
    const bool open =
        ImGui::CollapsingHeader(title.c_str(), openAtFirst ? ImGuiTreeNodeFlags_DefaultOpen : 0);
    ImGui::PopStyleColor();
    const ImVec2 corner = ImGui::GetItemRectMin();
    mark(title, {corner.x + em(), corner.y, em(4), ImGui::GetItemRectSize().y});
    return open;
}

void drawVisibleRows(std::size_t count, const std::function<void(std::size_t)>& drawRow) {
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(count));
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            drawRow(static_cast<std::size_t>(row));
        }
    }
}

void drawVisibleTiles(std::size_t count, float height,
                      const std::function<void(std::size_t, ImVec2)>& drawTile,
                      std::optional<std::size_t> sought) {
    const float room = ImGui::GetWindowWidth() - ImGui::GetStyle().ScrollbarSize;
    const auto columns = static_cast<std::size_t>(std::max(1.0F, room / em(7)));
    const ImVec2 size{std::floor(room / static_cast<float>(columns)), height};
    if (sought) {
        scrollToRow(*sought / columns, height + ImGui::GetStyle().ItemSpacing.y);
    }
    drawVisibleRows((count + columns - 1) / columns, [&](std::size_t row) {
        for (std::size_t index = row * columns; index < std::min((row + 1) * columns, count);
             ++index) {
            if (index % columns != 0) {
                ImGui::SameLine(0, 0);
            }
            drawTile(index, size);
        }
    });
}

void scrollToRow(std::size_t row, float rowHeight) {
    const float top = static_cast<float>(row) * rowHeight;
    ImGui::SetScrollY(
        std::min(top, std::max(ImGui::GetScrollY(), top + rowHeight - ImGui::GetWindowHeight())));
}

std::optional<std::size_t> tabStrip(const std::string& prefix,
                                    const std::vector<std::string>& labels, std::size_t chosen,
                                    const std::function<void(const std::string&)>& afterTab) {
    float spare = ImGui::GetContentRegionAvail().x;
    for (const std::string& words : labels) {
        spare -= textWidth(words) + 2;
    }
    const float padding = std::floor(spare / static_cast<float>(2 * labels.size()));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {1, ImGui::GetStyle().ItemSpacing.y});
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                        {std::clamp(padding, em(0.2F), em(0.5F)), em(0.3F)});
    ImGui::PushStyleColor(ImGuiCol_Button, ImVec4{});
    std::optional<std::size_t> clicked;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        if (i > 0) {
            sameLineIfFits(labels[i]);
        }
        const bool isChosen = i == chosen;
        if (labelledButton(prefix + labels[i], labels[i], 0,
                           isChosen ? palette().text : palette().dimText)) {
            clicked = i;
        }
        if (isChosen && labels.size() > 1) {
            const ImVec2 end = ImGui::GetItemRectMax();
            ImGui::GetWindowDrawList()->AddRectFilled({ImGui::GetItemRectMin().x, end.y - 2}, end,
                                                      toU32(palette().accent));
        }
        if (afterTab) {
            afterTab(labels[i]);
        }
    }
    ImGui::PopStyleColor();
    ImGui::PopStyleVar(2);
    const ImVec2 below = ImGui::GetCursorScreenPos();
    const float y = below.y - ImGui::GetStyle().ItemSpacing.y;
    ImGui::GetWindowDrawList()->AddRectFilled(
        {below.x, y}, {below.x + ImGui::GetContentRegionAvail().x, y + 1}, toU32(palette().line));

    return clicked;
}

std::optional<std::size_t> choice(const std::string& name, std::string_view shown,
                                  const std::vector<std::string>& options) {
    const IdScope id(name);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float width = ImGui::CalcItemWidth();
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    mark(name, {corner.x, corner.y, width, ImGui::GetFrameHeight()});
    const float forHint =
        options.size() > kMostWithoutSearch ? textWidth(kListSearchHint) + em(3.2F) : 0;
    float widest = std::max(width, forHint);
    for (const std::string& option : options) {
        widest = std::max(widest, std::min(textWidth(option) + em(2), em(30)));
    }
    ImGui::SetNextWindowSizeConstraints({widest, 0}, {widest, em(24)});
    std::optional<std::size_t> picked;
    if (ImGui::BeginCombo("##choice", "")) {
        picked = drawOptions(shown, options);
        if (ui().escapePressed) {
            ImGui::CloseCurrentPopup();
        }
        ImGui::EndCombo();
    }
    drawWords({corner.x + padding.x, corner.y + padding.y},
              ellipsised(shown, width - padding.x - ImGui::GetFrameHeight()), palette().text);
    return picked;
}

void gauge(std::string_view words, double fraction) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float width = ImGui::GetContentRegionAvail().x;
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    ImGui::PushStyleColor(ImGuiCol_PlotHistogram, toVec4({palette().accent, 0.45F}));
    ImGui::ProgressBar(static_cast<float>(fraction), {width, 0}, "");
    ImGui::PopStyleColor();
    drawWords({corner.x + padding.x, corner.y + padding.y}, ellipsised(words, width - padding.x),
              palette().text);
    mark(words);
}

}  // namespace minolab::editor
