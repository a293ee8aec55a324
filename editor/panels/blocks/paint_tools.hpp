// Painting the starting board, or the game under way.
#pragma once

#include "model/painter.hpp"
#include "panels/blocks/playfield.hpp"
#include "panels/command.hpp"
#include "panels/context.hpp"

namespace minolab::editor {

class PaintTools {
public:
    explicit PaintTools(Context& context) : context_(context) {}

    /// The tools, the palette and the buttons that change the whole board, for the left pane.
    void draw();
    /// A layer of the playfield: the left button uses the tool, and the right one takes away.
    void useOn(FieldView& field);
    void addCommands(Commands& commands);
    /// True if the text is cells that were copied here, which then follow the pointer.
    bool paste(std::string_view text) { return painter_.paste(text); }

private:
    void drawToolButtons();
    void drawInks();
    void drawBoardButtons();
    void drawResizePopup();
    void takePointer(FieldView& field, Point at);
    void drawPreview(FieldView& field, Point at);
    void addSelectionCommands(Commands& commands);
    void addBoardCommands(Commands& commands);
    std::vector<blocks::Cell> inks() const;
    void addGarbage();

    Context& context_;
    BlocksSession& session_ = context_.workspace.sandbox<blocks::Game>().session;
    Painter painter_{session_};
    int pointedRow_ = 0;  ///< The floor row, while the pointer is off the board.
    bool resizeAsked_ = false;
    Size newField_;
};

}  // namespace minolab::editor
