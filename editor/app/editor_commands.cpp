// The commands that do not depend on the game.
#include "app/editor.hpp"
#include "app/game_keys_sheet.hpp"
#include "app/sheets.hpp"

namespace minolab::editor {

void Editor::addCommands() {
    FileActions& files = context_.files;
    Workspace& workspace = context_.workspace;
    const auto undo = [&] {
        const History& history = workspace.history();
        context_.dialogs.say("Undid: " + history.steps()[history.done() - 1].label);
        workspace.undo();
    };
    const auto redo = [&] {
        const History& history = workspace.history();
        context_.dialogs.say("Redid: " + history.steps()[history.done()].label);
        workspace.redo();
    };
    commands_ = {
        {Menu::File, "New", ctrl('N'), [&] { files.createNew(); }},
        {Menu::File, "Open…", ctrl('O'), [&] { files.chooseAndOpen(); }},
        {Menu::File,
         "Import a .rul, kicks, a fumen or a board…",
         {},
         [&] { files.chooseAndOpen(); }},
        {.menu = Menu::File,
         .label = "Save",
         .shortcut = ctrl('S'),
         .run = [&] { files.save(); },
         .startsGroup = true},
        {Menu::File, "Save as…", shifted(ctrl('S')), [&] { files.saveAs(); }},
        {Menu::File, "Save the replay…", ctrl('R'), [&] { files.saveReplay(); }},
        {.menu = Menu::File,
         .label = "Quit",
         .shortcut = ctrl('Q'),
         .run = [this] { requestQuit(); },
         .startsGroup = true},
        {.menu = Menu::Edit,
         .label = "Undo",
         .shortcut = ctrl('Z'),
         .run = undo,
         .enabled = [&] { return workspace.history().canUndo(); },
         .repeats = true},
        {.menu = Menu::Edit,
         .label = "Redo",
         .shortcut = ctrl('Y'),
         .run = redo,
         .enabled = [&] { return workspace.history().canRedo(); },
         .repeats = true},
        {.menu = Menu::Edit,
         .label = "Game keys…",
         .run =
             [this] {
                 modals_.show(gameKeysSheet(context_, modals_, [this] { return commands(); }));
             },
         .startsGroup = true},
        switchCommand(Menu::View, "Light theme", context_.preferences.lightTheme),
        switchCommand(Menu::View, "Colours for colour blindness", context_.preferences.colourBlind),
    };
    for (const int percent : {100, 125, 150, 175, 200}) {
        int& scale = context_.preferences.scalePercent;
        commands_.push_back({.menu = Menu::View,
                             .label = "Scale " + std::to_string(percent) + "%",
                             .run = [this, percent] { chooseScale(percent); },
                             .checked = [&scale, percent] { return scale == percent; },
                             .startsGroup = percent == kSmallestScale});
    }
    commands_.push_back(
        switchCommand(Menu::View, "Library and tools", context_.preferences.panes.showsLeft));
    commands_.back().startsGroup = true;
    commands_.push_back(
        switchCommand(Menu::View, "Timeline", context_.preferences.panes.showsTimeline));
    commands_.push_back(
        {Menu::View, "Reset the layout", {}, [this] { context_.preferences.panes = {}; }});
}

void Editor::addHelpCommands() {
    commands_.insert(
        commands_.end(),
        {{Menu::Help, "Find a command…", ctrl('P'),
          [this] { modals_.show(paletteSheet(context_, modals_, desk(), commands())); }},
         {Menu::Help,
          "Keys",
          {Key::F1},
          [this] { modals_.show(shortcutsSheet(context_, modals_, commands())); }},
         {Menu::Help, "What to try", {}, [this] {
              modals_.show(welcomeSheet(context_, modals_));
          }}});
}

}  // namespace minolab::editor
