#include "io/documents/reading.hpp"
#include "model/level_edits.hpp"
#include "model/resize.hpp"
#include "support/catch.hpp"

namespace minolab::editor {
namespace {

void editLevelAtRandom(OpenFile& file, BlocksPainter& painter, Random& random) {
    BlocksSession& session = file.sandbox<blocks::Game>().session;
    session.setMode(Mode::EditingStart);
    const auto anyCell = [&] { return Point{random.between(-1, 11), random.between(-1, 8)}; };
    const auto anyPiece = [&] {
        const auto& pieces = session.rules()->pieces;
        return pieces[random.below(static_cast<int>(pieces.size()))].id;
    };
    const auto levels = static_cast<int>(file.project().levels.size());
    switch (random.below(24)) {
        case 0: painter.mirror(); break;
        case 1: painter.shift({random.between(-1, 1), random.between(-1, 1)}); break;
        case 2:
            painter.pointAt(anyCell());
            painter.insertRows();
            break;
        case 3:
            painter.pointAt(anyCell());
            painter.deleteRows();
            break;
        case 4: painter.selectAll(); break;
        case 5: painter.paste(painter.copy()); break;
        case 6: painter.erase("Clear"); break;
        case 7:
            resizeField(session, {{random.between(6, 14), random.between(6, 24)},
                                  {random.below(3), random.below(3)}});
            break;
        case 8: takeRulesOf(session, random.percent(50) ? "undertow" : "srs-modern"); break;
        case 9: duplicateLevel(file); break;
        case 10: removeLevel(file); break;
        case 11: moveLevel(file, file.project().current, random.below(levels)); break;
        case 12: browseTo(file, random.below(levels)); break;
        case 13: painter.chooseInk(blocks::Cell(anyPiece())); break;
        case 14:
        case 15: painter.chooseTool(static_cast<Tool>(random.below(10))); [[fallthrough]];
        default:
            painter.press(anyCell(), random.percent(80) ? StrokeKind::Put : StrokeKind::TakeAway);
            painter.pointAt(anyCell());
            painter.pointAt(anyCell());
            painter.release();
    }
}

}  // namespace

TEST_CASE("Undoing random painting and pack edits passes back through every version") {
    Random random(Seed{GENERATE(1U, 2U, 3U, 4U)});
    auto pack = std::get<io::Pack>(io::readContent(io::findSource("first-steps")).content);
    pack.levels.resize(3);
    OpenFile file;
    file.open(pack);
    BlocksPainter& painter = file.sandbox<blocks::Game>().painter;
    const auto now = [&] { return std::get<io::Pack>(contentOf(file.project())); };

    std::vector<io::Pack> versions{pack};
    for (int gesture = 0; gesture < 150; ++gesture) {
        editLevelAtRandom(file, painter, random);
        file.endGesture();
        // A gesture makes one step, or none if it changed nothing.
        if (file.history().done() == versions.size()) {
            versions.push_back(now());
        }
        REQUIRE(file.history().done() + 1 == versions.size());
        REQUIRE((now() == versions.back()));
    }
    CHECK(versions.size() > 40);
    while (file.history().canUndo()) {
        file.undo();
        REQUIRE((now() == versions[file.history().done()]));
    }
    CHECK_FALSE(file.hasUnsavedEdits());
    while (file.history().canRedo()) {
        file.redo();
    }
    CHECK((now() == versions.back()));
}

}  // namespace minolab::editor
