// The level as a page of a fumen: its field, garbage row, piece, flags and comment.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "io/fumen/page.hpp"
#include "model/action.hpp"
#include "model/layout.hpp"
#include "model/open_file.hpp"
#include "panels/command.hpp"
#include "widgets/canvas.hpp"

namespace minolab::editor {

class DiagramPanel {
public:
    static constexpr const char* kName = "Diagram";

    DiagramPanel(const OpenFile& file, const Layout& layout) : file_(file), layout_(layout) {}

    /// To tests the grid is "Page".
    void draw(Actions& actions);
    /// In the playfield's place, it holds the game at its start; play brings the playfield back.
    void update(BlocksSession& session, Layout& layout) const;
    /// They come before others with the same keys, and work while the panel is shown.
    void addCommands(Commands& commands);

private:
    enum class PageTool { Paint, Piece };
    using PageChange = std::function<void(io::fumen::Page&)>;

    bool isShown() const;
    Action edit(std::string label, PageChange change) const;
    Action turnPage(int by) const;
    Action rotatePiece();

    void drawField(ImVec2 size, Actions& actions);
    void paintWith(const Canvas& canvas, Point cell, Actions& actions);
    void placeWith(Canvas& canvas, const GridView& grid, Actions& actions);
    void drawPageButtons(Actions& actions) const;
    void drawTools(Actions& actions);
    void drawMinoChoice();
    void drawPageFields(Actions& actions);

    const OpenFile& file_;
    const Layout& layout_;
    DocumentPtr shownLevel_;
    io::fumen::Page page_;  ///< Of `shownLevel_`.

    PageTool tool_ = PageTool::Paint;
    io::fumen::Mino ink_ = io::fumen::Mino::Grey;
    io::fumen::Piece piece_;  ///< The type and rotation that a click places.
    bool carries_ = true;
    std::optional<Point> lastPainted_;
};

}  // namespace minolab::editor
