#include "panels/keyboard.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <map>
#include <string_view>

#include "base/text.hpp"
#include "model/key_map.hpp"
#include "model/play/gamepad.hpp"

namespace minolab::editor {
namespace {

static_assert(static_cast<int>(Key::End) == GLFW_KEY_END &&
              static_cast<int>(Key::F8) == GLFW_KEY_F8);

bool isPrintable(Key key) {
    return key > Key::Space && key < Key::Escape;
}

std::string typedAt(Key place) {
    const char* typed = isPrintable(place) ? glfwGetKeyName(static_cast<int>(place), 0) : nullptr;
    return typed != nullptr ? typed : "";
}

/// GLFW does not say when the layout changes, so each key press reads it again.
KeyMap& currentKeyMap() {
    static KeyMap map(typedAt);
    return map;
}

std::string usualName(Key key) {
    static const std::map<int, std::string> kNames = {{GLFW_KEY_SPACE, "Space"},
                                                      {GLFW_KEY_ESCAPE, "Esc"},
                                                      {GLFW_KEY_ENTER, "Enter"},
                                                      {GLFW_KEY_TAB, "Tab"},
                                                      {GLFW_KEY_BACKSPACE, "Backspace"},
                                                      {GLFW_KEY_INSERT, "Insert"},
                                                      {GLFW_KEY_DELETE, "Delete"},
                                                      {GLFW_KEY_RIGHT, "Right"},
                                                      {GLFW_KEY_LEFT, "Left"},
                                                      {GLFW_KEY_DOWN, "Down"},
                                                      {GLFW_KEY_UP, "Up"},
                                                      {GLFW_KEY_PAGE_UP, "Page Up"},
                                                      {GLFW_KEY_PAGE_DOWN, "Page Down"},
                                                      {GLFW_KEY_HOME, "Home"},
                                                      {GLFW_KEY_END, "End"},
                                                      {GLFW_KEY_LEFT_SHIFT, "Left Shift"},
                                                      {GLFW_KEY_RIGHT_SHIFT, "Right Shift"},
                                                      {GLFW_KEY_LEFT_ALT, "Left Alt"},
                                                      {GLFW_KEY_RIGHT_ALT, "Right Alt"},
                                                      {GLFW_KEY_CAPS_LOCK, "Caps Lock"},
                                                      {GLFW_KEY_KP_ENTER, "Keypad Enter"},
                                                      {0, "none"}};
    const int code = static_cast<int>(key);
    if (const auto known = kNames.find(code); known != kNames.end()) {
        return known->second;
    }
    if (code >= GLFW_KEY_F1 && code <= GLFW_KEY_F25) {
        return std::string("F").append(std::to_string(code - GLFW_KEY_F1 + 1));
    }
    if (code >= GLFW_KEY_KP_0 && code <= GLFW_KEY_KP_9) {
        return "Keypad " + std::to_string(code - GLFW_KEY_KP_0);
    }
    return code > ' ' && code <= '~' ? std::string(1, static_cast<char>(code))
                                     : "Key " + std::to_string(code);
}

}  // namespace

KeyEvent translateKey(int key, int action, int modifiers) {
    const auto place = static_cast<Key>(std::max(key, 0));
    const bool ctrl = (modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0;
    if (action == GLFW_PRESS) {
        currentKeyMap() = KeyMap(typedAt);
    }
    const Key meaning =
        key == GLFW_KEY_KP_ENTER ? Key::Enter : currentKeyMap().meaningOf(place, ctrl);
    return {
        place, {meaning, ctrl, (modifiers & GLFW_MOD_SHIFT) != 0}, static_cast<KeyAction>(action)};
}

bool isModifier(Key place) {
    return static_cast<int>(place) >= GLFW_KEY_LEFT_SHIFT &&
           static_cast<int>(place) <= GLFW_KEY_RIGHT_SUPER;
}

std::string nameOfKeyAt(Key place) {
    if (isOnGamepad(place)) {
        return nameOfPadKey(place);
    }
    const std::string typed = typedAt(place);
    if (typed.empty()) {
        return usualName(place);
    }
    return typed.size() == 1 ? capitalised(typed) : typed;
}

std::string namesOfKeys(const std::vector<Key>& places) {
    std::vector<std::string> names;
    for (const Key place : places) {
        if (names.empty() || !isOnGamepad(place)) {
            names.push_back(nameOfKeyAt(place));
        }
    }
    return names.empty() ? usualName(Key::None) : join(names, " or ");
}

std::string toText(Shortcut shortcut) {
    if (shortcut.key == Key::None) {
        return "";
    }
    // Keyboards for other scripts bear the Latin letters too, and all bear the digits.
    const Key place = currentKeyMap().placeOf(shortcut);
    const auto isLatin = [](char character) { return character >= 'A' && character <= 'Z'; };
    const std::string printed = nameOfKeyAt(place);
    const bool isDigit = place >= keyOf('0') && place <= keyOf('9');
    const bool keepsLetter = place == shortcut.key && place >= keyOf('A') && place <= keyOf('Z') &&
                             !isLatin(printed.front());
    return std::string(shortcut.ctrl ? "Ctrl+" : "") + (shortcut.shift ? "Shift+" : "") +
           (isDigit || keepsLetter ? usualName(place) : printed);
}

}  // namespace minolab::editor
