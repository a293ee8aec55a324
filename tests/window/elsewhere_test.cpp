// Boards from other games: their codes, and their screenshots.
#include "base/text.hpp"
#include "io/images/picture.hpp"
#include "window/driver.hpp"

namespace minolab::test {

TEST_CASE("Another game's code is pasted, and copied for a third") {
    Driver driver("srs-modern");
    ImGui::SetClipboardText((std::string(390, '_') + "####__tt##?io").c_str());
    driver.tap(ctrl('V'));
    driver.waitForJobs();
    CHECK(join(toRows(driver.session().document().start.board), "/") == "XXXX..TTXX");
    driver.menu("Edit", "Copy the level as a Techmino code");
    CHECK_THAT(ImGui::GetClipboardText(), contains("Techmino Quest:1ZZfixed!gf!"));
}

TEST_CASE("A dropped screenshot is boxed, corrected and opened") {
    Driver driver("srs-modern");
    io::Picture picture({400, 200}, {});
    for (int x = 0; x < 4; ++x) {
        picture.fill({101 + 20 * x, 161}, {18, 18}, {220, 20, 40});
    }
    driver.send(
        editor::FilesDropped{{io::toText(driver.home().write("shot.png", encodePng(picture)))}});
    driver.frames(2);
    driver.waitForJobs();
    driver.frames(3);
    const auto within = [&](const std::string& name, float x, float y) {
        const editor::Box box = driver.find(name);
        return Pixel{box.x + x * box.width, box.y + y * box.height};
    };
    driver.drag(within("Screenshot", 0.25F, 0.1F), within("Screenshot", 0.75F, 0.9F));
    driver.click(within("Cells read", 0.95F, 0.97F));
    driver.click(within("Cells read", 0.05F, 0.97F));
    driver.click("Open as a level");
    driver.waitForJobs();
    CHECK(join(toRows(driver.session().document().start.board), "/") == ".ZZZ.....X");
}

}  // namespace minolab::test
