// The whole editor, one frame at a time.
#pragma once

#include "app/gui.hpp"
#include "app/modals.hpp"
#include "model/file_watcher.hpp"
#include "model/recovery.hpp"
#include "panels/desk.hpp"

namespace minolab::editor {

class Editor {
public:
    explicit Editor(Window& window);
    ~Editor();
    Editor(const Editor&) = delete;
    Editor& operator=(const Editor&) = delete;

    Context& context() { return context_; }
    bool hasQuit() const { return quit_; }

    /// Takes events, advances the game by that much wall time, and lays out the window.
    void update(double seconds);
    /// Paints what `update` laid out.
    void render();
    /// Work that goes on while nothing is drawn. Call it several times a second.
    void doChores(double seconds);
    /// False while another frame would look just like the last.
    bool needsFrame();

private:
    Desk& desk();
    std::vector<const Command*> commands();
    void addCommands();
    void addHelpCommands();
    void applyLook();
    void chooseScale(int percent);
    void onEvent(const WindowEvent& event);
    void onKey(KeyEvent event);
    void releaseKeys();
    void requestQuit();
    void runPending();
    /// Runs it, and reports any fault of the input.
    void guarded(const std::function<void()>& action);

    Window& window_;
    Gui gui_{window_};
    Context context_;
    Modals modals_{context_};
    Recovery recovery_{context_.workspace, context_.dialogs};
    FileWatcher watcher_{context_.workspace, context_.jobs, context_.dialogs, context_.files};
    /// By game, in the order of `io::AnyDocument`.
    std::array<Desk, std::variant_size_v<io::AnyDocument>> desks_;
    Commands commands_;
    Preferences savedPreferences_ = context_.preferences;
    /// ImGui needs a few frames to settle after anything happens.
    int framesToSettle_ = 0;
    std::string shownStatus_;
    double statusSeconds_ = 0;
    bool quit_ = false;
};

}  // namespace minolab::editor
