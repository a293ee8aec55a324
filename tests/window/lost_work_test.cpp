// Whatever was typed, painted or played is kept, or asked about, or can be brought back.
#include <filesystem>

#include "blocks/board_text.hpp"
#include "io/documents/reading.hpp"
#include "io/exchange/fumen_levels.hpp"
#include "io/fumen/codec.hpp"
#include "window/driver.hpp"

namespace minolab::test {
namespace {

io::Path openOwnLevel(Driver& driver, const std::string& more = "") {
    io::Path path = driver.home().write("mine.toml", "format = 1\nextends = 'srs-modern'\n" + more);
    driver.open(io::toText(path));
    return path;
}

io::BlocksDocument savedWithKeys(Driver& driver, const io::Path& path) {
    driver.tap(ctrl('S'));
    driver.waitForJobs();
    return io::load<blocks::Game>(io::toText(path));
}

void dropAPiece(Driver& driver) {
    driver.tap(plain('P'));
    driver.tap(Key::Space);
    driver.tap(plain('P'));
}

TEST_CASE("Saving takes the value that is being typed") {
    Driver driver;
    const io::Path path = openOwnLevel(driver);
    driver.show("Level");
    driver.typeInto("goal.lines value", "25");
    CHECK(savedWithKeys(driver, path).spec.settings.goal.lines == 25);
    driver.typeInto("Queue value", "TSZ");
    CHECK(savedWithKeys(driver, path).start.queue == "TSZ");
    driver.typeInto("Seed value", "77");
    CHECK(savedWithKeys(driver, path).seed == Seed{77});
    driver.show("Pieces");
    driver.typeInto("Piece name", "Long one");
    CHECK(savedWithKeys(driver, path).spec.pieces.front().name == "Long one");
}

TEST_CASE("Quitting asks about a value that is being typed, and a refused one stops a save") {
    Driver driver;
    openOwnLevel(driver);
    driver.typeInto("board.width value", "99");
    driver.tap(ctrl('S'));
    driver.waitForJobs();
    CHECK(driver.shows("from 4 to 32"));
    CHECK_FALSE(driver.shows("Saved"));

    driver.typeInto("board.width value", "12");
    driver.send(editor::CloseRequested{});
    driver.frames(2);
    CHECK_FALSE(driver.editor().hasQuit());
    CHECK(driver.shows("Unsaved changes"));
}

TEST_CASE("A click on another level first gives the typed value to this one") {
    Driver driver("first-steps");
    driver.model().layout.move("Pack", editor::Pane::Centre);
    driver.show("Level");
    driver.typeInto("goal.lines value", "9");
    driver.click("Level 2");
    CHECK(driver.file().project().current == 1);
    CHECK(driver.session().rules()->settings().goal.lines != 9);
    driver.file().selectLevel(0);
    CHECK(driver.session().rules()->settings().goal.lines == 9);
}

TEST_CASE("Emoji survive being shown, typed, copied and pasted") {
    Driver driver;
    const io::Path path = openOwnLevel(driver, "title = 'Party 🎉 豈'\n");
    const std::string title = driver.session().document().title;
    driver.show("Level");
    driver.click("Title");
    CHECK(savedWithKeys(driver, path).title == title);

    driver.click("Title");
    driver.tap(Key::End);
    driver.type("🧩");
    // The driver's Ctrl is only a modifier of the key, as is a Caps Lock that acts as Ctrl.
    ImGui::SetClipboardText("🍎!");
    driver.tap(ctrl('V'));
    driver.tap(ctrl('A'));
    driver.tap(ctrl('C'));
    CHECK(ImGui::GetClipboardText() == title + "🧩🍎!");
    CHECK(savedWithKeys(driver, path).title == title + "🧩🍎!");
}

TEST_CASE("A game that another file or level replaced can be brought back") {
    Driver driver("srs-modern");
    dropAPiece(driver);
    const blocks::State played = driver.state();
    driver.open("tgm1");
    CHECK(driver.shows("Bring back the last game"));
    driver.open("first-steps");
    driver.tap(shifted(ctrl('T')));
    CHECK(driver.file().source().name == "srs-modern");
    CHECK(driver.state() == played);

    driver.open("first-steps");
    driver.tap({Key::Right, true});
    dropAPiece(driver);
    driver.tap({Key::Right, true});
    driver.tap(ctrl('Z'));
    CHECK(driver.file().project().current == 1);
    CHECK(driver.state().piecesLocked == 1);
}

TEST_CASE("A replay that is still edited after an undo asks before it is left") {
    Driver driver(MINOLAB_SOURCE_DIR "/tests/formats/1/blocks-replay.toml");
    for (const char* name : {"first", "second"}) {
        driver.session().setBookmarks({{1, name}});
        driver.frames();
    }
    driver.tap(ctrl('Z'));
    driver.send(editor::CloseRequested{});
    driver.click("Cancel");
    driver.tap(ctrl('Z'));
    driver.send(editor::CloseRequested{});
    CHECK(driver.editor().hasQuit());
}

TEST_CASE("Paint in a game says that it is not saved, and one click keeps it") {
    Driver driver;
    const io::Path path = openOwnLevel(driver);
    dropAPiece(driver);
    driver.show("Tools");
    driver.click(driver.cell({0, 5}));
    CHECK(driver.shows("Paint in this game is not saved"));
    CHECK(savedWithKeys(driver, path).start.board.isEmpty());
    CHECK(driver.shows("without the paint in this game"));
    driver.click("Keep as the start");
    CHECK(savedWithKeys(driver, path).start.board.at({0, 5}).isGrey());
}

TEST_CASE("A stroke in the past plays the future again once") {
    Driver driver("srs-modern");
    driver.tap(plain('P'));
    driver.frames(40);
    driver.tap(Key::PageUp);
    driver.show("Tools");
    driver.click("Tool Rectangle");
    const int before = driver.session().timeline().revision();
    driver.drag(driver.cell({0, 0}), driver.cell({8, 9}));
    CHECK(driver.session().timeline().recording().edits.size() == 90);
    CHECK(driver.session().timeline().revision() == before + 1);
}

TEST_CASE("Paint keys act only on what is being painted") {
    Driver driver;
    openOwnLevel(driver, "[start]\nboard = 'XX........'\n");
    const auto rows = [&] { return toRows(driver.state().board); };
    driver.tap(plain('H'));
    driver.show("Tools");
    driver.tap(plain('P'));
    driver.tap(plain('H'));
    CHECK(rows() == std::vector<std::string>{"XX........"});

    driver.tap(Key::Tab);
    driver.tap(ctrl('C'));
    driver.tap(ctrl('V'));
    driver.tap(plain('H'));
    CHECK(rows() == std::vector<std::string>{"XX........"});
    driver.tap(Key::Escape);
    driver.tap(plain('H'));
    CHECK(rows() == std::vector<std::string>{"........XX"});
}

TEST_CASE("A page's piece and garbage row are mirrored and cleared with its board") {
    namespace fumen = io::fumen;
    Driver driver;
    fumen::Page page{.piece = fumen::Piece{fumen::Mino::L, blocks::Orientation::Spawn, {1, 5}}};
    page.field.at({0, fumen::kGarbageRow}) = fumen::Mino::Grey;
    driver.open(fumen::encode({page}));
    driver.click("Workspace Paint");
    driver.click("Mirror");
    page = io::keptPage(driver.session().document());
    CHECK(page.piece == fumen::Piece{fumen::Mino::J, blocks::Orientation::Spawn, {8, 5}});
    CHECK(page.field.at({9, fumen::kGarbageRow}) == fumen::Mino::Grey);
    driver.click("Clear");
    CHECK(io::keptPage(driver.session().document()) == fumen::Page{});
}

TEST_CASE("A save that fails brings its dialog back, with the name") {
    Driver driver;
    driver.tap(ctrl('S'));
    driver.enter("File name", io::toText(driver.home().path() / "stick" / "mine"));
    driver.waitForJobs();
    CHECK(driver.shows("cannot save"));
    io::createFolders(driver.home().path() / "stick");
    driver.click("Choose file");
    driver.waitForJobs();
    CHECK(std::filesystem::exists(driver.home().path() / "stick" / "mine.toml"));
}

TEST_CASE("A base that changes as its level is saved is followed, and not written into it") {
    Driver driver;
    const std::string base = "format = 1\nextends = 'srs-modern'\n[board]\nwidth = ";
    driver.home().write("base.toml", base + "8\n");
    const io::Path path = driver.home().write("child.toml", "format = 1\nextends = 'base.toml'\n");
    driver.open(io::toText(path));
    driver.editor().doChores(2);
    driver.waitForJobs();
    driver.enter("board.height value", "15");
    driver.home().write("base.toml", base + "12\n");
    CHECK(savedWithKeys(driver, path).spec.settings.board.width == 12);
    CHECK(driver.state().board.width() == 12);

    // The watcher's reading is dropped here, since a save begins while it is under way.
    driver.editor().doChores(2);
    driver.waitForJobs();
    driver.home().write("base.toml", base + "14\n");
    driver.editor().doChores(2);
    driver.model().storage.save();
    driver.waitForJobs();
    driver.editor().doChores(2);
    driver.waitForJobs();
    CHECK(driver.state().board.width() == 14);
}

TEST_CASE("A refusal and a breakpoint belong to their file") {
    Driver driver;
    driver.enter("board.width value", "99");
    driver.playback().breakpoints.emplace_back();
    driver.open("tgm1");
    CHECK_FALSE(driver.shows("from 4 to 32"));
    CHECK(driver.playback().breakpoints.empty());
}

}  // namespace

}  // namespace minolab::test
