// A gamepad's buttons are keys like any other, numbered on from the keyboard's.
#pragma once

#include <array>
#include <bitset>
#include <string>
#include <vector>

#include "model/keys.hpp"

namespace minolab::editor {

/// Up to `Left`, as GLFW numbers them. The rest are made from its axes.
enum class PadButton {
    A,
    B,
    X,
    Y,
    LeftBumper,
    RightBumper,
    Back,
    Start,
    Guide,
    LeftThumb,
    RightThumb,
    Up,
    Right,
    Down,
    Left,
    StickUp,
    StickRight,
    StickDown,
    StickLeft,
    LeftTrigger,
    RightTrigger,
};

inline constexpr int kFirstPadKey = 400;
inline constexpr int kPadButtonCount = static_cast<int>(PadButton::RightTrigger) + 1;

constexpr Key keyOf(PadButton button) {
    return static_cast<Key>(kFirstPadKey + static_cast<int>(button));
}
constexpr bool isOnGamepad(Key key) {
    return key >= keyOf(PadButton::A) && key <= keyOf(PadButton::RightTrigger);
}
/// Such as "Pad A". The key is on a gamepad.
std::string nameOfPadKey(Key key);

/// One gamepad at one moment. Axes run from -1 to 1: right, down, and pressed.
struct PadReading {
    std::bitset<kPadButtonCount> buttons;
    float stickX = 0;
    float stickY = 0;
    float leftTrigger = -1;
    float rightTrigger = -1;
};

/// Turns readings into presses and releases. All gamepads act as one.
class Gamepads {
public:
    std::vector<KeyEvent> update(const std::vector<PadReading>& readings);

private:
    std::bitset<kPadButtonCount> held_;
};

}  // namespace minolab::editor
