#include "panels/diagram/diagram_panel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/painting.hpp"
#include "io/fumen/editing.hpp"
#include "io/images/sheet.hpp"
#include "model/diagram_edits.hpp"
#include "model/level_edits.hpp"
#include "model/sharing.hpp"
#include "panels/command_names.hpp"
#include "scene/blocks_scene.hpp"
#include "widgets/fields.hpp"

namespace minolab::editor {
namespace {

namespace fumen = io::fumen;

bool isOnPage(Point cell) {
    return Rect{0, fumen::kGarbageRow, fumen::kWidth - 1, fumen::kHeight - 1}.contains(cell);
}

void dropPagePiece(fumen::Page& page) {
    if (page.piece) {
        page.piece = fumen::dropped(*page.piece, page.field);
    }
}

/// It is never carried forward, as the later pages' pieces would stay where they are.
void flipPage(OpenFile& file) {
    editPage(file, "Mirror", io::Carry::No,
             [](fumen::Page& page) { page = fumen::mirrored(page); });
}

/// A row of buttons that share the line.
void drawButtonRow(Actions& actions,
                   const std::vector<std::tuple<std::string, std::string, Action>>& row,
                   bool enabled = true) {
    const float width = shareOfLine(static_cast<int>(row.size()));
    for (const auto& [words, help, action] : row) {
        if (button(words, help, {.enabled = enabled, .width = width, .name = "Diagram " + words})) {
            actions.add(action);
        }
        ImGui::SameLine();
    }
    ImGui::NewLine();
}

}  // namespace

Action DiagramPanel::edit(std::string label, PageChange change) const {
    return [this, label = std::move(label), change = std::move(change)](OpenFile& file) {
        editPage(file, label, carries_ ? io::Carry::Forward : io::Carry::No, change);
    };
}

Action DiagramPanel::turnPage(int by) const {
    return [this, by](OpenFile& file) {
        const auto next = static_cast<std::ptrdiff_t>(file_.project().current) + by;
        if (next >= 0 && next < std::ssize(file_.project().levels)) {
            browseTo(file, static_cast<std::size_t>(next));
        }
    };
}

Action DiagramPanel::rotatePiece() {
    return edit("Rotate the piece", [this](fumen::Page& page) {
        piece_.rotation = turned(page.piece.value_or(piece_).rotation, blocks::Turn::Clockwise);
        if (page.piece) {
            page.piece->rotation = piece_.rotation;
            page.piece = fumen::keptInField(*page.piece);
        }
    });
}

bool DiagramPanel::isShown() const {
    return layout_.isShown(kName) && layout_.solo().empty() && canEditAsPage(file_);
}

void DiagramPanel::update(BlocksSession& session, Layout& layout) const {
    if (!isShown() || layout.isShown(panel::kPlayfield)) {
        return;
    }
    if (session.isPlaying()) {
        layout.show(panel::kPlayfield);
    } else {
        session.setMode(Mode::EditingStart);
    }
}

void DiagramPanel::draw(Actions& actions) {
    if (!canEditAsPage(file_)) {
        dimText(
            fmt::format("A diagram is a page of a fumen: {} cells wide, up to {} high, and with no "
                        "errors in its rules. This level is not one.",
                        fumen::kWidth, fumen::kHeight));
        return;
    }
    if (std::exchange(shownLevel_, file_.project().level().valid) !=
        file_.project().level().valid) {
        page_ = io::pageOf(std::get<io::BlocksDocument>(*shownLevel_));
    }
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const float controls = std::clamp(room.x * 0.48F, em(13), em(22));
    const float field = std::min(room.x - controls, room.y * 0.5F);
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(0.0F, (room.x - controls - field) / 2));
    drawField({std::max(field - em(0.5F), em(4)), room.y}, actions);
    ImGui::SameLine();
    ImGui::BeginChild("Page controls",
                      {std::min(controls, ImGui::GetContentRegionAvail().x), room.y});
    drawPageButtons(actions);
    drawTools(actions);
    drawPageFields(actions);
    ImGui::EndChild();
}

