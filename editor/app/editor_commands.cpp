// The commands that do not depend on the game.
#include <string>

#include "app/command_palette.hpp"
#include "app/controls_dialog.hpp"
#include "app/editor.hpp"
#include "app/help_dialogs.hpp"
#include "app/new_file_dialog.hpp"
#include "app/shortcuts_dialog.hpp"
#include "app/web_page_dialog.hpp"
#include "model/dialogs.hpp"
#include "model/history.hpp"
#include "model/keys.hpp"
#include "model/open_file.hpp"
#include "model/preferences.hpp"
#include "model/storage.hpp"
#include "panels/command.hpp"
#include "panels/command_names.hpp"
#include "panels/game_ui.hpp"

namespace minolab::editor {

void Editor::addFileCommands(Commands& commands) {
    const auto open = [](Storage& storage) { storage.chooseAndOpen(); };
    const auto openScreenshot = [this](Dialogs& dialogs) {
        const auto show = [this](const io::Path& path) { showScreenshot(path); };
        dialogs.chooseFile(
            {FileUse::Open, "Open a screenshot", {}, show, {".png", ".jpg", ".jpeg"}});
    };
    commands.insert(
        commands.end(),
        {
            {Menu::File, "New…", ctrl('N'), [this] { modals_.show(newFileDialog(modals_)); }},
            {Menu::File, command_name::kOpen, ctrl('O'), open},
            {Menu::File, "Open a screenshot…", {}, openScreenshot},
            {Menu::File, "Import a .rul, kicks, a fumen or a board…", {}, open},
            {Menu::File, "Bring back the last game", shifted(ctrl('T')),
             [](Storage& storage) { storage.bringBack(); },
             [this] { return model_.file.setAside() != nullptr; }},
            {.menu = Menu::File,
             .label = command_name::kSave,
             .shortcut = ctrl('S'),
             .run = [](Storage& storage) { storage.save(); },
             .startsGroup = true},
            {Menu::File, "Save as…", shifted(ctrl('S')),
             [](Storage& storage) { storage.saveAs(); }},
            {Menu::File, "Save the replay…", ctrl('R'),
             [](Storage& storage) { storage.saveReplay(); }},
            {.menu = Menu::File,
             .label = "Share as a web page…",
             .run =
                 [this] {
                     modals_.show(webPageDialog(modals_, model_.file, model_.storage.library()));
                 },
             .startsGroup = true},
        });
}

void Editor::addEditCommands(Commands& commands) const {
    const History& history = model_.file.history();
    const auto undo = [&history](OpenFile& file, Dialogs& dialogs) {
        dialogs.say("Undid: " + history.steps()[history.done() - 1].label);
        file.undo();
    };
    const auto redo = [&history](OpenFile& file, Dialogs& dialogs) {
        dialogs.say("Redid: " + history.steps()[history.done()].label);
        file.redo();
    };
    commands.insert(commands.end(), {
                                        {.menu = Menu::Edit,
                                         .label = command_name::kUndo,
                                         .shortcut = ctrl('Z'),
                                         .run = undo,
                                         .enabled = [&history] { return history.canUndo(); },
                                         .repeats = true},
                                        {.menu = Menu::Edit,
                                         .label = "Redo",
                                         .shortcut = ctrl('Y'),
                                         .run = redo,
                                         .enabled = [&history] { return history.canRedo(); },
                                         .repeats = true},
                                    });
}

void Editor::addLookCommands(Commands& commands) {
    const Preferences& preferences = model_.preferences;
    const auto addSwitch = [&](const char* label, bool Preferences::*flag, bool startsGroup) {
        commands.push_back(
            {.menu = Menu::View,
             .label = label,
             .run = [flag](Preferences& changed) { changed.*flag = !(changed.*flag); },
             .checked = [&preferences, flag] { return preferences.*flag; },
             .startsGroup = startsGroup});
    };
    addSwitch("Light theme", &Preferences::lightTheme, true);
    addSwitch("Colours for colour blindness", &Preferences::colourBlind, false);
    for (const int percent : {100, 125, 150, 175, 200}) {
        commands.push_back(
            {.menu = Menu::View,
             .label = "Scale " + std::to_string(percent) + "%",
             .run = [this, percent] { chooseScale(percent); },
             .checked = [&preferences, percent] { return preferences.scalePercent == percent; },
             .startsGroup = percent == kSmallestScale});
    }
}

void Editor::addLastCommands(GameUi& game) {
    const Preferences& preferences = model_.preferences;
    game.commands.insert(
        game.commands.end(),
        {
            {.menu = Menu::File,
             .label = "Quit",
             .shortcut = ctrl('Q'),
             .run = [this] { requestQuit(); },
             .startsGroup = true},
            {.menu = Menu::Play,
             .label = command_name::kControls,
             .run = [&] { modals_.show(controlsDialog(preferences, modals_, game.commands)); },
             .startsGroup = true},
            {Menu::Edit,
             "Command keys…",
             {},
             [&] { modals_.show(shortcutsDialog(modals_, game.commands, preferences)); }},
            {Menu::Help, "Find a command or a rule…", ctrl('P'),
             [&] {
                 modals_.show(commandPalette(modals_, game, model_.storage.library(), preferences));
             }},
            {Menu::Help,
             "Keys",
             {Key::F1},
             [&] { modals_.show(keyListDialog(modals_, game.commands, preferences)); }},
            {Menu::Help, "What to try", {}, [this] { modals_.show(welcomeDialog(modals_)); }},
        });
}

}  // namespace minolab::editor
