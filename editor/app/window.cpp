#include "app/window.hpp"

#include <GLFW/glfw3.h>
#include <glad/gl.h>

#include <algorithm>
#include <cfloat>
#include <stdexcept>
#include <string>
#include <utility>

#include "base/painting.hpp"
#include "panels/keyboard.hpp"
#include "render/scene.hpp"

namespace minolab::editor {
namespace {

[[noreturn]] void failToOpen(const std::string& what) {
    const char* cause = nullptr;
    glfwGetError(&cause);
    const std::string message = cause != nullptr ? what + " (" + cause + ")" : what;
    glfwTerminate();
    throw std::runtime_error(message + ". minolab-cli works without a display.");
}

void post(GLFWwindow* handle, WindowEvent event) {
    static_cast<Window*>(glfwGetWindowUserPointer(handle))->events.push_back(std::move(event));
}

Pixel toPixel(double x, double y) {
    return {static_cast<float>(x), static_cast<float>(y)};
}

void postPointer(GLFWwindow* handle) {
    double x = 0;
    double y = 0;
    glfwGetCursorPos(handle, &x, &y);
    post(handle, PointerMoved{toPixel(x, y)});
}

}  // namespace

Window::Window(Size size) {
    if (glfwInit() == GLFW_FALSE) {
        failToOpen("there is no display to open a window on");
    }
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "minolab");
    handle_ = glfwCreateWindow(size.width, size.height, "Minolab", nullptr, nullptr);
    glfwMakeContextCurrent(handle_);
    if (handle_ == nullptr || gladLoadGL(glfwGetProcAddress) < GLAD_MAKE_VERSION(3, 3)) {
        failToOpen("the editor needs OpenGL 3.3, which this system does not offer");
    }
    glfwSwapInterval(1);
    glfwSetWindowSizeLimits(handle_, kSmallestLayout.width, kSmallestLayout.height, GLFW_DONT_CARE,
                            GLFW_DONT_CARE);
    fitOnScreen();
    installCallbacks();
}

Window::~Window() {
    glfwTerminate();
}

void Window::installCallbacks() {
    glfwSetWindowUserPointer(handle_, this);
    glfwSetCursorPosCallback(handle_, [](GLFWwindow* from, double x, double y) {
        post(from, PointerMoved{toPixel(x, y)});
    });
    glfwSetCursorEnterCallback(handle_, [](GLFWwindow* from, int entered) {
        if (entered == GLFW_TRUE) {
            postPointer(from);
        } else if (glfwGetMouseButton(from, GLFW_MOUSE_BUTTON_LEFT) == GLFW_RELEASE) {
            post(from, PointerMoved{{-FLT_MAX, -FLT_MAX}});
        }
    });
    glfwSetMouseButtonCallback(handle_, [](GLFWwindow* from, int button, int action, int) {
        if (button <= GLFW_MOUSE_BUTTON_MIDDLE) {
            post(from, ButtonChanged{static_cast<MouseButton>(button), action == GLFW_PRESS});
        }
    });
    glfwSetScrollCallback(
        handle_, [](GLFWwindow* from, double x, double y) { post(from, Scrolled{toPixel(x, y)}); });
    glfwSetKeyCallback(handle_, [](GLFWwindow* from, int key, int scancode, int action, int mods) {
        post(from, KeyChanged{translateKey(key, action, mods), scancode, mods});
    });
    glfwSetCharCallback(handle_, [](GLFWwindow* from, unsigned code) { post(from, Typed{code}); });
    glfwSetWindowFocusCallback(handle_, [](GLFWwindow* from, int focused) {
        post(from, FocusChanged{focused == GLFW_TRUE});
    });
    glfwSetDropCallback(handle_, [](GLFWwindow* from, int count, const char** paths) {
        post(from, FilesDropped{{paths, paths + count}});
    });
    glfwSetWindowCloseCallback(handle_, [](GLFWwindow* from) { post(from, CloseRequested{}); });
    glfwSetWindowRefreshCallback(handle_, [](GLFWwindow* from) { post(from, Exposed{}); });
    glfwSetFramebufferSizeCallback(handle_,
                                   [](GLFWwindow* from, int, int) { post(from, Exposed{}); });
}

Size Window::size() const {
    Size size;
    glfwGetWindowSize(handle_, &size.width, &size.height);
    return size;
}