void DiagramPanel::drawField(ImVec2 size, Actions& actions) {
    Canvas canvas("Diagram page", size);
    GridView grid = GridView::fitted({fumen::kWidth, fumen::kHeight + 1}, canvas.area());
    grid.size.height = fumen::kHeight;
    grid.bottomLeft.y -= grid.cell;
    markGrid("Page", grid);
    io::drawPage(canvas.scene(), grid, page_, palette(), true);

    const Point cell = grid.cellAt(canvas.pointer());
    if (canvas.hovered() && isOnPage(cell)) {
        ui().pointerHint = cell.y == fumen::kGarbageRow
                               ? "The garbage row, which Rise pushes up"
                               : fmt::format("Cell ({},{})", cell.x, cell.y);
    }
    if (tool_ == PageTool::Piece) {
        placeWith(canvas, grid, actions);
        return;
    }
    if (canvas.hovered() && isOnPage(cell)) {
        canvas.scene().outline(grid.boxOf(cell), palette().accent, 2);
    }
    paintWith(canvas, cell, actions);
}

void DiagramPanel::paintWith(const Canvas& canvas, Point cell, Actions& actions) {
    const bool erases = canvas.held(ImGuiMouseButton_Right);
    if (!(erases || canvas.held()) || !ImGui::IsMousePosValid()) {
        lastPainted_.reset();
        return;
    }
    if (const std::optional<Point> from = std::exchange(lastPainted_, cell); from != cell) {
        const fumen::Mino ink = erases ? fumen::Mino::Empty : ink_;
        actions.add(edit("Paint the page",
                         [cells = lineBetween(from.value_or(cell), cell), ink](fumen::Page& page) {
                             for (const Point at : cells) {
                                 if (isOnPage(at)) {
                                     page.field.at(at) = ink;
                                 }
                             }
                         }));
    }
}

void DiagramPanel::placeWith(Canvas& canvas, const GridView& grid, Actions& actions) {
    piece_.centre = grid.cellAt(canvas.pointer());
    if (!fumen::Field::contains(piece_.centre) || !(canvas.hovered() || canvas.held())) {
        return;
    }
    const fumen::Piece placed = fumen::keptInField(piece_);
    drawSilhouette(canvas.scene(), grid, placed.cells(),
                   palette().shown(io::colourOf(placed.type)));
    if (canvas.held() && page_.piece != placed) {
        actions.add(edit("Place the piece", [placed](fumen::Page& page) { page.piece = placed; }));
    } else if (canvas.pressed(ImGuiMouseButton_Right)) {
        piece_.rotation = turned(piece_.rotation, blocks::Turn::Clockwise);
    }
}

void DiagramPanel::drawPageButtons(Actions& actions) const {
    const Project& project = file_.project();
    if (iconButton(Icon::StepBack, "Previous page",
                   withKey("The previous page", command_name::kPreviousPage),
                   project.current > 0)) {
        actions.add(turnPage(-1));
    }
    ImGui::SameLine();
    if (iconButton(Icon::StepForward, "Next page",
                   withKey("The next page", command_name::kNextPage),
                   project.current + 1 < project.levels.size())) {
        actions.add(turnPage(1));
    }
    ImGui::SameLine();
    label(fmt::format("Page {} of {}", project.current + 1, project.levels.size()));
    const float width = shareOfLine(2);
    if (button("Add next page", withKey("The page that follows the lock", command_name::kAddPage),
               {.emphasis = Emphasis::Primary, .width = width})) {
        actions.add([](OpenFile& file) { addNextPage(file); });
    }
    ImGui::SameLine();
    if (button("Delete page", {}, {.enabled = project.levels.size() > 1, .width = width})) {
        actions.add([](OpenFile& file) { removePage(file); });
    }
    ImGui::Separator();
}

void DiagramPanel::drawTools(Actions& actions) {
    const float width = shareOfLine(2);
    if (toggleButton("Paint cells", tool_ == PageTool::Paint,
                     "The right button erases. The lowest row is the garbage row.", width)) {
        tool_ = PageTool::Paint;
    }
    ImGui::SameLine();
    if (toggleButton("Place the piece", tool_ == PageTool::Piece,
                     "Click where it goes. The right button rotates it.", width)) {
        tool_ = PageTool::Piece;
    }
    drawMinoChoice();
    drawButtonRow(actions,
                  {{"Rotate", withKey("Rotate the page's piece", command_name::kRotatePagePiece),
                    rotatePiece()},
                   {"Drop", withKey("Drop the page's piece", command_name::kDropPagePiece),
                    edit("Drop the piece", dropPagePiece)},
                   {"Remove", "Remove the page's piece",
                    edit("Remove the piece", [](fumen::Page& page) { page.piece.reset(); })}},
                  page_.piece.has_value());
    ImGui::Separator();
}

