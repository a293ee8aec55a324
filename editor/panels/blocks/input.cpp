#include "panels/blocks/input.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>

#include "panels/keyboard.hpp"
#include "scene/results.hpp"
#include "widgets/controls.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

using blocks::Button;

/// By `Button`.
constexpr std::array kShortLabels = {"←", "→", "↓", "Drop", "↻", "↺", "180°", "Hold"};

}  // namespace

bool BlocksInput::onKey(KeyEvent event) {
    const PlayerPreferences& player = preferences_.player;
    const std::optional<Button> button = player.buttonOf(event.place);
    if (!button) {
        return false;
    }
    if (event.action == KeyAction::Release) {
        keysDown_.erase(event.place);
        if (std::ranges::none_of(player.keysOf(*button),
                                 [&](Key key) { return keysDown_.contains(key); })) {
            latch_.release(*button);
        }
        return false;
    }
    if (event.meaning.ctrl || session_.isEditingStart()) {
        return false;
    }
    if (event.action == KeyAction::Press) {
        keysDown_.insert(event.place);
        latch_.press(*button);
    }
    return true;
}

void BlocksInput::releaseKeys() {
    keysDown_.clear();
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
    if (const std::optional<Handling> own = session_.handlingInForce()) {
        label(fmt::format("Your DAS {}, ARR {}", own->das, own->arr), palette().warning);
        tooltip("In place of the rules' own. Play > Controls and sound changes that.");
        ImGui::SameLine();
    }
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
        const std::string key = namesOfKeys(preferences_.player.keysOf(name.button));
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
    return scene::isInUse(button, session_.stateRules()->settings());
}

}  // namespace minolab::editor
