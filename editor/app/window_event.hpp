// What the window hears. Tests make the same events, and so take the same path as a person.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "model/keys.hpp"
#include "render/scene.hpp"

namespace minolab::editor {

enum class MouseButton { Left, Right, Middle };

struct PointerMoved {
    Pixel to;
};

struct ButtonChanged {
    MouseButton button = MouseButton::Left;
    bool down = false;
};

struct Scrolled {
    Pixel by;
};

struct KeyChanged {
    KeyEvent key;
    int scancode = 0;
    int modifiers = 0;  ///< As GLFW has them.
};

struct Typed {
    char32_t character = 0;
};

struct FocusChanged {
    bool focused = false;
};

struct FilesDropped {
    std::vector<std::string> paths;
};

struct CloseRequested {};
/// The window was resized or uncovered.
struct Exposed {};

using WindowEvent = std::variant<PointerMoved, ButtonChanged, Scrolled, KeyChanged, Typed,
                                 FocusChanged, FilesDropped, CloseRequested, Exposed>;

}  // namespace minolab::editor
