// The painting tools of both games, from a press of the pointer to an undo step.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "base/geometry.hpp"
#include "base/random.hpp"
#include "blocks/cell.hpp"
#include "blocks/game.hpp"
#include "blocks/orientation.hpp"
#include "fruit/game.hpp"
#include "model/paint_media.hpp"
#include "model/session.hpp"
#include "timeline/game.hpp"

namespace minolab::editor {

/// The right button uses a tool to take away what the left one puts.
enum class StrokeKind { Put, TakeAway };

/// Changes the level's board while its start is edited or no frame has been played, and otherwise
/// only the board of the game under way.
template <Playable G>
class Painter {
public:
    using Medium = PaintMedium<G>;
    using Board = typename Medium::Board;
    using Cell = typename Medium::Cell;

    explicit Painter(Session<G>& session) : session_(session) {}

    /// Some board is being painted, so the pointer and the painting keys belong to the tools.
    bool isActive() const { return paintsGame_ || session_.isEditingStart(); }
    /// Starts on the level if no frame has been played, and else on the game.
    void pickUp();
    void paintGame();
    void putDown();

    Tool tool() const { return tool_; }
    void chooseTool(Tool tool);
    /// The first one, once an edit has removed the piece that was chosen.
    Cell ink() const;
    /// A piece's colour also makes that piece the stamp; grey keeps the stamp's shape.
    void chooseInk(Cell ink);
    void turnStamp(blocks::Turn turn);

    std::optional<Point> pointed() const { return pointed_; }
    /// During a stroke, this drags it.
    void pointAt(std::optional<Point> cell);
    void press(Point at, StrokeKind kind);
    void release();
    /// Drops the stroke under way, the cells being pasted and the selection.
    void cancel();
    bool inStroke() const { return stroke_.has_value(); }

    /// Brings the preview up to date. Call it before drawing.
    void update();
    /// The board as it would be after the stroke under way, or after a click on the pointed cell.
    const std::optional<Board>& preview() const { return preview_; }

    /// It follows the pointer while it is being moved.
    std::optional<Rect> selection() const;
    void selectAll();
    bool isPasting() const { return pasted_.has_value(); }

    // These act on the selection, or on the whole board if there is none.
    /// Gives the cells as text, for the system's clipboard.
    std::string copy();
    void fill(const std::string& label, Cell ink);
    void erase(const std::string& label);
    void mirror();
    void shift(Point by);

    /// If `text` is what `copy` gave last, its cells follow the pointer until a click lays them
    /// down.
    bool paste(std::string_view text);
    /// These take the selection's rows, if there is one, and else the pointed row or the lowest.
    void insertRows();
    void deleteRows();
    /// Any other change, as one step of undo.
    void edit(const std::string& label, const std::function<void(Board&)>& change);
    void paint(const std::string& label, const std::vector<Point>& cells, Cell ink);

private:
    struct Stroke {
        std::vector<Point> path;  ///< Every cell that the pointer has crossed.
        StrokeKind kind = StrokeKind::Put;
        bool movesSelection = false;
    };

    const Board& board() const { return Medium::boardOf(session_.state()); }
    Rect target() const { return selection_.value_or(Medium::extentOf(board())); }
    Rect targetRows() const;
    Stroke strokeAt(Point at, StrokeKind kind) const;
    Rect pastedArea(Point pointed) const;
    void lay(Board& board, const std::vector<Point>& cells, Cell ink) const;
    void apply(Board& board, const Stroke& stroke) const;
    /// The tools that know about pieces.
    void applyPieceTool(Board& board, const Stroke& stroke, Cell ink) const;

    Session<G>& session_;
    bool paintsGame_ = false;
    Tool tool_ = Tool::Brush;
    Tool toolBeforePicker_ = Tool::Brush;
    Cell ink_{};
    blocks::PieceId stamp_ = blocks::PieceId::None;
    blocks::Orientation orientation_ = blocks::Orientation::Spawn;
    Seed seed_ = freshSeed();  ///< For random ink, so that a stroke comes out as it was previewed.
    std::optional<Point> pointed_;
    std::optional<Stroke> stroke_;
    std::optional<Rect> selection_;
    Board copied_;
    std::string copiedText_;
    std::optional<Board> pasted_;
    std::optional<Board> preview_;
    /// What the preview was made from; absent once the tools have changed.
    std::optional<std::tuple<Position, int, Mode>> previewed_;
};

using BlocksPainter = Painter<blocks::Game>;
using FruitPainter = Painter<fruit::Game>;

}  // namespace minolab::editor
