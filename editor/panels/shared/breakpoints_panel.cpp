#include "panels/shared/breakpoints_panel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <string>
#include <utility>
#include <vector>

#include "model/playback.hpp"
#include "panels/command_names.hpp"
#include "panels/shared/playback_controls.hpp"
#include "widgets/controls.hpp"
#include "widgets/fields.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

constexpr const char* kAnyEvent = "Any frame";
constexpr const char* kCellChanges = "A cell changes";

template <Playable G>
std::vector<std::string> eventLabels() {
    std::vector<std::string> labels = labelsOf(G::eventKinds(), &EventKind::label);
    labels.emplace_back(kAnyEvent);
    return labels;
}

std::vector<std::string> probeLabelsOf(const blocks::Rules& rules) {
    return blocks::Game::probeLabels(rules);
}

std::vector<std::string> probeLabelsOf(const fruit::Rules& /*rules*/) {
    return labelsOf(fruit::Game::probes(), &Probe<fruit::State>::label);
}

/// `index` is into `eventLabels`.
template <Playable G>
EventMask maskOfChoice(std::size_t index) {
    return static_cast<EventMask>(index < G::eventKinds().size() ? 1U << index : 0);
}

/// It is one of `symbols`, or a number if there are none.
void drawConditionValue(Condition& condition, const std::string& label,
                        const std::string& symbols) {
    const std::string name = label + " value";
    if (symbols.empty()) {
        const auto typed =
            numberBox(name, static_cast<double>(condition.value), {label, {0, 1e12}});
        condition.value = typed ? static_cast<std::int64_t>(*typed) : condition.value;
        return;
    }
    condition.value = condition.value == 0 ? symbols.front() : condition.value;
    std::vector<std::string> options;
    for (const char symbol : symbols) {
        options.emplace_back(1, symbol);
    }
    if (const auto picked =
            choice(name, std::string{static_cast<char>(condition.value)}, options)) {
        condition.value = static_cast<unsigned char>(symbols[*picked]);
    }
}

/// False if it is to be removed.
template <Playable G>
bool drawCondition(Condition& condition, const typename G::Rules& rules) {
    const std::vector<std::string> comparisons = {"is", "is not", "at least", "at most"};
    const auto& probe = G::probes()[condition.probe];
    const std::vector<std::string> labels = probeLabelsOf(rules);
    const std::string name =
        condition.probe < labels.size() ? labels[condition.probe] : std::string(probe.label);
    label("if " + name);
    ImGui::SameLine(em(10));
    ImGui::SetNextItemWidth(em(5.8F));
    const std::string& shown = comparisons[static_cast<std::size_t>(condition.comparison)];
    if (const auto picked = choice(name + " comparison", shown, comparisons)) {
        condition.comparison = static_cast<Comparison>(*picked);
    }
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-ImGui::GetFrameHeightWithSpacing());
    drawConditionValue(condition, name, probe.isSymbol ? G::symbols(rules) : "");
    ImGui::SameLine();
    const bool removed = iconButton(Icon::Remove, "Remove condition", "Remove this condition");
    showRefusal();
    return !removed;
}

bool drawWatchedCell(Point& cell) {
    constexpr Range kCoordinates{0, 63};
    label("if this cell changes");
    ImGui::SameLine(em(11));
    for (const auto& [name, value] : {std::pair{"x", &cell.x}, {"y", &cell.y}}) {
        label(name, palette().dimText);
        ImGui::SameLine();
        ImGui::SetNextItemWidth(em(2.6F));
        const auto typed = numberBox(fmt::format("Cell {}", name), *value, {name, kCoordinates});
        *value = static_cast<int>(typed.value_or(*value));
        ImGui::SameLine();
    }
    const bool removed = iconButton(Icon::Remove, "Remove cell", "Remove this condition");
    showRefusal();
    return !removed;
}

/// False if it is to be removed.
template <Playable G>
bool drawBreakpoint(Breakpoint& breakpoint, const typename G::Rules& rules) {
    const std::vector<std::string> events = eventLabels<G>();
    const auto event =
        std::min<std::size_t>(std::countr_zero(breakpoint.events), events.size() - 1);
    ImGui::Checkbox("##enabled", &breakpoint.enabled);
    tooltip("Whether this breakpoint is on");
    ImGui::SameLine();
    const float width = shareOfLine(2) - ImGui::GetFrameHeightWithSpacing() / 2;
    ImGui::SetNextItemWidth(width);
    if (const auto picked = choice("Event", events[event], events)) {
        breakpoint.events = maskOfChoice<G>(*picked);
    }
    ImGui::SameLine();
    ImGui::SetNextItemWidth(width);
    std::vector<std::string> conditions = probeLabelsOf(rules);
    conditions.emplace_back(kCellChanges);
    if (const auto picked = choice("Add condition", "Add condition", conditions)) {
        if (*picked + 1 < conditions.size()) {
            breakpoint.conditions.push_back({*picked});
        } else {
            breakpoint.watchedCell = Point{};
        }
    }
    ImGui::SameLine();
    const bool removed = iconButton(Icon::Remove, "Remove breakpoint", "Remove this breakpoint");

    ImGui::Indent(em(1.8F));
    for (std::size_t i = 0; i < breakpoint.conditions.size(); ++i) {
        const IdScope id(i);
        if (!drawCondition<G>(breakpoint.conditions[i], rules)) {
            breakpoint.conditions.erase(breakpoint.conditions.begin() + static_cast<int>(i));
        }
    }
    if (breakpoint.watchedCell && !drawWatchedCell(*breakpoint.watchedCell)) {
        breakpoint.watchedCell.reset();
    }
    ImGui::Unindent(em(1.8F));
    return !removed;
}

}  // namespace

template <Playable G>
void drawBreakpoints(const Sandbox<G>& sandbox, Actions& actions) {
    std::vector<Breakpoint> breakpoints = sandbox.playback.breakpoints;
    const float width = shareOfLine(3);
    ImGui::SetNextItemWidth(width);
    if (const auto picked = choice("Add breakpoint", "Break on…", eventLabels<G>())) {
        breakpoints.push_back({maskOfChoice<G>(*picked)});
    }
    for (const Direction direction : {Direction::Backward, Direction::Forward}) {
        const bool back = direction == Direction::Backward;
        ImGui::SameLine();
        if (button(back ? "Previous hit" : "Next hit",
                   withKey(back ? "Run backward to a hit" : "Run forward to a hit",
                           command_name::step(direction, command_name::kBreakpointHit)),
                   {.enabled = !breakpoints.empty(), .width = width})) {
            actions.add(runToBreakpoint<G>(direction));
        }
    }
    if (breakpoints.empty()) {
        dimText(
            "Choose an event. Play stops when it happens, and the buttons search the recording for "
            "it.");
    }
    for (std::size_t i = 0; i < breakpoints.size(); ++i) {
        const IdScope id(i);
        if (!drawBreakpoint<G>(breakpoints[i], *sandbox.session.stateRules())) {
            breakpoints.erase(breakpoints.begin() + static_cast<int>(i));
        }
    }
    if (breakpoints != sandbox.playback.breakpoints) {
        actions.add([breakpoints](Playback<G>& playback) { playback.breakpoints = breakpoints; });
    }
}

template void drawBreakpoints(const Sandbox<blocks::Game>&, Actions&);
template void drawBreakpoints(const Sandbox<fruit::Game>&, Actions&);

}  // namespace minolab::editor
