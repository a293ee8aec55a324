// The set of pieces, and all about the picked one.
#pragma once

#include "panels/blocks/playfield.hpp"
#include "panels/blocks/shape_editor.hpp"
#include "panels/context.hpp"

namespace minolab::editor {

class PiecesPanel {
public:
    PiecesPanel(Context& context, PiecePicker& picker) : context_(context), picker_(picker) {}

    void draw();
    /// While the panel is shown: where the picked piece spawns, which can be dragged.
    void drawSpawn(FieldView& field);

private:
    void drawActions();
    void drawGenerator();
    void add(const std::string& label, const std::optional<blocks::PieceSpec>& piece);
    void drawIdentity();
    void drawColour();
    void drawBehaviour();
    void drawRemarks();

    Context& context_;
    BlocksSession& session_ = context_.workspace.sandbox<blocks::Game>().session;
    PiecePicker& picker_;
    ShapeEditor shape_{picker_};
    /// While the spawn is dragged: the pointer's place from the piece's origin, in cells.
    std::optional<Point> spawnGrip_;
};

}  // namespace minolab::editor
