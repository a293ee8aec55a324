// Never losing work.
#include "window/driver.hpp"

namespace minolab::test {
namespace {

std::string presetOfWidth(int width) {
    return "format = 1\nextends = 'canvas-classic'\n[board]\nwidth = " + std::to_string(width) +
           "\n";
}

/// Lets the editor look at the disk, as it does a few times a second.
void letTimePass(Driver& driver) {
    driver.editor().doChores(2);
    driver.waitForJobs();
}

constexpr std::string_view kChild = "format = 1\nextends = 'base.toml'\n";

/// Opens child.toml, which extends a base.toml of width 8.
io::Path openChildOfBase(Driver& driver) {
    driver.home().write("base.toml", presetOfWidth(8));
    io::Path path = driver.home().write("child.toml", kChild);
    driver.open(io::toText(path));
    letTimePass(driver);
    return path;
}

}  // namespace

TEST_CASE("A file changed in a text editor reloads, and asks first if there are edits") {
    Driver driver;
    const io::Path path = driver.home().write("live.toml", presetOfWidth(8));
    driver.open(io::toText(path));
    driver.home().write("live.toml", presetOfWidth(12));
    letTimePass(driver);
    CHECK(driver.state().board.width() == 12);

    driver.home().write("live.toml", presetOfWidth(999));
    letTimePass(driver);
    CHECK(driver.shows("not reloaded"));
    CHECK(driver.state().board.width() == 12);

    driver.enter("board.width value", "6");
    driver.home().write("live.toml", presetOfWidth(9));
    letTimePass(driver);
    CHECK(driver.state().board.width() == 6);
    driver.click("Reload");
    CHECK(driver.state().board.width() == 9);
    driver.tap(ctrl('Z'));
    CHECK(driver.state().board.width() == 6);
}

TEST_CASE("A vanished file or folder gives a message, and the document is kept") {
    Driver driver;
    io::createFolders(driver.home().path() / "stick");
    driver.open(io::toText(driver.home().write("stick/mine.toml", presetOfWidth(8))));
    std::filesystem::remove_all(driver.home().path() / "stick");
    letTimePass(driver);
    CHECK(driver.shows("has gone from the disk"));
    driver.tap(ctrl('S'));
    driver.waitForJobs();
    CHECK(driver.shows("cannot save"));
    CHECK(driver.file().hasUnsavedEdits());
    CHECK(driver.state().board.width() == 8);
}

TEST_CASE("Unsaved work is offered after a crash, but not while its editor lives") {
    Driver driver;
    const io::Path path = driver.home().write("mine.toml", presetOfWidth(8));
    driver.open(io::toText(path));
    driver.enter("board.width value", "14");
    letTimePass(driver);
    const io::Path folder = driver.home().path() / "recovery";
    const auto isCopy = [](const auto& entry) { return entry.path().extension() == ".toml"; };
    for (int i = 0;
         i < 5000 && std::ranges::none_of(std::filesystem::directory_iterator(folder), isCopy);
         ++i) {
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    editor::OpenFile otherFile;
    editor::Dialogs otherDialogs;
    editor::Recovery(otherFile, otherDialogs).offer();
    CHECK(otherDialogs.questions.empty());

    driver.restart();
    driver.click("Recover");
    CHECK(driver.state().board.width() == 14);
    driver.tap(ctrl('S'));
    driver.waitForJobs();
    CHECK(io::readText(path).text == presetOfWidth(14));
    letTimePass(driver);
    CHECK(std::filesystem::is_empty(folder));
}

TEST_CASE("Saving asks before it buries another program's changes") {
    Driver driver;
    const io::Path path = driver.home().write("mine.toml", presetOfWidth(8));
    driver.open(io::toText(path));
    driver.enter("board.width value", "6");
    driver.home().write("mine.toml", presetOfWidth(9) + "a slip");
    driver.tap(ctrl('S'));
    driver.waitForJobs();
    CHECK(io::readText(path).text == presetOfWidth(9) + "a slip");
    driver.click("Replace");
    driver.waitForJobs();
    CHECK(io::readText(path).text == presetOfWidth(6));
}

TEST_CASE("A change to a preset's base reloads it, and is not then saved as its own") {
    Driver driver;
    const io::Path path = openChildOfBase(driver);
    driver.home().write("base.toml", presetOfWidth(12));
    letTimePass(driver);
    CHECK(driver.state().board.width() == 12);
    driver.tap(ctrl('S'));
    driver.waitForJobs();
    CHECK(io::readText(path).text == kChild);
}

TEST_CASE("Recovered work still extends the file beside it") {
    Driver driver;
    openChildOfBase(driver);
    driver.enter("board.width value", "14");
    letTimePass(driver);
    driver.restart();
    CHECK(driver.shows("changes to child.toml"));
    driver.click("Recover");
    CHECK(driver.state().board.width() == 14);
    CHECK(driver.session().document().extends == "base.toml");
}

TEST_CASE("A read-only file gives a message, and the document is kept") {
    Driver driver;
    const io::Path path = driver.home().write("mine.toml", presetOfWidth(8));
    std::filesystem::permissions(path, std::filesystem::perms::owner_read);
    driver.open(io::toText(path));
    driver.enter("board.width value", "6");
    driver.tap(ctrl('S'));
    driver.waitForJobs();
    CHECK(driver.shows("read-only"));
    CHECK(driver.file().hasUnsavedEdits());
    CHECK(io::readText(path).text == presetOfWidth(8));
}

TEST_CASE("A copy of a shipped preset takes its file's name, and is among the recent files") {
    Driver driver;
    driver.tap(ctrl('S'));
    driver.frames(2);
    driver.enter("File name", "slow start");
    driver.waitForJobs();
    CHECK(driver.file().name() == "Slow start");
    driver.restart();
    CHECK_THAT(driver.model().preferences.recentFiles.at(0), contains("slow start.toml"));
}

TEST_CASE("Unsaved edits stay on top of a base that changes") {
    Driver driver;
    const io::Path path = openChildOfBase(driver);
    driver.enter("board.height value", "15");
    driver.home().write("base.toml", presetOfWidth(12));
    letTimePass(driver);
    CHECK(driver.state().board.size() == Size{12, 15});
    driver.tap(ctrl('S'));
    driver.waitForJobs();
    CHECK_THAT(io::readText(path).text, contains("height = 15") && !contains("width"));

    driver.enter("board.height value", "16");
    driver.home().write("base.toml", "a slip");
    driver.tap(ctrl('S'));
    driver.waitForJobs();
    CHECK(driver.shows("cannot be read"));
    CHECK_THAT(io::readText(path).text, contains("extends"));
}

TEST_CASE("Recovered work does not bury later changes to its file") {
    Driver driver;
    const io::Path path = driver.home().write("mine.toml", presetOfWidth(8));
    driver.open(io::toText(path));
    driver.enter("board.width value", "14");
    letTimePass(driver);
    driver.restart();
    driver.home().write("mine.toml", presetOfWidth(9));
    driver.click("Recover");
    driver.tap(ctrl('S'));
    driver.waitForJobs();
    CHECK(driver.state().board.width() == 14);
    CHECK(io::readText(path).text == presetOfWidth(9));
}

TEST_CASE("Leaving a replay that was edited asks first") {
    Driver driver;
    driver.open(MINOLAB_SOURCE_DIR "/tests/formats/1/blocks-replay.toml");
    driver.session().setBookmarks({{1, "here"}});
    driver.open("tgm1");
    CHECK(driver.shows("blocks-replay.toml has changes"));
    driver.click("Discard");
    CHECK(driver.file().source().name == "tgm1");
}

}  // namespace minolab::test
