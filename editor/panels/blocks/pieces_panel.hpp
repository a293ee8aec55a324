// The set of pieces, and all about the picked one.
#pragma once

#include <optional>
#include <string>

#include "model/action.hpp"
#include "model/session.hpp"
#include "panels/blocks/piece_picker.hpp"
#include "panels/blocks/playfield.hpp"
#include "panels/blocks/shape_editor.hpp"

namespace minolab::editor {

class PiecesPanel {
public:
    PiecesPanel(const BlocksSession& session, PiecePicker& picker)
        : session_(session), picker_(picker) {}

    void draw(Actions& actions);
    /// While the panel is shown: where the picked piece spawns, which can be dragged.
    void drawSpawn(FieldView& field);

private:
    void drawButtons(Actions& actions);
    void drawGenerator(Actions& actions);
    void add(Actions& actions, const std::string& label,
             const std::optional<blocks::PieceSpec>& piece);
    void drawIdentity(Actions& actions);
    void drawColour(Actions& actions);
    void drawBehaviour(Actions& actions);
    void drawRemarks();

    const BlocksSession& session_;
    PiecePicker& picker_;
    ShapeEditor shape_{picker_};
    /// While the spawn is dragged: the pointer's place from the piece's origin, in cells.
    std::optional<Point> spawnGrip_;
};

}  // namespace minolab::editor
