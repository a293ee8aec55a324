// The menus and keys of the painting tools.
#include "model/level_edits.hpp"
#include "panels/blocks/paint_tools.hpp"
#include "panels/blocks/tool_table.hpp"

namespace minolab::editor {

void PaintTools::addCommands(Commands& commands) {
    for (const ToolInfo& info : kTools) {
        commands.push_back(
            {.menu = Menu::Paint,
             .label = nameOf(info.tool),
             .shortcut = plain(info.key),
             .run = [this, tool = info.tool] { painter_.chooseTool(tool); },
             .checked = [this, tool = info.tool] { return painter_.tool() == tool; }});
    }
    const auto nextInk = [this] {
        const std::vector<blocks::Cell> all = inks();
        const auto place = std::ranges::find(all, painter_.ink()) - all.begin();
        painter_.chooseInk(all[(place + 1) % all.size()]);
    };
    commands.push_back({Menu::Paint, "Next colour", plain('D'), nextInk});
    commands.push_back({Menu::Paint, "Turn the stamp", plain('T'),
                        [this] { painter_.turnStamp(blocks::Turn::Clockwise); }});
    addBoardCommands(commands);
    addSelectionCommands(commands);
    commands.push_back({Menu::Play, "Make this position the start", shifted({Key::Tab}),
                        [this] { takePositionAsStart(session_); },
                        [this] { return !session_.isEditingStart(); }});
}

void PaintTools::addBoardCommands(Commands& commands) {
    commands.push_back({.menu = Menu::Paint,
                        .label = "Mirror",
                        .shortcut = plain('H'),
                        .run = [this] { painter_.mirror(); },
                        .startsGroup = true});
    const auto addShift = [&](const std::string& way, Key key, Point by) {
        commands.push_back({.menu = Menu::Paint,
                            .label = "Shift " + way,
                            .shortcut = shifted({key}),
                            .run = [this, by] { painter_.shift(by); },
                            .repeats = true});
    };
    addShift("left", Key::Left, {-1, 0});
    addShift("right", Key::Right, {1, 0});
    addShift("up", Key::Up, {0, 1});
    addShift("down", Key::Down, {0, -1});
    commands.insert(
        commands.end(),
        {{Menu::Paint, "Insert a row", {Key::Insert}, [this] { painter_.insertRows(pointedRow_); }},
         {Menu::Paint,
          "Delete a row",
          {Key::Backspace},
          [this] { painter_.deleteRows(pointedRow_); }},
         {Menu::Paint, "Add garbage", shifted(plain('G')), [this] { addGarbage(); }},
         {Menu::Paint, "Clear", {}, [this] { painter_.erase("Clear"); }},
         {Menu::Paint, "Resize…", {}, [this] { resizeAsked_ = true; }}});
}

void PaintTools::addSelectionCommands(Commands& commands) {
    const auto selected = [this] { return painter_.selection().has_value(); };
    const auto copy = [this] {
        const std::string cells = painter_.copy();
        if (!cells.empty()) {
            ImGui::SetClipboardText(cells.c_str());
        }
        context_.dialogs.say(cells.empty() ? "There are no cells to copy"
                                           : "Copied the cells as text");
    };
    const auto cut = [this, copy] {
        copy();
        painter_.erase("Cut");
    };
    commands.insert(
        commands.end(),
        {{Menu::Edit, "Cut", ctrl('X'), cut, selected},
         {Menu::Edit, "Copy", ctrl('C'), copy},
         {Menu::Edit,
          "Erase the selection",
          {Key::Delete},
          [this] { painter_.erase("Erase"); },
          selected},
         {Menu::Edit, "Select the stack", ctrl('A'), [this] { painter_.selectStack(); }},
         {Menu::Edit,
          "Select nothing",
          {Key::Escape},
          [this] { painter_.cancel(); },
          [this] { return painter_.selection() || painter_.isPasting() || painter_.inStroke(); }}});
}

}  // namespace minolab::editor
