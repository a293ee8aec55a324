#include "model/play/gamepad.hpp"

#include <cmath>

namespace minolab::editor {

std::string nameOfPadKey(Key key) {
    constexpr std::array<const char*, kPadButtonCount> kNames = {
        "Pad A",     "Pad B",     "Pad X",   "Pad Y",   "Pad LB",  "Pad RB",  "Pad Back",
        "Pad Start", "Pad Guide", "Pad L3",  "Pad R3",  "D-pad ↑", "D-pad →", "D-pad ↓",
        "D-pad ←",   "Stick ↑",   "Stick →", "Stick ↓", "Stick ←", "Pad LT",  "Pad RT"};
    return kNames.at(static_cast<std::size_t>(key) - kFirstPadKey);
}

std::vector<KeyEvent> Gamepads::update(const std::vector<PadReading>& readings) {
    // An axis lets go nearer its rest than it presses, so that one on the edge does not chatter.
    constexpr float kPresses = 0.55F;
    constexpr float kLetsGo = 0.4F;
    std::bitset<kPadButtonCount> now;
    const auto push = [&](PadButton button, float amount) {
        const auto index = static_cast<std::size_t>(button);
        now[index] = now[index] || amount > (held_[index] ? kLetsGo : kPresses);
    };
    for (const PadReading& pad : readings) {
        now |= pad.buttons;
        // One direction at a time: a slanted shift must not drop the piece too.
        const bool isSideways = std::abs(pad.stickX) >= std::abs(pad.stickY);
        push(isSideways ? PadButton::StickRight : PadButton::StickDown,
             isSideways ? pad.stickX : pad.stickY);
        push(isSideways ? PadButton::StickLeft : PadButton::StickUp,
             isSideways ? -pad.stickX : -pad.stickY);
        push(PadButton::LeftTrigger, (pad.leftTrigger + 1) / 2);
        push(PadButton::RightTrigger, (pad.rightTrigger + 1) / 2);
    }
    std::vector<KeyEvent> events;
    for (std::size_t index = 0; index < now.size(); ++index) {
        if (now[index] != held_[index]) {
            events.push_back({keyOf(static_cast<PadButton>(index)),
                              {},
                              now[index] ? KeyAction::Press : KeyAction::Release});
        }
    }
    held_ = now;
    return events;
}

}  // namespace minolab::editor
