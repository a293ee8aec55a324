// The painting tools of the block game, from a press of the pointer to an undo step.
#pragma once

#include "model/session.hpp"

namespace minolab::editor {

enum class Tool { Brush, Eraser, Line, Rectangle, Fill, Picker, Stamp, Row, Mark, Select };

/// Such as "Rectangle". It also names the tool's undo steps.
std::string nameOf(Tool tool);

/// The right button uses a tool to take away what the left one puts.
enum class StrokeKind { Put, TakeAway };

/// Changes the level's board while its start is edited or no frame has been played, and otherwise
/// only the board of the game under way.
class Painter {
public:
    explicit Painter(BlocksSession& session) : session_(session) {}

    Tool tool() const { return tool_; }
    void chooseTool(Tool tool);
    /// Grey, once an edit has removed the piece that was chosen.
    blocks::Cell ink() const;
    /// A piece's colour also makes that piece the stamp; grey keeps the stamp's shape.
    void chooseInk(blocks::Cell ink);
    void turnStamp(blocks::Turn turn) { orientation_ = turned(orientation_, turn); }

    void press(Point at, StrokeKind kind);
    void drag(Point to);
    void release();
    /// Drops the stroke under way, the cells being pasted and the selection.
    void cancel();
    bool inStroke() const { return stroke_.has_value(); }
    /// The board as it would be after the stroke under way, or else after a click on `pointed`.
    blocks::Board preview(Point pointed) const;

    /// It follows the pointer while it is being moved.
    std::optional<Rect> selection() const;
    void selectStack();
    bool isPasting() const { return pasted_.has_value(); }

    // These act on the selection, or on the whole board if there is none.

    /// Gives the cells as text, for the system's clipboard.
    std::string copy();
    void erase(const std::string& label);
    void mirror();
    void shift(Point by);

    /// If `text` is what `copy` gave last, its cells follow the pointer until a click lays them
    /// down.
    bool paste(std::string_view text);
    /// These take the selection's rows, if there is one, and row `y` otherwise.
    void insertRows(int y);
    void deleteRows(int y);
    void addGarbage(int rows, Seed seed);

private:
    struct Stroke {
        Point from;
        Point to;
        StrokeKind kind = StrokeKind::Put;
        bool movesSelection = false;
    };

    const blocks::Board& board() const { return session_.state().board; }
    Rect target() const;
    bool paintsAsItGoes() const;
    Stroke strokeAt(Point at, StrokeKind kind) const;
    Rect pastedArea(Point pointed) const;
    void apply(blocks::Board& board, const Stroke& stroke) const;
    void commit(const Stroke& stroke);
    /// Whether edits go to the level. If no frame has been played, it sees to it that they do.
    bool editsLevel();
    void edit(const std::string& label, const std::function<void(blocks::Board&)>& change);

    BlocksSession& session_;
    Tool tool_ = Tool::Brush;
    Tool toolBeforePicker_ = Tool::Brush;
    blocks::Cell ink_ = blocks::Cell::grey();
    blocks::PieceId stamp_ = blocks::PieceId::None;
    blocks::Orientation orientation_ = blocks::Orientation::Spawn;
    std::optional<Stroke> stroke_;
    std::optional<Rect> selection_;
    blocks::Board copied_;
    std::string copiedText_;
    std::optional<blocks::Board> pasted_;
};

}  // namespace minolab::editor
