#include "io/documents/reading.hpp"
#include "model/level_edits.hpp"
#include "model/painter.hpp"
#include "support/catch.hpp"

namespace minolab::editor {
namespace {

void editLevelAtRandom(Workspace& workspace, Painter& painter, Random& random) {
    BlocksSession& session = workspace.sandbox<blocks::Game>().session;
    session.setMode(Mode::EditingStart);
    const auto anyCell = [&] { return Point{random.between(-1, 11), random.between(-1, 8)}; };
    const auto anyPiece = [&] {
        const auto& pieces = session.rules()->pieces;
        return pieces[random.below(static_cast<int>(pieces.size()))].id;
    };
    const auto levels = static_cast<int>(workspace.project().levels.size());
    switch (random.below(24)) {
        case 0: painter.mirror(); break;
        case 1: painter.shift({random.between(-1, 1), random.between(-1, 1)}); break;
        case 2: painter.insertRows(random.below(4)); break;
        case 3: painter.deleteRows(random.below(4)); break;
        case 4: painter.addGarbage(2, Seed{random.next()}); break;
        case 5: painter.paste(painter.copy()); break;
        case 6: painter.erase("Clear"); break;
        case 7: resizeField(session, {random.between(6, 14), random.between(6, 24)}); break;
        case 8: takeRulesOf(session, random.percent(50) ? "undertow" : "srs-modern"); break;
        case 9: duplicateLevel(workspace); break;
        case 10: removeLevel(workspace); break;
        case 11: moveLevel(workspace, workspace.project().current, random.below(levels)); break;
        case 12: browseTo(workspace, random.below(levels)); break;
        case 13: painter.chooseInk(blocks::Cell(anyPiece())); break;
        case 14:
        case 15: painter.chooseTool(static_cast<Tool>(random.below(10))); [[fallthrough]];
        default:
            painter.press(anyCell(), random.percent(80) ? StrokeKind::Put : StrokeKind::TakeAway);
            painter.drag(anyCell());
            painter.drag(anyCell());
            painter.release();
    }
}

}  // namespace

TEST_CASE("Undoing random painting and pack edits passes back through every version") {
    Random random(Seed{GENERATE(1U, 2U, 3U, 4U)});
    auto pack = std::get<io::Pack>(io::readContent(io::findSource("first-steps")).content);
    pack.levels.resize(3);
    Workspace workspace;
    workspace.open(pack);
    Painter painter(workspace.sandbox<blocks::Game>().session);
    const auto now = [&] { return std::get<io::Pack>(contentOf(workspace.project())); };

    std::vector<io::Pack> versions{pack};
    for (int gesture = 0; gesture < 150; ++gesture) {
        editLevelAtRandom(workspace, painter, random);
        workspace.endGesture();
        // A gesture makes one step, or none if it changed nothing.
        if (workspace.history().done() == versions.size()) {
            versions.push_back(now());
        }
        REQUIRE(workspace.history().done() + 1 == versions.size());
        REQUIRE((now() == versions.back()));
    }
    CHECK(versions.size() > 40);
    while (workspace.history().canUndo()) {
        workspace.undo();
        REQUIRE((now() == versions[workspace.history().done()]));
    }
    CHECK_FALSE(workspace.hasUnsavedEdits());
    while (workspace.history().canRedo()) {
        workspace.redo();
    }
    CHECK((now() == versions.back()));
}

}  // namespace minolab::editor
