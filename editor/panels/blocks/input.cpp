#include "panels/blocks/input.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>

#include "panels/keyboard.hpp"
#include "widgets/controls.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

using blocks::Button;

/// By `Button`.
constexpr std::array kShortLabels = {"←", "→", "↓", "Drop", "↻", "↺", "180°", "Hold"};

}  // namespace

bool BlocksInput::onKey(KeyEvent event) {
    bool taken = false;
    for (const blocks::ButtonName& name : blocks::kButtons) {
        if (preferences_.gameKeys[static_cast<std::size_t>(name.button)] != event.place) {
            continue;
        }
        if (event.action == KeyAction::Release) {
            latch_.release(name.button);
        } else if (!event.meaning.ctrl && !session_.isEditingStart()) {
            taken = true;
            if (event.action == KeyAction::Press) {
                latch_.press(name.button);
            }
        }
    }
    return taken;
}

void BlocksInput::releaseKeys() {
    latch_.releaseAll();
}

void BlocksInput::update() {
    if (!session_.isPlaying()) {
        latch_.forgetTaps();
    }
}

Controls<blocks::Game> BlocksInput::controls() {
    const auto forStep = [this] {
        blocks::Buttons buttons = forStep_;
        for (const blocks::ButtonName& name : blocks::kButtons) {
            buttons.set(name.button, buttons.has(name.button) || latch_.held().has(name.button));
        }
        return blocks::Input(buttons);
    };
    return {[this] { return blocks::Input(latch_.take()); }, forStep, "piece"};
}

TimelinePanel<blocks::Game>::Lanes BlocksInput::lanes() {
    TimelinePanel<blocks::Game>::Lanes lanes;
    for (const blocks::ButtonName& name : blocks::kButtons) {
        const Button button = name.button;
        lanes.push_back({std::string(name.label),
                         [button](blocks::Input input) { return input.buttons().has(button); },
                         [button](blocks::Input input, bool on) {
                             blocks::Buttons buttons = input.buttons();
                             buttons.set(button, on);
                             return blocks::Input(buttons);
                         }});
    }
    return lanes;
}

void BlocksInput::drawOnScreenControls() {
    const auto count =
        std::ranges::count_if(blocks::kButtons, [this](auto name) { return works(name.button); });
    const float width = std::min(em(3.2F), shareOfLine(static_cast<int>(count)));
    if (width < em(2.2F)) {
        ImGui::NewLine();  // Their labels would not fit.
        return;
    }
    for (const blocks::ButtonName& name : blocks::kButtons) {
        if (!works(name.button)) {
            continue;
        }
        const auto index = static_cast<std::size_t>(name.button);
        const std::string key = nameOfKeyAt(preferences_.gameKeys[index]);
        const bool down = session_.state().buttons.has(name.button);
        button(kShortLabels[index], fmt::format("{} ({})", name.label, key),
               {.emphasis = down ? Emphasis::Primary : Emphasis::Plain,
                .width = width,
                .name = fmt::format("Press {}", name.key)});
        if (ImGui::IsItemActivated()) {
            latch_.press(name.button);
        } else if (ImGui::IsItemDeactivated()) {
            latch_.release(name.button);
        }
        ImGui::SameLine();
    }
    ImGui::NewLine();
}

void BlocksInput::drawStepButtons() {
    label("Step holding", palette().dimText);
    for (const blocks::ButtonName& name : blocks::kButtons) {
        if (!works(name.button)) {
            forStep_.set(name.button, false);
            continue;
        }
        const char* shown = kShortLabels[static_cast<std::size_t>(name.button)];
        const bool held = forStep_.has(name.button);
        sameLineIfFits(shown);
        if (button(shown, fmt::format("Hold “{}” in each frame that you step", name.label),
                   {.emphasis = held ? Emphasis::Primary : Emphasis::Plain,
                    .name = fmt::format("Hold {}", name.key)})) {
            forStep_.set(name.button, !held);
        }
    }
}

bool BlocksInput::works(Button button) const {
    const blocks::Settings& settings = session_.stateRules()->settings();
    switch (button) {
        case Button::Soft: return settings.drop.soft != blocks::SoftDrop::Off;
        case Button::Hard: return settings.drop.hard != blocks::HardDrop::Off;
        case Button::Clockwise: return settings.turn.clockwise;
        case Button::Anticlockwise: return settings.turn.anticlockwise;
        case Button::Flip: return settings.turn.half;
        case Button::Hold: return settings.deal.hold;
        case Button::Left:
        case Button::Right: break;
    }
    return true;
}

}  // namespace minolab::editor
