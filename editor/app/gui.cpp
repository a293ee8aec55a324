#include "app/gui.hpp"

#include <glad/gl.h>

#include <imgui_backend_shim.hpp>

#include "base/overloaded.hpp"

namespace minolab::editor {

Gui::Gui(Window& window) : window_(window) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.UserData = &ui_;
    io.IniFilename = nullptr;
    ImGui_ImplGlfw_InitForOpenGL(window.handle(), false);
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

Gui::~Gui() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
}

void Gui::takeEvents(const std::function<void(const WindowEvent&)>& also) {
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
                   [&](KeyChanged change) {
                       // Outside a text field Tab is a command, and must not enter one too.
                       if (change.key.place == Key::Tab &&
                           change.key.action != KeyAction::Release &&
                           !ImGui::GetIO().WantTextInput) {
                           return;
                       }
                       shim::feedKey(handle, static_cast<int>(change.key.place),
                                     static_cast<int>(change.key.meaning.key), change.scancode,
                                     static_cast<int>(change.key.action), change.modifiers);
                   },
                   [&](Typed typed) { ImGui_ImplGlfw_CharCallback(handle, typed.character); },
                   [](const auto&) {},
               },
               event);
}

void Gui::beginFrame(double seconds) {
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
