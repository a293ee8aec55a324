#include "model/button_latch.hpp"

namespace minolab::editor {

void ButtonLatch::press(blocks::Button button) {
    held_.set(button, true);
    ++waiting_[static_cast<std::size_t>(button)];
}

blocks::Buttons ButtonLatch::take() {
    blocks::Buttons buttons = held_;
    for (const blocks::ButtonName& name : blocks::kButtons) {
        int& presses = waiting_[static_cast<std::size_t>(name.button)];
        if (presses > 0) {
            // The engine sees a press only after a frame with the button up.
            const bool canPress = !lastTaken_.has(name.button);
            buttons.set(name.button, canPress);
            presses -= canPress ? 1 : 0;
        }
    }
    lastTaken_ = buttons;
    return buttons;
}

}  // namespace minolab::editor
