#include "app/gui.hpp"

#include <glad/gl.h>
#include <imgui_internal.h>

#include <algorithm>
#include <imgui_backend_shim.hpp>
#include <string>
#include <utility>
#include <variant>

#include "base/overloaded.hpp"

namespace minolab::editor {

namespace {

const char* readSystemClipboard() {
    static std::string narrow;
    const char* text = glfwGetClipboardString(nullptr);
    if (text == nullptr || !ui().inTextField) {
        return text;
    }
    narrow = ui().standIns.toNarrow(text);
    return narrow.c_str();
}

void writeSystemClipboard(const char* text) {
    glfwSetClipboardString(nullptr, ui().inTextField ? ui().standIns.toWide(text).c_str() : text);
}

bool isTyping() {
    return ImGui::GetActiveID() != 0 && ImGui::GetInputTextState(ImGui::GetActiveID()) != nullptr;
}

bool clicksAwayFromText(const WindowEvent& event) {
    const auto* change = std::get_if<ButtonChanged>(&event);
    return change != nullptr && change->down && !ui().typing.empty() &&
           ImGui::GetHoveredID() != ImGui::GetActiveID();
}

}  // namespace

Gui::Gui(Window& window) : window_(window) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.UserData = &ui_;
    io.IniFilename = nullptr;
    ImGui_ImplGlfw_InitForOpenGL(window.handle(), false);
    ImGui_ImplOpenGL3_Init("#version 330 core");
    shim::useClipboard<readSystemClipboard, writeSystemClipboard>();
}

Gui::~Gui() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
}

void Gui::takeEvents(const std::function<bool(const WindowEvent&)>& isCommand,
                     const std::function<void(const WindowEvent&)>& also) {
    // A command does not run on a value that was refused, such as a save that would lack it.
    if (std::exchange(ui_.typingEnded, false) && ui_.refusal.field != 0 &&
        !window_.events.empty() && !std::holds_alternative<ButtonChanged>(window_.events.front())) {
        window_.events.pop_front();
    }
    ui_.escapePressed = false;
    bool moved = false;
    bool typed = false;
    for (bool more = true; more && !window_.events.empty();) {
        const WindowEvent event = window_.events.front();
        const bool isButton = std::holds_alternative<ButtonChanged>(event);
        const auto* key = std::get_if<KeyChanged>(&event);
        // Letters reach a text field as characters, so their keys need not wait.
        const bool isEditingKey = key != nullptr && ImGui::GetIO().WantTextInput &&
                                  (key->key.place >= Key::Escape || key->key.meaning.ctrl);
        if ((isButton && moved) || ((isButton || isEditingKey) && typed)) {
            break;
        }
        if (isTyping() && (clicksAwayFromText(event) || isCommand(event))) {
            if (!typed) {
                ImGui::ClearActiveID();
                ui_.typingEnded = true;
                ui_.refusal = {};
            }
            break;
        }
        window_.events.pop_front();
        ui_.escapePressed = ui_.escapePressed || (key != nullptr && key->key.place == Key::Escape &&
                                                  key->key.action == KeyAction::Press);
        feed(event);
        also(event);
        moved = moved || std::holds_alternative<PointerMoved>(event);
        typed = typed || std::holds_alternative<Typed>(event);
        more = !isButton && !isEditingKey;
    }
}

void Gui::feed(const WindowEvent& event) {
    GLFWwindow* handle = window_.handle();
    std::visit(Overloaded{
                   [&](PointerMoved move) { pointer_ = move.to; },
                   [&](ButtonChanged change) {
                       buttons_[static_cast<std::size_t>(change.button)] = change.down;
                   },
                   [&](Scrolled scroll) {
                       ImGui_ImplGlfw_ScrollCallback(handle, scroll.by.x, scroll.by.y);
                   },
                   [&](const KeyChanged& change) { feedKey(change); },
                   [&](Typed typed) {
                       ImGui_ImplGlfw_CharCallback(handle, ui_.standIns.toNarrow(typed.character));
                   },
                   [](const auto&) {},
               },
               event);
}

void Gui::feedKey(const KeyChanged& change) {
    const KeyEvent& key = change.key;
    // Outside a text field Tab is a command, and must not enter one too.
    if (key.place == Key::Tab && key.action != KeyAction::Release &&
        !ImGui::GetIO().WantTextInput) {
        return;
    }
    if (key.action == KeyAction::Press) {
        pressedAs_[key.place] = key.meaning.key;
    }
    shim::feedKey(window_.handle(), static_cast<int>(key.place),
                  static_cast<int>(pressedAs_[key.place]), change.scancode,
                  static_cast<int>(key.action), change.modifiers);
}

void Gui::beginFrame(double seconds) {
    if (!isTyping() && !ImGui::GetIO().WantTextInput) {
        ui_.standIns.clear();
    }
    const bool fontsChanged = ui_.fonts.update();
    applyTheme();
    ui_.scenes.clear();
    ui_.landmarks.found.clear();
    ui_.pointerHint.clear();
    ui_.animating = false;
    ImGui_ImplOpenGL3_NewFrame();
    if (fontsChanged) {
        shim::renewFontTexture();
    }
    ImGui_ImplGlfw_NewFrame();
    shim::setPointer({pointer_.x, pointer_.y}, buttons_);
    ImGui::GetIO().DeltaTime = static_cast<float>(std::max(seconds, 1e-4));
    ImGui::NewFrame();
}

void Gui::render(Colour background) {
    ImGui::Render();
    const Size size = window_.framebufferSize();
    const ImVec4 colour = toVec4(background);
    glViewport(0, 0, size.width, size.height);
    glClearColor(colour.x, colour.y, colour.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace minolab::editor
