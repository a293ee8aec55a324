#include "window/driver.hpp"

#include <GLFW/glfw3.h>
#include <glad/gl.h>
#include <imgui_internal.h>

#include "base/stopwatch.hpp"
#include "io/text/encoding.hpp"

namespace minolab::test {
namespace {

/// One for all tests, since opening a window is slow.
editor::Window& sharedWindow(Size size) {
    static editor::Window window(size);
    window.resize(size);
    for (const Stopwatch waited; window.size() != size && waited.seconds() < 10;) {
        window.listen(0.01);
    }
    // The framebuffer takes its new size only when it is next shown.
    window.present();
    window.listen(0);
    window.events.clear();
    return window;
}

}  // namespace

Driver::Driver(const std::string& address, Size size) : window_(sharedWindow(size)) {
    editor::drawFreshSeedsFrom(Seed{1});
    editor::savePreferences({.welcomed = true});
    restart();
    if (!address.empty()) {
        open(address);
    }
}

void Driver::restart() {
    editor_.reset();
    editor_ = std::make_unique<editor::Editor>(window_);
    editor::ui().landmarks.recording = true;
    frames(3);
}

void Driver::open(const std::string& address) {
    model().storage.open(address);
    waitForJobs();
}

void Driver::frames(int count) {
    for (int i = 0; i < count; ++i) {
        editor_->update(1.0 / 60);
    }
}

void Driver::waitForJobs() {
    while (!model().jobs.running().empty()) {
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
        editor_->doChores(0);
    }
    frames(3);
}

void Driver::send(const editor::WindowEvent& event) {
    window_.events.push_back(event);
    while (!window_.events.empty()) {
        frames();
    }
}

editor::Box Driver::find(const std::string& name) {
    constexpr int kFramesToAppear = 6;
    editor::Landmarks& landmarks = editor::ui().landmarks;
    for (int i = 0; i < kFramesToAppear; ++i) {
        // The one on top is the last of that name, unless a popup has one.
        const editor::Landmark* found = nullptr;
        for (const editor::Landmark& mark : landmarks.found) {
            if (mark.name == name && mark.visible &&
                (found == nullptr || mark.inPopup || !found->inPopup)) {
                found = &mark;
            }
        }
        if (found != nullptr) {
            landmarks.sought.clear();
            return found->box;
        }
        landmarks.sought = name;
        frames();
    }
    FAIL("The window shows nothing named '" << name << "'");
    return {};
}

bool Driver::shows(std::string_view words) {
    return std::ranges::any_of(editor::ui().landmarks.found, [words](const editor::Landmark& mark) {
        return mark.name.find(words) != std::string::npos;
    });
}

std::vector<std::string> Driver::clipped() {
    std::vector<std::string> names;
    for (const editor::Landmark& mark : editor::ui().landmarks.found) {
        if (mark.clipped) {
            names.push_back(mark.name);
        }
    }
    return names;
}

Colour Driver::colourAt(Pixel at) {
    editor_->render();
    std::array<std::uint8_t, 4> bytes{};
    glReadPixels(static_cast<int>(at.x), window_.size().height - 1 - static_cast<int>(at.y), 1, 1,
                 GL_RGBA, GL_UNSIGNED_BYTE, bytes.data());
    return {bytes[0], bytes[1], bytes[2]};
}

Pixel Driver::cell(Point at, const std::string& grid) {
    const editor::Box origin = find(grid + " origin");
    return editor::GridView{{}, {origin.x, origin.bottom()}, origin.width}.boxOf(at).centre();
}

void Driver::moveTo(Pixel to) {
    send(editor::PointerMoved{to});
}

void Driver::mouse(bool down, MouseButton button) {
    send(editor::ButtonChanged{button, down});
}

void Driver::click(Pixel at, MouseButton button) {
    // Two clicks in a row on one spot would count as a double click.
    ImGui::GetIO().MouseDoubleClickTime = 0;
    moveTo(at);
    mouse(true, button);
    mouse(false, button);
    frames(2);
}

void Driver::drag(Pixel from, Pixel to, MouseButton button) {
    moveTo(from);
    mouse(true, button);
    moveTo(to);
    mouse(false, button);
    frames(2);
}

void Driver::choose(const std::string& list, const std::string& option) {
    click(list);
    click(option);
}

void Driver::menu(const std::string& menu, const std::string& command) {
    click("Menu " + menu);
    click("Command " + command);
}

void Driver::postKey(Shortcut key, editor::KeyAction action) {
    window_.events.emplace_back(
        editor::KeyChanged{{key.key, key, action},
                           0,
                           (key.ctrl ? GLFW_MOD_CONTROL : 0) | (key.shift ? GLFW_MOD_SHIFT : 0)});
}

void Driver::keyDown(Shortcut key) {
    postKey(key, editor::KeyAction::Press);
    send(editor::Exposed{});
}

void Driver::keyUp(Shortcut key) {
    postKey(key, editor::KeyAction::Release);
    send(editor::Exposed{});
}

void Driver::tap(Shortcut key) {
    postKey(key, editor::KeyAction::Press);
    keyUp(key);
    frames(2);
}

void Driver::type(std::string_view text) {
    char32_t high = 0;
    for (const char32_t unit : io::toUtf16(text)) {
        if (unit >= 0xD800 && unit < 0xDC00) {
            high = 0x10000 + ((unit - 0xD800) << 10U) - 0xDC00;
        } else {
            window_.events.emplace_back(editor::Typed{std::exchange(high, 0) + unit});
        }
    }
    send(editor::Exposed{});
    frames();
}

void Driver::enter(const std::string& field, std::string_view text) {
    typeInto(field, text);
    tap(Key::Enter);
}

void Driver::typeInto(const std::string& field, std::string_view text) {
    click(field);
    ImGuiInputTextState* typing = ImGui::GetInputTextState(ImGui::GetActiveID());
    REQUIRE(typing != nullptr);
    typing->SelectAll();
    if (text.empty()) {
        tap(Key::Backspace);
    }
    type(text);
}

void Driver::show(const std::string& panel) {
    model().layout.show(panel);
    frames(3);
    REQUIRE(model().layout.isShown(panel));
}

}  // namespace minolab::test
