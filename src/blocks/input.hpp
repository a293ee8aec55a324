// What a player does in one frame.
#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>

#include "blocks/orientation.hpp"

namespace minolab::blocks {

enum class Button : std::uint8_t { Left, Right, Soft, Hard, Clockwise, Anticlockwise, Flip, Hold };

struct ButtonName {
    Button button;
    std::string_view key;  ///< In files of inputs.
    std::string_view label;
};

/// In the order of the enumerators.
inline constexpr std::array<ButtonName, 8> kButtons = {{
    {Button::Left, "left", "Move left"},
    {Button::Right, "right", "Move right"},
    {Button::Soft, "soft", "Soft drop"},
    {Button::Hard, "hard", "Hard drop"},
    {Button::Clockwise, "cw", "Rotate right"},
    {Button::Anticlockwise, "ccw", "Rotate left"},
    {Button::Flip, "flip", "Rotate 180°"},
    {Button::Hold, "hold", "Hold"},
}};

constexpr Button buttonFor(Turn turn) {
    return std::array{Button::Clockwise, Button::Flip, Button::Anticlockwise}[indexOf(turn)];
}

class Buttons {
public:
    constexpr Buttons() = default;
    constexpr Buttons(std::initializer_list<Button> buttons) {
        for (const Button button : buttons) {
            set(button, true);
        }
    }

    constexpr bool has(Button button) const { return (bits_ & bitOf(button)) != 0; }
    constexpr bool any() const { return bits_ != 0; }
    constexpr void set(Button button, bool down) {
        bits_ = static_cast<std::uint8_t>(down ? bits_ | bitOf(button) : bits_ & ~bitOf(button));
    }
    constexpr Buttons without(Buttons others) const {
        others.bits_ = static_cast<std::uint8_t>(bits_ & ~others.bits_);
        return others;
    }

    friend constexpr bool operator==(const Buttons&, const Buttons&) = default;

private:
    static constexpr unsigned bitOf(Button button) { return 1U << static_cast<unsigned>(button); }
    std::uint8_t bits_ = 0;
};

/// The buttons held; or, from a bot that places at once, the pose in which to lock the piece.
/// Four bytes, since a recording keeps one for every frame.
class Input {
public:
    constexpr Input() = default;
    constexpr Input(Buttons held) : buttons_(held) {}
    constexpr Input(std::initializer_list<Button> held) : buttons_(held) {}

    static constexpr Input placing(Pose pose) {
        Input input;
        input.x_ = static_cast<std::int8_t>(pose.origin.x);
        input.y_ = static_cast<std::int8_t>(pose.origin.y);
        input.orientation_ = static_cast<std::int8_t>(pose.orientation);
        return input;
    }

    constexpr Buttons buttons() const { return buttons_; }
    constexpr std::optional<Pose> placement() const {
        if (orientation_ == kNotPlacing) {
            return std::nullopt;
        }
        return Pose{{x_, y_}, static_cast<Orientation>(orientation_)};
    }

    friend constexpr bool operator==(const Input&, const Input&) = default;

private:
    static constexpr std::int8_t kNotPlacing = -1;

    Buttons buttons_;
    std::int8_t x_ = 0;
    std::int8_t y_ = 0;
    std::int8_t orientation_ = kNotPlacing;
};

}  // namespace minolab::blocks
