// A fumen edited as a diagram.
#include "io/fumen/codec.hpp"
#include "io/fumen/editing.hpp"
#include "window/driver.hpp"

namespace minolab::test {
namespace {

namespace fumen = io::fumen;
using fumen::Mino;

/// A J, and then a Z, over a garbage row.
fumen::Pages pasteTwoPages(Driver& driver) {
    fumen::Pages pages = {{.piece = fumen::Piece{Mino::J, {}, {1, 0}}, .comment = "Opener"}};
    pages[0].field.at({1, fumen::kGarbageRow}) = Mino::Grey;
    pages.push_back(fumen::pageAfter(pages[0]));
    pages[1].piece = {Mino::Z, {}, {7, 0}};
    ImGui::SetClipboardText(fumen::encode(pages).c_str());
    driver.tap(ctrl('V'));
    driver.waitForJobs();
    return pages;
}

fumen::Pages copiedDiagram(Driver& driver) {
    driver.menu("File", "Copy the pack as a fumen");
    driver.waitForJobs();
    return fumen::decode(ImGui::GetClipboardText(), {"clipboard"});
}

}  // namespace

TEST_CASE("Diagram: pages are stepped through, edited, added to and copied without loss") {
    Driver driver;
    fumen::Pages pages = pasteTwoPages(driver);
    driver.click("Edit the diagram");
    driver.drag(driver.cell({4, -1}, "Page"), driver.cell({6, -1}, "Page"));
    driver.tap(Key::Right);
    CHECK(driver.shows("Page 2 of 2"));
    driver.click("Place the piece");
    driver.click("Mino I");
    driver.click(driver.cell({5, 9}, "Page"));
    driver.tap(Key::Down);
    driver.click("Rise");
    driver.tap(Key::Enter);
    driver.click("Diagram Grey out");
    CHECK(driver.clipped().empty());

    for (fumen::Page& page : pages) {
        std::fill_n(&page.field.at({4, fumen::kGarbageRow}), 3, Mino::Grey);
    }
    pages[1].piece = {Mino::I, {}, {5, 0}};
    pages[1].rise = true;
    pages.push_back(fumen::greyedOut(fumen::pageAfter(pages[1])));
    CHECK(copiedDiagram(driver) == pages);
}

TEST_CASE("Diagram: the paint tools' Mirror and Clear take a page's piece and garbage row along") {
    Driver driver;
    const fumen::Pages pages = pasteTwoPages(driver);
    driver.file().selectLevel(1);
    driver.tap(Key::Tab);
    driver.tap(plain('H'));
    fumen::Page mirrored{.piece = fumen::Piece{Mino::S, {}, {2, 0}}, .comment = "Opener"};
    mirrored.field.at({8, fumen::kGarbageRow}) = Mino::Grey;
    for (const Point cell : {Point{7, 0}, {8, 0}, {9, 0}, {9, 1}}) {
        mirrored.field.at(cell) = Mino::L;
    }
    CHECK(copiedDiagram(driver) == fumen::Pages{pages[0], mirrored});
    driver.menu("Paint", "Clear");
    CHECK(copiedDiagram(driver) == fumen::Pages{pages[0], {.comment = "Opener"}});
    driver.tap(ctrl('Z'));
    driver.tap(ctrl('Z'));
    CHECK(copiedDiagram(driver) == pages);
}

}  // namespace minolab::test
