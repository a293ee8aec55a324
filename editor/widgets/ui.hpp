// What every widget shares. Like ImGui's own context, there is one current at a time.
#pragma once

#include <deque>
#include <functional>
#include <imgui_shim.hpp>
#include <map>
#include <string>
#include <string_view>

#include "render/renderer.hpp"
#include "scene/palette.hpp"
#include "widgets/fonts.hpp"
#include "widgets/landmarks.hpp"
#include "widgets/stand_ins.hpp"

namespace minolab::editor {

/// Why the last typed value was not taken.
struct Refusal {
    ImGuiID field = 0;
    std::string message;
    bool isInRow = false;  ///< Its field is in the row that is being drawn.
};

struct Ui {
    Palette palette = darkPalette();
    Fonts fonts;
    Landmarks landmarks;
    Renderer renderer;
    std::deque<Scene> scenes;               ///< Those of this frame, kept until it is rendered.
    std::map<ImGuiID, std::string> typing;  ///< Text that is not yet committed, by its field.
    bool typingEnded = false;  ///< A command or a click is waiting for that text to be committed.
    StandIns standIns;
    bool inTextField = false;  ///< The clipboard then goes through the stand-ins.
    std::string fieldToEnter;  ///< The name of a field that takes the keyboard when it is drawn.
    Refusal refusal;
    std::string listSearch;      ///< Typed into the open drop-down list.
    bool escapePressed = false;  ///< Since the last frame.
    /// Set in any frame that should be followed by another, though the user does nothing.
    bool animating = false;
    /// For the status bar, such as the cell under the pointer. Cleared each frame.
    std::string pointerHint;
    /// The key that a command has now, by its label; empty for none.
    std::function<std::string(std::string_view)> keyOfCommand;
};

inline Ui& ui() {
    return *static_cast<Ui*>(ImGui::GetIO().UserData);
}

inline const Palette& palette() {
    return ui().palette;
}

/// That many font heights, in whole pixels. All sizes are given this way.
inline float em(float count = 1) {
    return static_cast<float>(static_cast<int>(ui().fonts.size(Font::Normal) * count));
}

inline ImVec4 toVec4(Paint paint) {
    const auto unit = [](std::uint8_t channel) { return static_cast<float>(channel) / 255; };
    return {unit(paint.colour.red), unit(paint.colour.green), unit(paint.colour.blue),
            paint.opacity};
}

inline ImU32 toU32(Paint paint) {
    return ImGui::ColorConvertFloat4ToU32(toVec4(paint));
}

/// Sets ImGui's style from the palette and the font's size.
void applyTheme();

}  // namespace minolab::editor
