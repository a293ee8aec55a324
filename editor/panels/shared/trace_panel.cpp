#include "panels/shared/trace_panel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "base/text.hpp"
#include "panels/command_names.hpp"
#include "widgets/controls.hpp"
#include "widgets/fonts.hpp"
#include "widgets/landmarks.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

Colour colourOfStep(StepKind kind) {
    switch (kind) {
        case StepKind::Passed: return palette().good;
        case StepKind::Failed: return palette().bad;
        case StepKind::Award: return palette().warning;
        case StepKind::Phase:
        case StepKind::Note: break;
    }
    return palette().text;
}

/// "← Noun →", for the commands that go by `step`. Gives the direction that was clicked.
std::optional<Direction> stepper(const std::string& noun, const std::string& step, float width) {
    const float arrow = em(1.4F);
    const auto help = [&](Direction direction) {
        const std::string command = command_name::step(direction, step);
        return withKey(command, command);
    };
    std::optional<Direction> clicked;
    if (button("←", help(Direction::Backward), {.width = arrow, .name = "Previous " + noun})) {
        clicked = Direction::Backward;
    }
    ImGui::SameLine(0, 1);
    if (button(capitalised(noun) + " →", help(Direction::Forward),
               {.width = width - arrow - 1, .name = "Next " + noun})) {
        clicked = Direction::Forward;
    }
    return clicked;
}

}  // namespace

template <Playable G>
void TracePanel<G>::draw(Actions& actions) {
    drawSteppers(actions);
    if (stepInput) {
        stepInput(actions);
    }
    drawRefusalFinder(actions);
    drawTrace(actions);
    if (traceLink) {
        traceLink(actions);
    }
}

template <Playable G>
void TracePanel<G>::drawSteppers(Actions& actions) {
    const float width = shareOfLine(4);
    if (const auto direction = stepper("test", command_name::kCollisionTest, width)) {
        actions.add(stepBy(StepSize::Test, *direction, controls_));
    }
    ImGui::SameLine();
    if (const auto direction = stepper("frame", command_name::kFrame, width)) {
        actions.add(stepBy(StepSize::Frame, *direction, controls_));
    }
    ImGui::SameLine();
    if (const auto direction = stepper(controls_.turnNoun, controls_.turnNoun, width)) {
        actions.add(stepBy(StepSize::Turn, *direction, controls_));
    }
    ImGui::SameLine();
    if (const auto direction = stepper("event", command_name::kEvent, width)) {
        actions.add(stepBy(StepSize::Event, *direction, controls_));
    }
}

template <Playable G>
void TracePanel<G>::drawRefusalFinder(Actions& actions) {
    const Timeline<G>& timeline = session_.timeline();
    label("Back to the last", palette().dimText);
    for (std::size_t i = 0; i < G::eventKinds().size(); ++i) {
        const auto event = static_cast<EventMask>(1U << i);
        if ((G::kRefusalEvents & event) == 0) {
            continue;
        }
        const std::string name = lowerCase(G::eventKinds()[i].label);
        const bool any =
            timeline.findEvent(event, timeline.frame(), Direction::Backward).has_value();
        sameLineIfFits(name);
        if (button(
                name,
                any ? "Go to that frame, and show the test that failed" : "None before this frame",
                {.enabled = any, .name = "Last " + name})) {
            actions.add([event](Debugger<G>& debugger) {
                debugger.stepToEvent(event, Direction::Backward);
            });
        }
    }
}

template <Playable G>
void TracePanel<G>::drawTrace(Actions& actions) {
    const Frame frame = session_.timeline().frame();
    ImGui::Separator();
    heading(fmt::format("Frame {}", frame));
    ImGui::BeginChild(
        "Steps", {0, std::max(em(4), ImGui::GetContentRegionAvail().y -
                                         (traceLink ? ImGui::GetFrameHeightWithSpacing() : 0))});
    hovered_.reset();
    if (session_.isPlaying()) {
        dimText("Pause or step to see each test of a frame.");
    } else if (debugger_.trace().empty()) {
        dimText(frame == 0 ? "Nothing has happened yet. Step a frame to see its tests."
                           : "Nothing was tested in this frame.");
    } else {
        const auto& trace = debugger_.trace();
        for (std::size_t first = 0, end = 0; first < trace.size(); first = end) {
            while (end < trace.size() && trace[end].text == trace[first].text) {
                ++end;
            }
            drawStep(first, end - first, actions);
        }
        lastChosen_ = debugger_.chosenStep();
    }
    ImGui::EndChild();
    if (hovered_ != debugger_.hoveredStep()) {
        actions.add([step = hovered_](Debugger<G>& debugger) { debugger.hoverStep(step); });
    }
}

// A run of equal steps, such as the rows of a drop, is one line until one of them is chosen.
template <Playable G>
void TracePanel<G>::drawStep(std::size_t index, std::size_t repeats, Actions& actions) {
    const std::optional<std::size_t> chosen = debugger_.chosenStep();
    if (repeats > 1 && chosen >= index && chosen < index + repeats) {
        for (std::size_t i = index; i < index + repeats; ++i) {
            drawStep(i, 1, actions);
        }
        return;
    }
    const auto& step = debugger_.trace()[index];
    const bool isPhase = step.kind == StepKind::Phase;
    const std::string words =
        repeats > 1 ? fmt::format("{} (× {})", step.text, repeats) : step.text;
    const IdScope id(index);
    const FontScope font(isPhase ? Font::Bold : Font::Normal);
    const float indent = isPhase ? 0 : em(0.9F);
    const ImVec2 corner = ImGui::GetCursorPos();
    const float wrap = ImGui::GetContentRegionAvail().x - indent;
    const std::string lines = wrappedAtBlanks(words, wrap - 1);
    if (ImGui::Selectable("##step", chosen == index, 0,
                          {0, ImGui::CalcTextSize(lines.c_str()).y})) {
        actions.add([next = chosen == index ? std::nullopt : std::optional(index)](
                        Debugger<G>& debugger) { debugger.chooseStep(next); });
    }
    if (ImGui::IsItemHovered()) {
        hovered_ = index;
    }
    if (chosen == index && lastChosen_ != chosen && !ImGui::IsItemVisible()) {
        ImGui::SetScrollHereY();
    }
    ImGui::SetCursorPos({corner.x + indent, corner.y});
    text(lines, colourOfStep(step.kind));
    mark(words);
}

template class TracePanel<blocks::Game>;
template class TracePanel<fruit::Game>;

}  // namespace minolab::editor
