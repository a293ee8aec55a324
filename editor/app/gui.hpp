// Dear ImGui's context and back ends, and the feeding of events to them.
#pragma once

#include <array>
#include <functional>
#include <map>

#include "app/window.hpp"
#include "app/window_event.hpp"
#include "model/keys.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {

class Gui {
public:
    explicit Gui(Window& window);
    ~Gui();
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;

    /// Passes the window's events to ImGui and to `also`. ImGui sees only the state at each frame,
    /// so events that would hide an earlier one, such as the end of a quick click, are left for
    /// the next. So is one that `isCommand`, while text is typed: the field first gives its text.
    void takeEvents(const std::function<bool(const WindowEvent&)>& isCommand,
                    const std::function<void(const WindowEvent&)>& also);
    void beginFrame(double seconds);
    /// Paints the frame over `background`, and does not yet show it.
    void render(Colour background);

private:
    void feed(const WindowEvent& event);
    void feedKey(const KeyChanged& change);

    Window& window_;
    Ui ui_;
    Pixel pointer_{-FLT_MAX, -FLT_MAX};
    std::array<bool, 3> buttons_{};
    /// What each key meant when it was pressed, which Ctrl may change before it is released.
    std::map<Key, Key> pressedAs_;
};

}  // namespace minolab::editor