Size Window::framebufferSize() const {
    Size size;
    glfwGetFramebufferSize(handle_, &size.width, &size.height);
    return size;
}

float scaleBeyondFramebuffer(float systemScale, Size window, Size framebuffer) {
    const bool isShown = window.width > 0 && framebuffer.width > 0;
    const float scale = isShown ? systemScale * static_cast<float>(window.width) /
                                      static_cast<float>(framebuffer.width)
                                : 1;
    // Some X servers claim a density a little off 96 dots an inch, which would only blur text.
    return scale < 1.2F ? 1 : scale;
}

float Window::contentScale() const {
    float scale = 1;
    glfwGetWindowContentScale(handle_, &scale, nullptr);
    return scaleBeyondFramebuffer(scale, size(), framebufferSize());
}

std::optional<Rect> Window::room() const {
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    if (monitor == nullptr) {
        return std::nullopt;
    }
    Point corner;
    Size area;
    glfwGetMonitorWorkarea(monitor, &corner.x, &corner.y, &area.width, &area.height);
    Point before;
    Point after;
    glfwGetWindowFrameSize(handle_, &before.x, &before.y, &after.x, &after.y);
    const Point first = corner + before;
    const Point last = corner + Point{area.width - 1, area.height - 1} - after;
    return area.width > 0 ? std::optional(Rect::spanning(first, last)) : std::nullopt;
}

void Window::fitOnScreen() {
    const Size wanted = size();
    const std::optional<Rect> free = room();
    if (free && (wanted.width > free->width() || wanted.height > free->height())) {
        resize({std::min(wanted.width, free->width()), std::min(wanted.height, free->height())});
        glfwSetWindowPos(handle_, free->left, free->bottom);
    }
}

void Window::resize(Size size) {
    glfwSetWindowSize(handle_, size.width, size.height);
}

Size Window::growToward(Size wanted) {
    const Size now = size();
    const Rect free = room().value_or(boundsOf(now));
    const Size grown{std::max(now.width, std::min(wanted.width, free.width())),
                     std::max(now.height, std::min(wanted.height, free.height()))};
    if (grown != now) {
        resize(grown);
    }
    return grown;
}

void Window::setTitle(const std::string& title) {
    if (title != title_) {
        title_ = title;
        glfwSetWindowTitle(handle_, title.c_str());
    }
}

void Window::present() {
    glfwSwapBuffers(handle_);
}

void Window::listen(double seconds) {
    // A gamepad does not end the wait, so a long one could miss a tap.
    constexpr double kLongestWaitWithGamepad = 0.02;
    if (seconds > 0 && events.empty()) {
        glfwWaitEventsTimeout(hasGamepad_ ? std::min(seconds, kLongestWaitWithGamepad) : seconds);
    } else {
        glfwPollEvents();
    }
    pollGamepads();
}

void Window::pollGamepads() {
    static_assert(static_cast<int>(PadButton::Left) == GLFW_GAMEPAD_BUTTON_DPAD_LEFT);
    std::vector<PadReading> readings;
    for (int joystick = GLFW_JOYSTICK_1; joystick <= GLFW_JOYSTICK_LAST; ++joystick) {
        GLFWgamepadstate state{};
        if (glfwGetGamepadState(joystick, &state) == GLFW_FALSE) {
            continue;
        }
        PadReading& reading = readings.emplace_back();
        for (std::size_t button = 0; button <= GLFW_GAMEPAD_BUTTON_LAST; ++button) {
            reading.buttons[button] = state.buttons[button] == GLFW_PRESS;
        }
        reading.stickX = state.axes[GLFW_GAMEPAD_AXIS_LEFT_X];
        reading.stickY = state.axes[GLFW_GAMEPAD_AXIS_LEFT_Y];
        reading.leftTrigger = state.axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER];
        reading.rightTrigger = state.axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER];
    }
    hasGamepad_ = !readings.empty();
    if (hasGamepad_ && glfwGetWindowAttrib(handle_, GLFW_FOCUSED) == GLFW_FALSE) {
        readings.clear();
    }
    for (const KeyEvent& key : gamepads_.update(readings)) {
        events.emplace_back(KeyChanged{key});
    }
}

}  // namespace minolab::editor
