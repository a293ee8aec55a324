#include "panels/blocks/piece_picker.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

#include "render/scene.hpp"
#include "scene/blocks_scene.hpp"
#include "widgets/canvas.hpp"
#include "widgets/controls.hpp"
#include "widgets/fonts.hpp"
#include "widgets/ui.hpp"

namespace minolab::editor {
namespace {

const Diagnostic* faultOfPiece(const Diagnostics& faults, blocks::PieceId piece) {
    const std::string key = fmt::format("pieces.{}", symbolOf(piece));
    const auto found = std::ranges::find_if(
        faults, [&](const Diagnostic& fault) { return fault.key.starts_with(key); });
    return found == faults.end() ? nullptr : &*found;
}

bool pieceTile(const blocks::PieceSpec& piece, float side, bool picked, const Diagnostic* fault) {
    const std::string symbol(1, symbolOf(piece.id));
    Canvas tile("Piece " + symbol, {side, side});
    const Box box = tile.area().inset(1);
    tile.scene().rounded(box, palette().board, em(0.25F));
    if (const std::vector<Point> cells = piece.drawings[0].cells(); !cells.empty()) {
        const Paint paint{palette().shown(piece.colour), piece.weight > 0 ? 1 : 0.3F};
        drawShapeIn(tile.scene(),
                    Box{box.x, box.y + side / 8, box.width, box.height - side / 8}.inset(side / 8),
                    blocks::Shape::of(cells), paint, side / 5);
    }
    if (picked || tile.hovered()) {
        tile.scene().outline(box, picked ? palette().accent : palette().dimText, 2, em(0.25F));
    }
    tile.text({box.x + em(0.2F), box.y}, symbol, palette().dimText, Font::Small);
    if (fault != nullptr) {
        tile.text({box.right() - em(0.25F), box.y}, "!", palette().warning, Font::Bold, {1, 0});
    }
    tooltip(fault != nullptr ? fault->message : piece.name);
    return tile.pressed();
}

}  // namespace

bool PiecePicker::draw() {
    const std::vector<blocks::PieceSpec>& pieces = session_.document().spec.pieces;
    const float side = em(pieces.size() > 18 ? 2.1F : 2.7F);
    bool clicked = false;
    for (const blocks::PieceSpec& each : pieces) {
        if (pieceTile(each, side, each.id == piece().id,
                      faultOfPiece(session_.faults(), each.id))) {
            picked_ = each.id;
            clicked = true;
        }
        ImGui::SameLine(0, 0);
        if (ImGui::GetContentRegionAvail().x < side || &each == &pieces.back()) {
            ImGui::NewLine();
        }
    }
    return clicked;
}

const blocks::PieceSpec& PiecePicker::piece() const {
    const std::vector<blocks::PieceSpec>& pieces = session_.document().spec.pieces;
    const auto found = std::ranges::find(pieces, picked_, &blocks::PieceSpec::id);
    return found == pieces.end() ? pieces.front() : *found;
}

void PiecePicker::edit(Actions& actions, std::string_view what,
                       const std::function<void(blocks::PieceSpec&)>& change) const {
    const blocks::PieceId id = piece().id;
    actions.edit<blocks::Game>(
        fmt::format("Piece {}: {}", symbolOf(id), what), [=](io::BlocksDocument& document) {
            change(*std::ranges::find(document.spec.pieces, id, &blocks::PieceSpec::id));
        });
}

}  // namespace minolab::editor
