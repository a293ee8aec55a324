// The whole editor, one frame at a time.
#pragma once

#include <memory>
#include <string>

#include "app/gui.hpp"
#include "app/modals.hpp"
#include "app/panel_list.hpp"
#include "app/window.hpp"
#include "app/window_event.hpp"
#include "io/disk/files.hpp"
#include "model/action.hpp"
#include "model/file_watcher.hpp"
#include "model/keys.hpp"
#include "model/model.hpp"
#include "model/preferences.hpp"
#include "model/project.hpp"
#include "model/recovery.hpp"
#include "panels/command.hpp"
#include "panels/game_ui.hpp"

namespace minolab::editor {

enum class Launch { Editor, PlayOnly };

class Editor {
public:
    explicit Editor(Window& window, Launch launch = Launch::Editor);
    Editor(const Editor&) = delete;
    Editor& operator=(const Editor&) = delete;

    Model& model() { return model_; }
    /// That of the current level's game.
    GameUi& game() { return games_.at(model_.file.project().level().draft->index()); }
    bool hasQuit() const { return quit_; }
    /// In place of any other modal window, such as the welcome.
    void showScreenshot(const io::Path& path);

    /// Takes events, advances the game by that much wall time, and lays out the window.
    void update(double seconds);
    /// Paints what `update` laid out.
    void render();
    /// Work that goes on while nothing is drawn. Call it several times a second.
    void doChores(double seconds);
    /// False while another frame would look just like the last.
    bool needsFrame();

private:
    void addFileCommands(Commands& commands);
    void addEditCommands(Commands& commands) const;
    void addLookCommands(Commands& commands);
    /// Those that come after a game's own in their menus.
    void addLastCommands(GameUi& game);

    void drawWindow(Actions& actions);
    void applyLook();
    void chooseScale(int percent);
    void keepPreferences();
    void onEvent(const WindowEvent& event);
    void onKey(KeyEvent event, Actions& actions);
    const Command* commandFor(KeyEvent event);
    bool isCommand(const WindowEvent& event);
    void onDrop(const std::vector<std::string>& names, Actions& actions);
    void requestQuit();

    /// The one place where actions change the model. Any fault of the input is reported.
    void apply(const Action& action);
    void apply(Actions& actions);

    Window& window_;
    Gui gui_{window_};
    Model model_;
    Modals modals_{model_.dialogs};
    Recovery recovery_{model_.file, model_.dialogs};
    FileWatcher watcher_{model_.file, model_.jobs, model_.dialogs, model_.storage};
    GameUis games_;
    const GameUi* laidOut_ = nullptr;  ///< The one whose panels the layout holds.
    std::shared_ptr<Lineage> shownLevel_;
    Preferences savedPreferences_ = model_.preferences;
    /// ImGui needs a few frames to settle after anything happens.
    int framesToSettle_ = 0;
    std::string shownStatus_;
    double statusSeconds_ = 0;
    bool quit_ = false;
};

}  // namespace minolab::editor
