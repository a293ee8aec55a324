// The system's window and its OpenGL context.
#pragma once

#include <deque>
#include <optional>
#include <string>

#include "app/window_event.hpp"
#include "model/play/gamepad.hpp"

struct GLFWwindow;

namespace minolab::editor {

/// In pixels, at a scale of 100%.
inline constexpr Size kSmallestLayout{850, 480};

/// On a Mac and under Wayland the framebuffer is already that much larger than the window.
float scaleBeyondFramebuffer(float systemScale, Size window, Size framebuffer);

class Window {
public:
    /// Throws std::runtime_error, in words for the user, with no display or no OpenGL 3.3.
    explicit Window(Size size);
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    GLFWwindow* handle() const { return handle_; }
    Size size() const;
    Size framebufferSize() const;
    /// How much larger the system wants things drawn, beyond what the framebuffer does.
    float contentScale() const;
    void resize(Size size);
    /// As far as the screen allows, and never smaller. Gives the size that it asked for.
    Size growToward(Size wanted);
    void setTitle(const std::string& title);
    void present();

    /// Gathers events, waiting that long for one if there are none.
    void listen(double seconds);
    std::deque<WindowEvent> events;

private:
    void installCallbacks();
    /// The screen's work area, less the window's frame.
    std::optional<Rect> room() const;
    void fitOnScreen();
    void pollGamepads();

    GLFWwindow* handle_ = nullptr;
    std::string title_;
    Gamepads gamepads_;
    bool hasGamepad_ = false;
};

}  // namespace minolab::editor
