// Keys in the user's layout.
#pragma once

#include <string>
#include <vector>

#include "model/keys.hpp"

namespace minolab::editor {

/// From the arguments of GLFW's key callback.
KeyEvent translateKey(int key, int action, int modifiers);

/// Ctrl, Shift, Alt or Super.
bool isModifier(Key place);

/// What is printed on the key at that place.
std::string nameOfKeyAt(Key place);
/// Those on the keyboard, such as "Up or X"; with none there, those on a gamepad.
std::string namesOfKeys(const std::vector<Key>& places);
/// Such as "Ctrl+Shift+S"; empty for no shortcut.
std::string toText(Shortcut shortcut);

}  // namespace minolab::editor
