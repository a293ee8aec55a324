#include "panels/shared/debug_panel.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "widgets/controls.hpp"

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

/// "← Noun →". Gives the direction that was clicked.
std::optional<Direction> stepper(const std::string& noun, const std::string& keys, float width) {
    const float arrow = em(1.4F);
    std::optional<Direction> clicked;
    if (button("←", fmt::format("Previous {} ({})", noun, keys),
               {.width = arrow, .name = "Previous " + noun})) {
        clicked = Direction::Backward;
    }
    ImGui::SameLine(0, 1);
    if (button(capitalised(noun) + " →", fmt::format("Next {} ({})", noun, keys),
               {.width = width - arrow - 1, .name = "Next " + noun})) {
        clicked = Direction::Forward;
    }
    return clicked;
}

}  // namespace

template <Playable G>
void DebugPanel<G>::draw() {
    drawSteppers();
    if (stepInput) {
        stepInput();
    }
    drawRefusalFinder();
    drawTrace();
    if (traceLink) {
        traceLink();
    }
    drawParts();
}

template <Playable G>
void DebugPanel<G>::drawParts() {
    const std::vector<std::string> names = labelsOf(parts, &Part::name);
    ImGui::Separator();
    part_ = tabStrip("", names, part_).value_or(part_);
    ImGui::BeginChild(names[part_].c_str(), {0, std::max(ImGui::GetContentRegionAvail().y, em(8))});
    parts[part_].draw();
    ImGui::EndChild();
}

template <Playable G>
void DebugPanel<G>::drawSteppers() {
    Transport<G>& transport = sandbox_.transport;
    const float width = shareOfLine(4);
    if (const auto direction = stepper("test", "Shift with , and .", width)) {
        transport.stepTest(*direction, controls_.forStep());
    }
    ImGui::SameLine();
    if (const auto direction = stepper("frame", ", and .", width)) {
        transport.stepFrame(*direction, controls_.forStep());
    }
    ImGui::SameLine();
    if (const auto direction = stepper(controls_.turnNoun, "Page Up and Page Down", width)) {
        transport.stepToEvent(G::kTurnEvents, *direction);
    }
    ImGui::SameLine();
    if (const auto direction = stepper("event", "Ctrl with , and .", width)) {
        transport.stepToEvent(markedEvents<G>(), *direction);
    }
}

template <Playable G>
void DebugPanel<G>::drawRefusalFinder() {
    const Timeline<G>& timeline = sandbox_.session.timeline();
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
            sandbox_.transport.stepToEvent(event, Direction::Backward);
        }
    }
}

template <Playable G>
void DebugPanel<G>::drawTrace() {
    const Frame frame = sandbox_.session.timeline().frame();
    ImGui::Separator();
    heading(fmt::format("Frame {}", frame));
    // A fixed height, so that the sections below stay put from frame to frame.
    ImGui::BeginChild("Trace", {0, std::max(em(7), ImGui::GetWindowHeight() * 0.32F)});
    if (sandbox_.session.isPlaying()) {
        dimText("Pause or step to see each test of a frame.");
    } else if (sandbox_.transport.trace().empty()) {
        dimText(frame == 0 ? "Nothing has happened yet. Step a frame to see its tests."
                           : "Nothing was tested in this frame.");
    } else {
        const auto& trace = sandbox_.transport.trace();
        for (std::size_t first = 0, end = 0; first < trace.size(); first = end) {
            while (end < trace.size() && trace[end].text == trace[first].text) {
                ++end;
            }
            drawStep(first, end - first);
        }
        lastChosen_ = sandbox_.transport.chosenStep();
    }
    ImGui::EndChild();
}

// A run of equal steps, such as the rows of a drop, is one line until one of them is chosen.
template <Playable G>
void DebugPanel<G>::drawStep(std::size_t index, std::size_t repeats) {
    Transport<G>& transport = sandbox_.transport;
    const std::optional<std::size_t> chosen = transport.chosenStep();
    if (repeats > 1 && chosen >= index && chosen < index + repeats) {
        for (std::size_t i = index; i < index + repeats; ++i) {
            drawStep(i, 1);
        }
        return;
    }
    const auto& step = transport.trace()[index];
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
        transport.chooseStep(chosen == index ? std::nullopt : std::optional(index));
    }
    if (ImGui::IsItemHovered()) {
        transport.hoverStep(index);
    }
    if (chosen == index && lastChosen_ != chosen && !ImGui::IsItemVisible()) {
        ImGui::SetScrollHereY();
    }
    ImGui::SetCursorPos({corner.x + indent, corner.y});
    text(lines, colourOfStep(step.kind));
    mark(words);
}

template class DebugPanel<blocks::Game>;
template class DebugPanel<fruit::Game>;

}  // namespace minolab::editor
