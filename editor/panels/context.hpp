// What a panel may use.
#pragma once

#include "model/button_latch.hpp"
#include "model/file_actions.hpp"

namespace minolab::editor {

struct Context {
    Preferences preferences = loadPreferences();
    Workspace workspace;
    Jobs jobs;
    Dialogs dialogs;
    FileActions files{workspace, jobs, dialogs, preferences};
    /// While set, it takes the next key press in place of the game and the commands.
    std::function<void(KeyEvent)> keyCapture;
    /// What is printed on the key at that place, in the user's layout.
    std::function<std::string(Key)> keyName;

    /// Runs an action after this frame's panels are drawn. Anything that changes the level or the
    /// game being shown, such as undo, goes through here. An `InputError` from it is reported.
    void later(std::function<void()> action) { pending.push_back(std::move(action)); }
    std::vector<std::function<void()>> pending;

    void showTab(TabName tab) { preferences.tab = tab; }
};

}  // namespace minolab::editor
