#include "panels/blocks/start_layers.hpp"

#include "io/exchange/fumen_levels.hpp"
#include "io/fumen/translator.hpp"
#include "render/blocks_scene.hpp"

namespace minolab::editor {
namespace {

void drawWarningTag(Canvas& canvas, Pixel centre, const char* words, Colour colour) {
    const FontScope small(Font::Small);
    const ImVec2 size = ImGui::CalcTextSize(words);
    const Box box{centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y};
    canvas.scene().rounded({box.x - em(0.3F), box.y, box.width + em(0.6F), box.height}, colour,
                           em(0.2F));
    canvas.text(centre, words, palette().board, Font::Small, kCentred);
}

void drawFullRows(FieldView& field) {
    const blocks::Board& board = field.state.board;
    for (int y = 0; y < field.grid.size.height && y < board.height(); ++y) {
        if (board.row(y) == board.fullRow()) {
            const Box row = field.grid.boxOf(Rect{0, y, board.width() - 1, y});
            field.canvas.scene().outline(row, palette().warning, 2);
            drawWarningTag(field.canvas, row.centre(), "Already full", palette().warning);
        }
    }
}

void drawBlockedSpawns(FieldView& field) {
    std::optional<int> lowest;
    for (const blocks::Piece& piece : field.rules.pieces) {
        for (const Point cell : piece.body.shapes[0].cells(piece.spawn)) {
            if (!field.state.board.at(cell).isEmpty()) {
                field.canvas.scene().cross(field.grid.boxOf(cell).inset(2), palette().bad, 3);
                lowest = std::min(lowest.value_or(cell.y), cell.y);
            }
        }
    }
    if (lowest) {
        const Box below =
            field.grid.boxOf(Rect{0, *lowest - 1, field.grid.size.width - 1, *lowest - 1});
        drawWarningTag(field.canvas, below.centre(), "Blocks the spawn", palette().bad);
    }
}

}  // namespace

void drawStartWarnings(FieldView& field, const BlocksSession& session) {
    if (!session.isEditingStart()) {
        return;
    }
    if (field.rules.settings().board.clearLines) {
        drawFullRows(field);
    }
    drawBlockedSpawns(field);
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
