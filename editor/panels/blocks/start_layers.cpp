#include "panels/blocks/start_layers.hpp"

#include <algorithm>

#include "io/exchange/fumen_levels.hpp"
#include "io/fumen/translator.hpp"
#include "model/session.hpp"
#include "render/scene.hpp"
#include "scene/blocks_scene.hpp"
#include "widgets/fonts.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

/// Outlines them. True if there is one.
bool drawFullRows(FieldView& field) {
    const blocks::Board& board = field.state.board;
    bool any = false;
    for (int y = 0; y < field.grid.size.height && y < board.height(); ++y) {
        if (board.row(y) == board.fullRow()) {
            field.canvas.scene().outline(field.grid.boxOf(Rect{0, y, board.width() - 1, y}),
                                         palette().warning, 2);
            any = true;
        }
    }
    return any;
}

bool drawBlockedSpawns(FieldView& field) {
    bool any = false;
    for (const blocks::Piece& piece : field.rules.pieces) {
        for (const Point cell : piece.body.shapes[0].cells(piece.spawn)) {
            if (!field.state.board.at(cell).isEmpty()) {
                field.canvas.scene().outline(field.grid.boxOf(cell), palette().bad, 2);
                any = true;
            }
        }
    }
    return any;
}

}  // namespace

void drawStartWarnings(FieldView& field, const BlocksSession& session) {
    if (!session.isEditingStart()) {
        return;
    }
    const bool anyFull = field.rules.settings().board.clearLines && drawFullRows(field);
    const bool anyBlocked = drawBlockedSpawns(field);
    // Under the floor, where they hide no cell.
    const Box board = field.grid.bounds();
    const float y = std::min(board.bottom() + em(0.35F), field.canvas.area().bottom() - em(0.85F));
    const float gap = anyFull && anyBlocked ? em(0.4F) : 0;
    if (anyFull) {
        field.canvas.text({board.centre().x - gap, y}, "A row is already full", palette().warning,
                          Font::Small, {anyBlocked ? 1 : 0.5F, 0});
    }
    if (anyBlocked) {
        field.canvas.text({board.centre().x + gap, y}, "A cell blocks the spawn", palette().bad,
                          Font::Small, {anyFull ? 0 : 0.5F, 0});
    }
}

void drawFumenPage(FieldView& field, const BlocksSession& session) {
    namespace fumen = io::fumen;
    if (session.validDocument().fumenPage.empty() || field.state.piecesLocked > 0) {
        return;
    }
    const fumen::Page page = io::keptPage(session.validDocument());
    io::Notes ignored;
    const fumen::Translator translator(field.rules, ignored);
    const auto colourOf = [&](fumen::Mino mino) {
        return palette().shown(field.state.colourOf(translator.cellOf(mino)));
    };
    Scene& scene = field.canvas.scene();
    if (page.piece) {
        drawBlocks(scene, field.grid, page.piece->cells(), {colourOf(page.piece->type), 0.55F});
        drawSilhouette(scene, field.grid, page.piece->cells(), palette().text);
    }
    for (int x = 0; x < fumen::kWidth; ++x) {
        const Point cell{x, fumen::kGarbageRow};
        if (page.field.at(cell) != fumen::Mino::Empty) {
            scene.block(field.grid.boxOf(cell), {colourOf(page.field.at(cell)), 0.6F});
        }
    }
}

}  // namespace minolab::editor
