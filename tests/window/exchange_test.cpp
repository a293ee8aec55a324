// Pasting, dropping, packs and exports.
#include "base/text.hpp"
#include "io/fumen/codec.hpp"
#include "window/driver.hpp"

namespace minolab::test {
namespace {

namespace fumen = io::fumen;

void pasteText(Driver& driver, const std::string& text) {
    ImGui::SetClipboardText(text.c_str());
    driver.tap(ctrl('V'));
    driver.waitForJobs();
}

fumen::Pages copiedPages(Driver& driver, const std::string& command) {
    driver.menu("File", command);
    driver.waitForJobs();
    return fumen::decode(ImGui::GetClipboardText(), {"clipboard"});
}

std::vector<std::string> levelTitles(Driver& driver) {
    std::vector<std::string> titles;
    for (const editor::Level& level : driver.file().project().levels) {
        titles.push_back(io::titleOf(*level.draft));
    }
    return titles;
}

fumen::Pages numberedPages(int count) {
    fumen::Pages pages(count);
    for (int page = 0; page < count; ++page) {
        pages[page].field.at({page % 10, page / 10 % 10}) = fumen::Mino::Grey;
        pages[page].piece = {fumen::Mino::T, blocks::Orientation::Spawn, {4, 12}};
        pages[page].comment = "Comment " + std::to_string(page + 1);
    }
    return pages;
}

}  // namespace

TEST_CASE("A pasted fumen is played with its edited queue, and sent back") {
    Driver driver;
    pasteText(driver, "https://fumen.zui.jp/?D115@vhAVQJ");
    CHECK(driver.session().document().extends == "srs-modern");
    driver.show("Level");
    driver.enter("Queue value", "JO");
    driver.tap(plain('P'));
    CHECK(driver.state().piece->id == blocks::pieceId('J'));
    driver.tap(Key::Space);
    driver.frames(2);
    driver.tap(plain('P'));
    CHECK(copiedPages(driver, "Copy the level as a fumen").at(0).comment == "#Q=[](J)O");
    CHECK(copiedPages(driver, "Copy the game as a fumen").at(0).piece->type == fumen::Mino::J);
    CHECK(driver.shows("not the rules"));
}

TEST_CASE("A faulty paste gives its place, and changes nothing") {
    Driver driver("wide-arena");
    pasteText(driver, "v115@vhBVQJV");
    CHECK(driver.shows("clipboard:1:13: the fumen is cut off"));
    CHECK(driver.file().name() == "Wide arena");
}

TEST_CASE("A file that is dropped on a dialog is not opened, and the user is told") {
    Driver driver("undertow");
    const std::string name = driver.file().name();
    driver.tap(Key::F1);
    driver.send(editor::FilesDropped{{io::toText(driver.home().write("field.txt", "|TT  xx|"))}});
    driver.waitForJobs();
    CHECK(driver.shows("Close this dialog"));
    CHECK(driver.file().name() == name);
}

TEST_CASE("A dropped board opens, and saving never writes over it") {
    Driver driver("undertow");
    const io::Path file = driver.home().write("field.txt", "\uFEFFSlot\r\n|TT  xx|\r\n");
    driver.send(editor::FilesDropped{{io::toText(file)}});
    driver.waitForJobs();
    CHECK(driver.file().name() == "Slot");
    CHECK(toRows(driver.state().board) == std::vector<std::string>{"TT..XX"});
    CHECK_FALSE(driver.file().source().path);
}

TEST_CASE("A fumen of 2,000 pages is browsed, with only the pages in view drawn") {
    Driver driver;
    const fumen::Pages pages = numberedPages(2000);
    pasteText(driver, fumen::encode(pages));
    REQUIRE(driver.file().project().levels.size() == 2000);
    driver.click("Level 5");
    driver.tap({Key::Right, true});
    driver.frames(2);
    CHECK(driver.shows("Comment 6"));
    CHECK(toRows(driver.state().board) == std::vector<std::string>{".....X...."});
    CHECK_FALSE(driver.shows("Page 100"));
    driver.file().selectLevel(1999);
    driver.frames(3);
    CHECK(driver.shows("Page 2000"));
    CHECK((copiedPages(driver, "Copy the pack as a fumen") == pages));
}

TEST_CASE("Levels are added, reordered and removed") {
    Driver driver;
    pasteText(driver, fumen::encode(numberedPages(3)));
    driver.drag(driver.find("Level 1").centre(), driver.find("Level 3").centre());
    CHECK(join(levelTitles(driver), ",") == "Page 2,Page 3,Page 1");
    driver.tap({Key::Left, true, true});
    driver.click("Add level");
    CHECK(join(levelTitles(driver), ",") == "Page 2,Page 1,Level 3,Page 3");
    driver.click("Remove level");
    ImGui::SetClipboardText("Mine\nXX..XXXXXX");
    driver.click("Paste level");
    driver.waitForJobs();
    driver.click("Duplicate level");
    CHECK(join(levelTitles(driver), ",") == "Page 2,Page 1,Page 3,Mine,Mine");
    for (int step = 0; step < 6; ++step) {
        driver.tap(ctrl('Z'));
    }
    CHECK(join(levelTitles(driver), ",") == "Page 1,Page 2,Page 3");
    CHECK(driver.clipped().empty());
}

TEST_CASE("A pack is played through: a loss says why, and a win leads on") {
    Driver driver("first-steps");
    driver.click("Play through");
    driver.click("Play (P)");
    driver.tap(Key::Space);
    driver.frames(5);
    CHECK(driver.shows(capitalised(describe(blocks::Ending::PieceLimit))));
    CHECK_FALSE(driver.shows("Next level"));
    driver.tap(plain('N'));
    for (const Key key : {Key::Right, Key::Right, Key::Right, Key::Space}) {
        driver.tap(key);
        driver.frames(3);
    }
    driver.click("Keep as the solution");
    CHECK(blocks::Game::isWon(endOf(io::solutionGame(driver.session().document())).state));
    CHECK(driver.file().hasUnsavedEdits());
    driver.click("Next level");
    CHECK(driver.shows("Level 2 of 12, 1 won"));
}

TEST_CASE("A level takes other rules, and keeps its board and goals") {
    Driver driver("first-steps");
    driver.show("Level");
    driver.choose("Rules value", "Modern (SRS)");
    CHECK(driver.session().rules()->settings().deal.hold);
    CHECK(driver.session().rules()->settings().goal.lines == 1);
    CHECK(toRows(driver.state().board) == std::vector<std::string>{"XXXXXX...."});
}

TEST_CASE("The board is exported as a PNG, and the game as a GIF") {
    Driver driver;
    driver.tap(plain('P'));
    driver.frames(5);
    driver.tap(plain('P'));
    const auto exported = [&](Shortcut shortcut, const std::string& name) {
        const io::Path path = driver.home().path() / name;
        driver.tap(shortcut);
        driver.frames(2);
        driver.enter("File name", io::toText(path));
        driver.waitForJobs();
        return io::readBytes(path);
    };
    CHECK(exported(ctrl('E'), "board.png").starts_with("\x89PNG"));
    CHECK(exported(shifted(ctrl('E')), "game.gif").starts_with("GIF89a"));
}

}  // namespace minolab::test
