// Keys, as GLFW numbers them: a letter, digit or mark is its capital's code on a US keyboard.
#pragma once

namespace minolab::editor {

enum class Key {
    None = 0,
    Space = ' ',
    Escape = 256,
    Enter,
    Tab,
    Backspace,
    Insert,
    Delete,
    Right,
    Left,
    Down,
    Up,
    PageUp,
    PageDown,
    Home,
    End,
    F1 = 290,
    F2,
    F3,
    F4,
    F5,
    F6,
    F7,
    F8,
    F9,
    F10,
    F11,
};

constexpr Key keyOf(char character) {
    return static_cast<Key>(character);
}

struct Shortcut {
    Key key = Key::None;
    bool ctrl = false;  ///< Or Command, on a Mac.
    bool shift = false;
    bool operator==(const Shortcut&) const = default;
};

constexpr Shortcut plain(char character) {
    return {keyOf(character)};
}
constexpr Shortcut ctrl(char character) {
    return {keyOf(character), true};
}
constexpr Shortcut shifted(Shortcut shortcut) {
    return {shortcut.key, shortcut.ctrl, true};
}

enum class KeyAction { Release, Press, Repeat };

struct KeyEvent {
    Key place = Key::None;  ///< Where the key is, whatever the layout. Game keys go by this.
    Shortcut meaning;       ///< What it types in this layout. Commands go by this.
    KeyAction action = KeyAction::Press;
};

}  // namespace minolab::editor
