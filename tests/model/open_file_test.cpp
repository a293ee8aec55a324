// What undo, saving and turning to another level keep.
#include "io/documents/reading.hpp"
#include "model/level_edits.hpp"
#include "model/resize.hpp"
#include "support/catch.hpp"

namespace minolab::editor {
namespace {

void setLockDelay(BlocksSession& session, int frames) {
    session.edit("Lock delay",
                 [frames](io::BlocksDocument& level) { level.spec.settings.lock.delay = frames; });
}

io::Pack packWithDelays(std::initializer_list<int> delays) {
    io::Pack pack;
    for (const int delay : delays) {
        io::BlocksDocument level = io::load<blocks::Game>("srs-modern");
        level.spec.settings.lock.delay = delay;
        pack.levels.emplace_back(level);
    }
    return pack;
}

}  // namespace

TEST_CASE("Each level of a pack keeps its own saved form") {
    OpenFile file;
    file.open(packWithDelays({10, 20}));
    BlocksSession& session = file.sandbox<blocks::Game>().session;
    const auto savedDelay = [&] { return session.original().spec.settings.lock.delay; };
    setLockDelay(session, 11);
    file.selectLevel(1);
    file.selectLevel(0);
    CHECK(savedDelay() == 10);

    removeLevel(file);
    CHECK(savedDelay() == 20);
    file.undo();
    CHECK(savedDelay() == 10);

    file.markSaved(file.project(), {});
    file.undo();
    CHECK(savedDelay() == 11);
}

TEST_CASE("An added level has no goals, and the number of its place") {
    OpenFile file;
    file.open(io::readContent(io::findSource("first-steps")).content);
    addEmptyLevel(file);
    const io::BlocksDocument& added = file.sandbox<blocks::Game>().session.document();
    CHECK(added.title == "Level 2");
    CHECK_FALSE(io::hasGoal(added));
    CHECK(added.spec.settings.limit == blocks::Settings{}.limit);
}

TEST_CASE("Undo brings back the game that a new one replaced") {
    OpenFile file;
    BlocksSandbox& sandbox = file.sandbox<blocks::Game>();
    sandbox.playback.playNewGame();
    CHECK_FALSE(file.history().canUndo());
    sandbox.session.record({blocks::Button::Hard});
    const blocks::State played = sandbox.session.state();
    sandbox.playback.playNewGame();
    CHECK(sandbox.session.timeline().lastFrame() == 0);
    file.undo();
    CHECK(sandbox.session.state() == played);
}

TEST_CASE("A new piece that was put in play stays there through the next edit") {
    OpenFile file;
    BlocksSession& session = file.sandbox<blocks::Game>().session;
    session.record({});
    const blocks::PieceId added = blocks::pieceId('A');
    session.edit("Add", [&](io::BlocksDocument& level) {
        level.spec.pieces.push_back(level.spec.pieces.front());
        level.spec.pieces.back().id = added;
    });
    session.apply("Swap", blocks::SetPiece{added, session.state().piece->pose});
    setLockDelay(session, 11);
    setLockDelay(session, 12);
    CHECK(session.state().piece->id == added);
    CHECK(session.timeline().recording().edits.size() == 3);
}

TEST_CASE("A size that crops the start warns, until it is changed back") {
    OpenFile file;
    BlocksSession& session = file.sandbox<blocks::Game>().session;
    session.edit("Paint", [](io::BlocksDocument& level) {
        level.start.board.set({7, 0}, blocks::Cell::grey());
    });
    resizeField(session, {{8, 20}});
    CHECK(session.faults().empty());
    resizeField(session, {{7, 20}});
    CHECK_THAT(toText(session.faults()), test::contains("cut away"));
    resizeField(session, {{12, 20}});
    CHECK(session.faults().empty());
    CHECK(session.document().start.board.at({7, 0}).isGrey());
}

}  // namespace minolab::editor