void DiagramPanel::drawMinoChoice() {
    const bool paints = tool_ == PageTool::Paint;
    const int count = static_cast<int>(fumen::kTetrominoes.size()) + (paints ? 1 : 0);
    const float width = shareOfLine(count);
    fumen::Mino& chosen = paints ? ink_ : piece_.type;
    for (int code = 1; code <= count; ++code) {
        const auto mino = static_cast<fumen::Mino>(code);
        const std::string letter{letterOf(mino)};
        Canvas swatch("Mino " + letter, {width, em(1.6F)});
        swatch.scene().rounded(swatch.area().inset(mino == chosen ? 0 : em(0.2F)),
                               palette().shown(io::colourOf(mino)), em(0.2F));
        if (mino == chosen) {
            swatch.scene().outline(swatch.area(), palette().text, 2, em(0.2F));
        }
        swatch.text(swatch.area().centre(), letter, Colour{}, Font::Bold, kCentred);
        chosen = swatch.pressed() ? mino : chosen;
        ImGui::SameLine();
    }
    ImGui::NewLine();
}

void DiagramPanel::drawPageFields(Actions& actions) {
    const auto flag = [&](const char* name, bool fumen::Page::*member, const char* help) {
        if (bool value = page_.*member; checkbox(name, value, help)) {
            actions.add(edit(name, [member, value](fumen::Page& page) { page.*member = value; }));
        }
    };
    label("After this page", palette().dimText);
    flag("Lock", &fumen::Page::lock,
         "The piece locks, and full rows clear. Rise and Mirror need it too.");
    ImGui::SameLine();
    flag("Rise", &fumen::Page::rise, "The garbage row is pushed up into the field");
    ImGui::SameLine();
    flag("Mirror", &fumen::Page::mirror, "The field is flipped left to right");
    ImGui::SetNextItemWidth(-1);
    const IdScope ofPage(file_.project().current);
    if (const auto typed =
            textField("Comment", page_.comment, Commit::WhenDone, "Comment, or #Q=[](T)IO")) {
        actions.add(
            edit("Comment", [comment = *typed](fumen::Page& page) { page.comment = comment; }));
    }
    ImGui::Separator();
    drawButtonRow(actions,
                  {{"Grey out", "Make every cell of the field grey",
                    edit("Grey out", [](fumen::Page& page) { page = fumen::greyedOut(page); })},
                   {"Flip", "Mirror this page, with its piece and garbage row",
                    [](OpenFile& file) { flipPage(file); }},
                   {"Clear", "Empty this page",
                    edit("Clear", [](fumen::Page& page) { page = fumen::emptied(page); })}});
    checkbox(
        "Carry edits forward", carries_,
        "Later pages take up an edit, as in fumen, until one changes the same cell or comment");
    ImGui::Separator();
    const ExportScope all = file_.project().isPack ? ExportScope::Pack : ExportScope::Level;
    drawButtonRow(
        actions,
        {{"Copy fumen", "Copy every page as one fumen",
          [all](Sharing& sharing) {
              sharing.copy(all, io::ExportFormat::Fumen,
                           [](const std::string& text) { ImGui::SetClipboardText(text.c_str()); });
          }},
         {"Save sheet…", "Every page in one PNG", [](Sharing& sharing) { sharing.saveSheet(); }}});
}

void DiagramPanel::addCommands(Commands& commands) {
    const auto isShown = [this] { return this->isShown(); };
    const auto show = [](Layout& layout, BlocksSession& session) {
        session.setMode(Mode::EditingStart);
        layout.show(kName);
    };
    commands.insert(
        commands.begin(),
        {{Menu::Paint, command_name::kEditDiagram, ctrl('D'), show,
          [this] { return canEditAsPage(file_); }},
         {.menu = Menu::Paint,
          .label = command_name::kPreviousPage,
          .shortcut = {Key::Left},
          .run = turnPage(-1),
          .enabled = isShown,
          .repeats = true},
         {.menu = Menu::Paint,
          .label = command_name::kNextPage,
          .shortcut = {Key::Right},
          .run = turnPage(1),
          .enabled = isShown,
          .repeats = true},
         {Menu::Paint,
          command_name::kAddPage,
          {Key::Enter},
          [](OpenFile& file) { addNextPage(file); },
          isShown},
         {Menu::Paint, command_name::kRotatePagePiece, {Key::Up}, rotatePiece(), isShown},
         {Menu::Paint,
          command_name::kDropPagePiece,
          {Key::Down},
          edit("Drop the piece", dropPagePiece),
          isShown}});
    commands.push_back({Menu::File, "Export the pages as a sheet…", {}, [](Sharing& sharing) {
                            sharing.saveSheet();
                        }});
}

}  // namespace minolab::editor
