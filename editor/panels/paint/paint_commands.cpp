#include "panels/paint/paint_commands.hpp"

#include <algorithm>
#include <string>
#include <type_traits>
#include <utility>

#include "blocks/painting.hpp"
#include "model/diagram_edits.hpp"
#include "model/dialogs.hpp"
#include "model/keys.hpp"
#include "model/level_edits.hpp"
#include "model/paint_media.hpp"
#include "panels/command_names.hpp"
#include "panels/paint/tool_table.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

template <Playable G>
void addToolCommands(Commands& commands, const Session<G>& session, const Painter<G>& painter) {
    for (const Tool tool : PaintMedium<G>::kTools) {
        commands.push_back({.menu = Menu::Paint,
                            .label = nameOf(tool),
                            .shortcut = plain(kToolInfos.at(static_cast<std::size_t>(tool)).key),
                            .run = [tool](Painter<G>& used) { used.chooseTool(tool); },
                            .checked = [&painter, tool] { return painter.tool() == tool; }});
    }
    const auto nextInk = [&session](Painter<G>& used) {
        const auto inks = PaintMedium<G>::inks(*session.stateRules());
        const auto place = std::ranges::find(inks, used.ink()) - inks.begin();
        used.chooseInk(inks[(place + 1) % inks.size()]);
    };
    commands.push_back({Menu::Paint, "Next ink", plain('D'), nextInk});
    if constexpr (std::is_same_v<G, blocks::Game>) {
        commands.push_back({Menu::Paint, "Rotate the stamp", plain('T'),
                            [](Painter<G>& used) { used.turnStamp(blocks::Turn::Clockwise); }});
    }
}

template <Playable G>
void addBoardCommands(Commands& commands, const Session<G>& session, const Painter<G>& painter) {
    const auto isSettled = [&painter] { return !painter.isPasting(); };
    commands.push_back({.menu = Menu::Paint,
                        .label = command_name::kMirror,
                        .shortcut = plain('H'),
                        .run = [](OpenFile& file) { mirrorPainting(file); },
                        .enabled = isSettled,
                        .startsGroup = true});
    const auto addShift = [&](const std::string& way, Key key, Point by) {
        commands.push_back({.menu = Menu::Paint,
                            .label = "Shift " + way,
                            .shortcut = shifted({key}),
                            .run = [by](Painter<G>& used) { used.shift(by); },
                            .enabled = isSettled,
                            .repeats = true});
    };
    addShift("left", Key::Left, {-1, 0});
    addShift("right", Key::Right, {1, 0});
    addShift("up", Key::Up, {0, 1});
    addShift("down", Key::Down, {0, -1});
    // In Fruit Box, Backspace takes back a typed digit.
    const Shortcut deleteKey{Key::Backspace, false, std::is_same_v<G, fruit::Game>};
    Command fill = fillCommand(session);
    fill.enabled = isSettled;
    commands.insert(
        commands.end(),
        {{Menu::Paint,
          "Insert a row",
          {Key::Insert},
          [](Painter<G>& used) { used.insertRows(); },
          isSettled},
         {Menu::Paint, "Delete a row", deleteKey, [](Painter<G>& used) { used.deleteRows(); },
          isSettled},
         fill,
         {Menu::Paint, "Clear", {}, [](OpenFile& file) { clearPainting(file); }, isSettled}});
}

template <Playable G>
void copyCells(Painter<G>& painter, Dialogs& dialogs) {
    const std::string cells = painter.copy();
    if (!cells.empty()) {
        ImGui::SetClipboardText(cells.c_str());
    }
    dialogs.say(cells.empty() ? "There are no cells to copy" : "Copied the cells as text");
}

template <Playable G>
void addSelectionCommands(Commands& commands, const Painter<G>& painter) {
    const auto selected = [&painter] { return painter.selection().has_value(); };
    const auto cut = [](Painter<G>& used, Dialogs& dialogs) {
        copyCells(used, dialogs);
        used.erase("Cut");
    };
    commands.insert(
        commands.end(),
        {{Menu::Edit, "Cut", ctrl('X'), cut, selected},
         {Menu::Edit, "Copy", ctrl('C'),
          [](Painter<G>& used, Dialogs& dialogs) { copyCells(used, dialogs); }},
         {Menu::Edit,
          "Erase the selection",
          {Key::Delete},
          [](Painter<G>& used) { used.erase("Erase"); },
          selected},
         {Menu::Edit, "Select all", ctrl('A'), [](Painter<G>& used) { used.selectAll(); }},
         {Menu::Edit,
          "Select nothing",
          {Key::Escape},
          [](Painter<G>& used) { used.cancel(); },
          [&painter] { return painter.selection() || painter.isPasting(); }}});
}

}  // namespace

Command fillCommand(const BlocksSession& session) {
    const auto addGarbage = [&session](BlocksPainter& painter) {
        constexpr int kRowsAtOnce = 4;
        Random random(freshSeed());
        const int gapChange = session.stateRules()->settings().garbage.gapChange;
        painter.edit("Garbage", [&](blocks::Board& board) {
            blocks::addGarbage(board, kRowsAtOnce, gapChange, random);
        });
    };
    return {Menu::Paint, "Add garbage", shifted(plain('G')), addGarbage};
}

Command fillCommand(const FruitSession& /*session*/) {
    return {Menu::Paint, "Deal digits", shifted(plain('G')), [](FruitPainter& painter) {
                painter.fill("Deal digits", FruitPainter::Medium::kAnyDigit);
            }};
}

template <Playable G>
void addPaintCommands(Commands& commands, const Session<G>& session, const Painter<G>& painter) {
    Commands painting;
    addToolCommands(painting, session, painter);
    addBoardCommands(painting, session, painter);
    for (Command& command : painting) {
        command.enabled = [&session, &painter, also = command.enabled] {
            return painter.isActive() && !session.isPlaying() && (!also || also());
        };
        commands.push_back(std::move(command));
    }
    addSelectionCommands(commands, painter);
    commands.push_back({Menu::Paint, command_name::kKeepAsStart, shifted({Key::Tab}),
                        [](Session<G>& edited) { takePositionAsStart(edited); },
                        [&session] { return !session.isEditingStart(); }});
}

template void addPaintCommands(Commands&, const BlocksSession&, const BlocksPainter&);
template void addPaintCommands(Commands&, const FruitSession&, const FruitPainter&);

}  // namespace minolab::editor
