#include "model/resize.hpp"

#include <algorithm>
#include <optional>
#include <type_traits>

#include "base/painting.hpp"
#include "blocks/board.hpp"
#include "blocks/game.hpp"
#include "blocks/settings.hpp"
#include "fruit/grid.hpp"

namespace minolab::editor {
namespace {

std::optional<blocks::Board> paintedBoard(const io::BlocksDocument& level) {
    return level.start.board;
}

std::optional<fruit::Grid> paintedBoard(const io::FruitDocument& level) {
    return level.start.board;
}

Size wholeSize(const BlocksSession& session, Size field) {
    return {field.width, field.height + hiddenRowsAfter(session, field)};
}

Size wholeSize(const FruitSession& /*session*/, Size field) {
    return field;
}

Point offsetFrom(Size before, Resize resize) {
    return {(resize.field.width - before.width) * resize.anchor.x / 2,
            (resize.field.height - before.height) * resize.anchor.y / 2};
}

}  // namespace

int hiddenRowsAfter(const BlocksSession& session, Size field) {
    const blocks::BoardRules& now = session.document().spec.settings.board;
    // Rows that a tall field squeezed out come back when there is room again.
    const bool isSqueezed = now.height + now.hiddenRows == blocks::kMaxBoardHeight;
    const int wanted =
        isSqueezed ? std::max(now.hiddenRows, session.original().spec.settings.board.hiddenRows)
                   : now.hiddenRows;
    return std::min(wanted, blocks::kMaxBoardHeight - field.height);
}

template <Playable G>
int cellsCroppedBy(const Session<G>& session, Resize resize) {
    const auto board = paintedBoard(session.document());
    const Point offset = offsetFrom(fieldOf(session.document()), resize);
    return board ? filledOutside(*board, movedBy(boundsOf(wholeSize(session, resize.field)),
                                                 Point{} - offset))
                 : 0;
}

template <Playable G>
void resizeField(Session<G>& session, Resize resize) {
    const Point offset = offsetFrom(fieldOf(session.document()), resize);
    const Size whole = wholeSize(session, resize.field);
    session.edit("Resize", [&](io::Document<G>& level) {
        auto& rules = level.spec.settings.board;
        rules.width = resize.field.width;
        rules.height = resize.field.height;
        if constexpr (std::is_same_v<G, blocks::Game>) {
            rules.hiddenRows = whole.height - resize.field.height;
        }
        // With no offset the session crops the board itself, and can give the cells back.
        if (const auto before = paintedBoard(level); before && offset != Point{}) {
            typename PaintMedium<G>::Board after(whole);
            pastePatch(after, *before, offset);
            level.start.board = after;
        }
    });
}

template int cellsCroppedBy(const BlocksSession&, Resize);
template int cellsCroppedBy(const FruitSession&, Resize);
template void resizeField(BlocksSession&, Resize);
template void resizeField(FruitSession&, Resize);

}  // namespace minolab::editor
