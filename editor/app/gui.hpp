// Dear ImGui's context and back ends, and the feeding of events to them.
#pragma once

#include <functional>

#include "app/window.hpp"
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
    /// the next.
    void takeEvents(const std::function<void(const WindowEvent&)>& also);
    void beginFrame(double seconds);
    /// Paints the frame over `background`, and does not yet show it.
    void render(Colour background);

private:
    void feed(const WindowEvent& event);

    Window& window_;
    Ui ui_;
    Pixel pointer_{-FLT_MAX, -FLT_MAX};
    std::array<bool, 3> buttons_{};
};

}  // namespace minolab::editor
